import { type Bits, DIRECTIONS, hasBit, moved, type Point } from "moulin/game";
import { type Bitmap, paint, plot } from "moulin/game/art";
import type { MazeState } from "../rules/rules.ts";
import { cellIndex, cellPoint, isCell, isWalkable, Terrain, terrainAt } from "../rules/terrain.ts";
import type { MazeWorld } from "../rules/world.ts";

/** What this seat may see on the map: its own steps in a race, otherwise everyone's. */
export function knownCells(world: MazeWorld, state: MazeState, seat: number | null): Bits {
  const own = seat === null ? undefined : state.knights[seat];
  if (own?.arrivalTick === null && world.mode === "race") return own.explored;
  const maps = state.knights.map((knight) => knight.explored);
  return maps.reduce((known, map) => known.map((word, index) => word | (map[index] ?? 0)));
}

/** Whether a cell is one of these, or touches one, even across a wall. */
export function isNearKnown(world: MazeWorld, known: Bits, cell: Point): boolean {
  return [-2, 0, 2].some((dy) =>
    [-2, 0, 2].some((dx) => {
      const near = { x: cell.x + dx, y: cell.y + dy };
      return isCell(world, near) && hasBit(known, cellIndex(world, near));
    }),
  );
}

/** The map, a pixel a tile. Openings that nobody has tried yet stand out in gold. */
export function drawChart(world: MazeWorld, known: Bits): Bitmap {
  const chart = paint(world.size, world.size, (x, y) => {
    const fromEdge = Math.min(x, y, world.size - 1 - x, world.size - 1 - y);
    return fromEdge === 1 ? "1" : "n";
  });
  const indices = Array.from({ length: world.cells ** 2 }, (_, index) => index);
  const cells = indices.filter((index) => hasBit(known, index)).map((index) => cellPoint(world, index));
  const visited = new Set(cells.map(({ x, y }) => y * world.size + x));
  for (const cell of cells) {
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const tile = { x: cell.x + dx, y: cell.y + dy };
        const isWall = terrainAt(world, tile) === Terrain.rampart;
        plot(chart, tile.x, tile.y, isWalkable(world, tile) ? "g" : isWall ? "1" : "d");
      }
    }
    for (const side of DIRECTIONS) {
      const [gap, next] = [moved(cell, side), moved(cell, side, 2)];
      if (isWalkable(world, gap) && !visited.has(next.y * world.size + next.x))
        plot(chart, gap.x, gap.y, "y");
    }
  }
  return chart;
}
