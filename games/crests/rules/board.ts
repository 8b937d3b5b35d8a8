/*
 *        0   1   2   3
 *      4   5   6   7   8
 *    9  10  11  12  13  14
 * 15  16  17  18  19  20  21
 *   22  23  24  25  26  27
 *     28  29  30  31  32
 *       33  34  35  36
 */
export const ROW_LENGTHS: readonly number[] = [4, 5, 6, 7, 6, 5, 4];

/** Columns are half a cell wide, and run from 0 to 12. Rows run from 0 to 6. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

const PLACES: readonly Place[] = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, index) => ({ column: 7 - length + 2 * index, row })),
);

export const CELL_COUNT = PLACES.length;
export const CELLS: readonly number[] = [...PLACES.keys()];

export const placeOf = (cell: number): Place => PLACES[cell] as Place;

const NEIGHBOURS = PLACES.map(({ column, row }) =>
  CELLS.filter((other) => {
    const rowsApart = Math.abs(placeOf(other).row - row);
    return rowsApart < 2 && Math.abs(placeOf(other).column - column) === 2 - rowsApart;
  }),
);

export const neighboursOf = (cell: number): readonly number[] => NEIGHBOURS[cell] ?? [];

/** The four cells along one edge. A corner is on two sides. */
export type Side = readonly number[];
export type SidePair = readonly [Side, Side];

// biome-ignore format: one pair to a line
export const SIDE_PAIRS: readonly SidePair[] = [
  [[0, 1, 2, 3], [33, 34, 35, 36]],
  [[3, 8, 14, 21], [15, 22, 28, 33]],
  [[0, 4, 9, 15], [21, 27, 32, 36]],
];

export const RIM: readonly number[] = CELLS.filter((cell) => neighboursOf(cell).length < 6);
/** The rim without its corners. */
export const OPENING_CELLS: readonly number[] = CELLS.filter((cell) => neighboursOf(cell).length === 4);
