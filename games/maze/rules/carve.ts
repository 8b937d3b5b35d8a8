import { Direction, moved, type Random, shuffled } from "moulin/game";
import { allCells, cellIndex, type Island, isCell, setTerrain, Terrain } from "./terrain.ts";

function walledIsland(cells: number): Island {
  const size = 2 * cells + 3;
  const tiles = Array.from({ length: size * size }, (_, index): Terrain => {
    const x = index % size;
    const y = Math.floor(index / size);
    if (Math.min(x, y) === 0 || Math.max(x, y) === size - 1) return Terrain.shore;
    return x % 2 === 0 && y % 2 === 0 ? Terrain.grass : Terrain.rampart;
  });
  return { cells, size, tiles };
}

/** Randomised Kruskal: a wall falls when it parts two zones, which leaves one route between any two cells. */
export function carveMaze(cells: number, random: Random): Island {
  const island = walledIsland(cells);
  const parents = Array.from({ length: cells * cells }, (_, index) => index);
  const zoneOf = (cell: number): number => {
    const parent = parents[cell] ?? cell;
    if (parent === cell) return cell;
    const zone = zoneOf(parent);
    parents[cell] = zone;
    return zone;
  };

  const walls = allCells(island)
    .flatMap((cell) => [Direction.right, Direction.down].map((side) => ({ cell, side })))
    .filter(({ cell, side }) => isCell(island, moved(cell, side, 2)));
  for (const { cell, side } of shuffled(random, walls)) {
    const here = zoneOf(cellIndex(island, cell));
    const there = zoneOf(cellIndex(island, moved(cell, side, 2)));
    if (here === there) continue;
    parents[here] = there;
    setTerrain(island, moved(cell, side), Terrain.grass);
  }
  return island;
}
