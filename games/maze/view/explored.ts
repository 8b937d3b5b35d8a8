import { type Bits, DIRECTIONS, hasBit, moved, type Point } from "moulin/game";
import { type Bitmap, blank, paint, plot } from "moulin/game/art";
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
    [-2, 0, 2].some((dx) => isKnown(world, known, { x: cell.x + dx, y: cell.y + dy })),
  );
}

function isKnown(world: MazeWorld, known: Bits, cell: Point): boolean {
  return isCell(world, cell) && hasBit(known, cellIndex(world, cell));
}

function drawCell(chart: Bitmap, world: MazeWorld, known: Bits, cell: Point): void {
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) {
      const tile = { x: cell.x + dx, y: cell.y + dy };
      const isWall = terrainAt(world, tile) === Terrain.rampart;
      plot(chart, tile.x, tile.y, isWalkable(world, tile) ? "g" : isWall ? "1" : "d");
    }
  }
  for (const side of DIRECTIONS) {
    const gap = moved(cell, side);
    if (isWalkable(world, gap) && !isKnown(world, known, moved(cell, side, 2)))
      plot(chart, gap.x, gap.y, "y");
  }
}

/** The map, a pixel a tile. Openings that nobody has tried yet stand out in gold. */
export class Chart {
  readonly bitmap: Bitmap;
  readonly #world: MazeWorld;
  readonly #unexplored: Bitmap;
  #known: Bits = [];

  constructor(world: MazeWorld) {
    this.#world = world;
    this.bitmap = blank(world.size, world.size);
    this.#unexplored = paint(world.size, world.size, (x, y) => {
      const fromEdge = Math.min(x, y, world.size - 1 - x, world.size - 1 - y);
      return fromEdge === 1 ? "1" : "n";
    });
  }

  /** Draws only the cells that are new, unless some were taken back. Returns whether anything changed. */
  update(known: Bits): boolean {
    const before = this.#known;
    if (known.every((word, index) => word === before[index])) return false;
    this.#known = known;
    const hasGrown = before.length > 0 && before.every((word, index) => (word & ~(known[index] ?? 0)) === 0);
    if (!hasGrown) this.bitmap.pixels.set(this.#unexplored.pixels);
    for (let index = 0; index < this.#world.cells ** 2; index++)
      if (hasBit(known, index) && !(hasGrown && hasBit(before, index)))
        drawCell(this.bitmap, this.#world, known, cellPoint(this.#world, index));
    return true;
  }
}
