import { CELL_COUNT, CELLS, neighboursOf, placeOf, SIDE_PAIRS } from "../board.ts";

/** The search never reads past the end of an array, and has no time to check. */
export const at = (array: Int32Array, index: number): number => array[index] as number;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A cell past the real ones. It is the neighbour beyond the rim, and the move before the first. */
export const NOWHERE = CELL_COUNT;

// biome-ignore format: clockwise from the right, as [columns, rows]
const STEPS = [[2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]] as const;

/** At `6 * cell + direction`. Directions go clockwise. */
export const NEIGHBOUR = Int32Array.from(
  CELLS.flatMap((cell) =>
    STEPS.map(([columns, rows]) => {
      const { column, row } = placeOf(cell);
      const isThere = (other: number): boolean =>
        placeOf(other).column === column + columns && placeOf(other).row === row + rows;
      return neighboursOf(cell).find(isThere) ?? NOWHERE;
    }),
  ),
);

/** The sides that each cell is on. Bits 0 to 2 are opposite bits 3 to 5. */
export const SIDES = Int32Array.from(CELLS, (cell) =>
  SIDE_PAIRS.reduce(
    (bits, [near, far], pair) => bits | ((near.includes(cell) ? 1 : far.includes(cell) ? 8 : 0) << pair),
    0,
  ),
);

export const hasOppositeSides = (sides: number): boolean => (sides & (sides >> 3)) !== 0;

/** Of six bits in a circle, the first of each unbroken run. */
export const runStarts = (circle: number): number => circle & ~((circle << 1) | (circle >> 5));
