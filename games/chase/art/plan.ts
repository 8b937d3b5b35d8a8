import { DIRECTIONS, moved, opposite, type Point } from "moulin/game";
import { cyclic } from "moulin/game/art";
import { NO_TILE, neighbour, pointOf, tileAt } from "../rules/board.ts";
import { isReachable, type Level } from "../rules/level.ts";
import type { Room, Stuff } from "./grids.ts";

/** A porch is the tile off the board that a tunnel runs through. */
export type Plot = Stuff | "floor" | "porch" | "outside";

/** What stands on each tile, on the board or off it. */
export type Plan = (x: number, y: number) => Plot;

function isOnBoard({ columns, rows }: Level, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < columns && y < rows;
}

function regionsOf(level: Level, belongs: (tile: number) => boolean): number[][] {
  const seen = new Uint8Array(level.walls.length);
  const regions: number[][] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !belongs(first)) continue;
    seen[first] = 1;
    const region = [first];
    for (const tile of region) {
      for (const way of DIRECTIONS) {
        const point = moved(pointOf(level, tile), way);
        const next = tileAt(level, point);
        if (!isOnBoard(level, point) || seen[next] || !belongs(next)) continue;
        seen[next] = 1;
        region.push(next);
      }
    }
    regions.push(region);
  }
  return regions;
}

function isPorch(level: Level, point: Point): boolean {
  return DIRECTIONS.some((way) => {
    const mouth = moved(point, way);
    const tile = tileAt(level, mouth);
    return (
      isOnBoard(level, mouth) && isReachable(level, tile) && neighbour(level, tile, opposite(way)) !== NO_TILE
    );
  });
}

/** Gives each block of wall one material. Sealed floor is filled with stores, unless it is outside or in use. */
export function planRoom(level: Level, room: Room, isUsed: (tile: number) => boolean): Plan {
  const plots = new Array<Plot>(level.walls.length).fill("floor");
  const isAtEdge = (tile: number): boolean =>
    DIRECTIONS.some((way) => !isOnBoard(level, moved(pointOf(level, tile), way)));
  const cover = (region: readonly number[], plot: Plot): void => {
    for (const tile of region) plots[tile] = plot;
  };

  for (const pocket of regionsOf(level, (tile) => !level.walls[tile] && !isReachable(level, tile))) {
    if (!pocket.some(isUsed)) cover(pocket, pocket.some(isAtEdge) ? "outside" : "barrels");
  }
  // Blocks of one size on one row share a material, so that a symmetrical level looks it.
  const kinds = new Map<string, number>();
  for (const block of regionsOf(level, (tile) => level.walls[tile] === true)) {
    const key = `${pointOf(level, block[0] ?? 0).y} ${block.length}`;
    const kind = kinds.get(key) ?? kinds.size;
    kinds.set(key, kind);
    const inner = block.length === 1 ? "crates" : cyclic(room.blocks, kind);
    cover(block, block.some(isAtEdge) ? room.outerWall : inner);
  }
  return (x, y) => {
    if (isOnBoard(level, { x, y })) return plots[tileAt(level, { x, y })] ?? "outside";
    return isPorch(level, { x, y }) ? "porch" : "outside";
  };
}
