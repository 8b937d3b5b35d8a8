import type { Point } from "moulin/game";
import { HUB_HEIGHT } from "moulin/game/art";
import { Terrain } from "../rules/terrain.ts";
import type { MazeWorld } from "../rules/world.ts";
import { runsAcross, tilesOf } from "./joins.ts";
import { footOf, millTile } from "./layout.ts";
import type { Landmark } from "./ramparts.ts";
import type { SpriteName } from "./sprites.ts";

export interface Fixture {
  readonly name: SpriteName;
  /** The middle of the sprite's lower edge. */
  readonly foot: Point;
  /** Added to its place in the drawing order, which is by `foot.y`. */
  readonly depth?: number;
  readonly frameMs?: number;
  /** How far it strays from `foot`, and how long a round takes. */
  readonly roam?: Point & { readonly periodMs: number };
}

export function shifted(tile: Point, dx: number, dy: number): Point {
  const { x, y } = footOf(tile);
  return { x: x + dx, y: y + dy };
}

export function buildings(world: MazeWorld, landmarks: readonly Landmark[], sailHeight: number): Fixture[] {
  const mill = millTile(world);
  return [
    ...landmarks.map(
      ({ kind, tile }): Fixture => ({ name: kind, foot: shifted(tile, 0, kind === "tower" ? 7 : 5) }),
    ),
    ...landmarks
      .filter(({ kind }) => kind === "tower")
      .map(
        ({ tile }): Fixture => ({
          name: "pennant",
          foot: shifted(tile, 3, -17),
          depth: 23,
          frameMs: 170,
        }),
      ),
    ...tilesOf(world, [Terrain.gate]).flatMap((tile): Fixture[] =>
      runsAcross(tile)
        ? [-9, 14].map((dy) => ({ name: "eastGate", foot: shifted(tile, 0, dy) }))
        : [{ name: "southGate", foot: shifted(tile, 0, 6) }],
    ),
    { name: "mill", foot: footOf(mill) },
    { name: "sails", foot: shifted(mill, 0, sailHeight / 2 - HUB_HEIGHT), depth: HUB_HEIGHT, frameMs: 90 },
  ];
}
