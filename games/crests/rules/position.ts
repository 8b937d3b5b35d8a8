import { CELL_COUNT, CELLS, OPENING_CELLS, RIM } from "./board.ts";
import { isMatch, type Layout } from "./layout.ts";
import { type Chain, chainOf, type Ring, ringOf } from "./shapes.ts";

export const MAX_STONES = CELL_COUNT - 1;

/** Player 0 moves first, whichever seat that is. */
export type Player = 0 | 1;

export interface Position {
  readonly layout: Layout;
  /** The cells taken, in turn. */
  readonly moves: readonly number[];
}

/** Whoever moved last has won, unless it is a draw. */
export type BoardEnding =
  | ({ readonly kind: "connection" } & Chain)
  | ({ readonly kind: "loop" } & Ring)
  /** The tile on `cell` had no answer. */
  | { readonly kind: "blocked"; readonly cell: number }
  | { readonly kind: "draw" };

export type CellRefusal = "taken" | "black-cell" | "opening-off-rim" | "opening-on-corner" | "no-match";

/** Who makes the move with this index. */
export const playerAt = (ply: number): Player => (ply % 2 === 0 ? 0 : 1);

export function stonesOf({ moves }: Position, player: Player): number[] {
  return moves.filter((_, ply) => playerAt(ply) === player);
}

export function after({ layout, moves }: Position, cell: number): Position {
  return { layout, moves: [...moves, cell] };
}

/** Why the next stone cannot go on this cell, or null. */
export function refuseCell({ layout, moves }: Position, cell: number): CellRefusal | null {
  if (layout[cell] === null) return "black-cell";
  if (moves.includes(cell)) return "taken";
  const last = moves.at(-1);
  if (last !== undefined) return isMatch(layout, last, cell) ? null : "no-match";
  if (OPENING_CELLS.includes(cell)) return null;
  return RIM.includes(cell) ? "opening-on-corner" : "opening-off-rim";
}

/** In ascending order. It does not ask whether the game has ended. */
export function openCells(position: Position): number[] {
  return CELLS.filter((cell) => refuseCell(position, cell) === null);
}

export function endingOf(position: Position): BoardEnding | null {
  const { moves } = position;
  const cell = moves.at(-1);
  if (cell === undefined) return null;
  const stones = stonesOf(position, playerAt(moves.length - 1));
  const chain = chainOf(stones);
  if (chain !== null) return { kind: "connection", ...chain };
  const ring = ringOf(stones);
  if (ring !== null) return { kind: "loop", ...ring };
  if (moves.length === MAX_STONES) return { kind: "draw" };
  return openCells(position).length === 0 ? { kind: "blocked", cell } : null;
}
