// Where the scenery stands. Nobody walks past the gates, so the windmill gets a headland of its own.

import type { Point } from "moulin/game";
import { TILE } from "moulin/game/art";
import type { MazeWorld } from "../rules/world.ts";

/** The tiles of sea painted to the north and west of tile (0, 0), and past the far corner. */
export const MARGIN_TILES = { before: 8, after: 14 } as const;

/** The top left of a tile, in the pixels of the island's picture. */
export function cornerOf({ x, y }: Point): Point {
  return { x: (x + MARGIN_TILES.before) * TILE, y: (y + MARGIN_TILES.before) * TILE };
}

/** Where the feet of whatever stands on a tile touch the ground. */
export function footOf(tile: Point): Point {
  const { x, y } = cornerOf(tile);
  return { x: x + TILE / 2, y: y + 10 };
}

/** A tile of the headland, counted from the island's south-east corner. */
export function onHeadland(world: MazeWorld, x: number, y: number): Point {
  return { x: world.windmill.x + x, y: world.windmill.y + y };
}

export function millTile(world: MazeWorld): Point {
  return onHeadland(world, 2.5, 1);
}

/** Where the knight who arrived in this place, from 0, stands to cheer: the first in front of the door. */
export function cheeringSpot(world: MazeWorld, place: number): Point {
  const row = Math.floor(place / 7);
  const column = Math.ceil((place % 7) / 2) * (place % 2 === 0 ? 1 : -1);
  return onHeadland(world, 2.5 + column - (row % 2) * 0.5, 2.2 + row * 0.85);
}
