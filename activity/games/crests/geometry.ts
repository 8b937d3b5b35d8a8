import { Direction, type Point } from "../../../shared/games/grid.ts";
import type { Area } from "../../art/bitmap.ts";

/** From one cell's centre to the next, in pixels of art. */
export const PITCH = { x: 28, y: 24 } as const;
/** The board with its rim. The middle cell is at the origin. */
export const BOARD: Area = { x: -108, y: -101, width: 216, height: 206 };
export const MIDDLE_CELL = 18;

const ROW_LENGTHS = [4, 5, 6, 7, 6, 5, 4];

export interface Place extends Point {
  /** Both from 0. */
  readonly row: number;
  readonly column: number;
}

/** By cell. */
export const PLACES: readonly Place[] = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, column) => ({
    row,
    column,
    x: (column - (length - 1) / 2) * PITCH.x,
    y: (row - 3) * PITCH.y,
  })),
);

export function placeOf(cell: number): Place {
  const place = PLACES[cell];
  if (place === undefined) throw new RangeError(`The board has no cell ${cell}.`);
  return place;
}

/** Up and down zigzag along one upright line, so that each undoes the other. At the edge, the cursor stays. */
export function stepFrom(cell: number, direction: Direction): number {
  const { x, y, row } = placeOf(cell);
  const at = (dx: number, dy: number): number => PLACES.findIndex((to) => to.x === x + dx && to.y === y + dy);
  const lean = (row % 2 ? 1 : -1) * (PITCH.x / 2);
  const rise = direction === Direction.up ? -PITCH.y : PITCH.y;
  const isAlongRow = direction === Direction.left || direction === Direction.right;
  const choices = isAlongRow
    ? [at(direction === Direction.left ? -PITCH.x : PITCH.x, 0)]
    : [at(lean, rise), at(-lean, rise)];
  return choices.find((choice) => choice !== -1) ?? cell;
}

/** The next of `cells` in reading order, or the one before, going round. */
export function nextAmong(cells: readonly number[], cell: number, backwards = false): number {
  const next = backwards
    ? (cells.findLast((other) => other < cell) ?? cells.at(-1))
    : (cells.find((other) => other > cell) ?? cells[0]);
  return next ?? cell;
}
