import { CELLS, neighboursOf, placeOf, RIM, SIDE_PAIRS, type SidePair } from "./board.ts";

export interface Chain {
  /** In path order, from the first of `sides` to the second. */
  readonly chain: readonly number[];
  readonly sides: SidePair;
}

export interface Ring {
  /** In cycle order: the last is next to the first. */
  readonly ring: readonly number[];
  /** The cells inside it that hold none of its owner's stones. */
  readonly enclosed: readonly number[];
}

/** A shortest path to every node that can be reached, nearest first. */
function pathsFrom(starts: readonly number[], next: (node: number) => number[]): Map<number, number[]> {
  const paths = new Map(starts.map((start) => [start, [start]]));
  for (const [node, path] of paths)
    for (const other of next(node)) if (!paths.has(other)) paths.set(other, [...path, other]);
  return paths;
}

function pathsThrough(cells: readonly number[], starts: readonly number[]): Map<number, number[]> {
  const isOpen = (cell: number): boolean => cells.includes(cell);
  return pathsFrom(starts.filter(isOpen), (cell) => neighboursOf(cell).filter(isOpen));
}

/** The stones that are joined to this one, and itself. */
export function groupOf(stones: readonly number[], stone: number): number[] {
  return [...pathsThrough(stones, [stone]).keys()];
}

/** A shortest chain of these stones between two opposite sides. */
export function chainOf(stones: readonly number[]): Chain | null {
  const chains = SIDE_PAIRS.flatMap((sides) =>
    [...pathsThrough(stones, sides[0])]
      .filter(([end]) => sides[1].includes(end))
      .map(([, chain]) => ({ chain, sides })),
  );
  return chains.sort((one, other) => one.chain.length - other.chain.length)[0] ?? null;
}

/** The other cells that these stones cut off from the rim. */
export function enclosedBy(stones: readonly number[]): number[] {
  const others = CELLS.filter((cell) => !stones.includes(cell));
  const outside = pathsThrough(others, RIM);
  return others.filter((cell) => !outside.has(cell));
}

/** Whether a step crosses the ray that runs to the right from just below `centre`. */
function crossesRay(centre: number, from: number, to: number): boolean {
  const { column, row } = placeOf(centre);
  const [upper, lower] = [placeOf(Math.min(from, to)), placeOf(Math.max(from, to))];
  return upper.row === row && lower.row > row && upper.column > column;
}

/** A shortest ring of these stones round the first cell that they enclose. */
export function ringOf(stones: readonly number[]): Ring | null {
  const [centre] = enclosedBy(stones);
  if (centre === undefined) return null;
  // A walk has gone round the centre when it comes home after an odd number of crossings.
  // So a node is a cell, plus a bit that each crossing flips.
  const odd = 64;
  const next = (node: number): number[] =>
    neighboursOf(node % odd)
      .filter((cell) => stones.includes(cell))
      .map((cell) => cell + ((node & odd) ^ (crossesRay(centre, node % odd, cell) ? odd : 0)));
  const [walk = []] = stones
    .map((stone) => pathsFrom([stone], next).get(stone + odd))
    .filter((path) => path !== undefined)
    .sort((one, other) => one.length - other.length);
  const ring = walk.slice(1).map((node) => node % odd);
  return { ring, enclosed: enclosedBy(ring).filter((cell) => !stones.includes(cell)) };
}
