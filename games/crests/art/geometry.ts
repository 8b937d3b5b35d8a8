import { type Direction, moved, type Point } from "moulin/game";
import type { Area } from "moulin/game/art";
import { CELLS, placeOf } from "../rules/board.ts";

/** From one cell's centre to the next, in pixels of art. */
export const PITCH = { x: 28, y: 24 } as const;
/** The board with its rim. The middle cell is at the origin. */
export const BOARD: Area = { x: -108, y: -101, width: 216, height: 206 };
export const MIDDLE_CELL = 18;

export function centreOf(cell: number): Point {
  const { column, row } = placeOf(cell);
  return { x: ((column - 6) * PITCH.x) / 2, y: (row - 3) * PITCH.y };
}

/** As people count: rows from the top, and cells from the left of their row, both from 1. */
export function addressOf(cell: number): { readonly row: number; readonly place: number } {
  const { row } = placeOf(cell);
  return { row: row + 1, place: cell - CELLS.findIndex((other) => placeOf(other).row === row) + 1 };
}

/** Up and down zigzag along one upright line, so that each undoes the other. At the edge, the cursor stays. */
export function stepFrom(cell: number, direction: Direction): number {
  const { column, row } = placeOf(cell);
  const { x, y } = moved({ x: 0, y: 0 }, direction);
  const lean = row % 2 ? 1 : -1;
  const at = (across: number): number | undefined =>
    CELLS.find((to) => placeOf(to).column === column + across && placeOf(to).row === row + y);
  return (y === 0 ? at(2 * x) : (at(lean) ?? at(-lean))) ?? cell;
}

/** The next of `cells` in reading order, going round. */
export function nextAmong(cells: readonly number[], cell: number): number {
  return cells.find((other) => other > cell) ?? cells[0] ?? cell;
}
