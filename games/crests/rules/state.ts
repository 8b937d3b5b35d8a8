import { type BoardEnding, openCells, type Position } from "./position.ts";
import type { CrestsWorld } from "./world.ts";

export type Ending = BoardEnding | { readonly kind: "resigned" } | { readonly kind: "timeout" };

export interface CrestsState {
  /** The cells taken, in turn. `seatAt` says by whom. */
  readonly moves: readonly number[];
  readonly ending: Ending | null;
  /** A seat. Null during the game and after a draw. */
  readonly winner: number | null;
  /** For each seat, whether a computer has played it. */
  readonly byComputer: readonly boolean[];
}

export function createState({ computers }: CrestsWorld): CrestsState {
  return { moves: [], ending: null, winner: null, byComputer: computers };
}

/** The seat that makes the move with this index. Given a `Player`, it gives that player's seat. */
export const seatAt = ({ firstSeat }: CrestsWorld, ply: number): number => (firstSeat + ply) % 2;

export const seatToMove = (world: CrestsWorld, { moves }: CrestsState): number => seatAt(world, moves.length);

export const positionOf = ({ layout }: CrestsWorld, { moves }: CrestsState): Position => ({ layout, moves });

/** The seat whose stone is on this cell, or null. */
export function ownerOf(world: CrestsWorld, { moves }: CrestsState, cell: number): number | null {
  return moves.includes(cell) ? seatAt(world, moves.indexOf(cell)) : null;
}

/** In ascending order, and none once the game has ended. */
export function legalCells(world: CrestsWorld, state: CrestsState): number[] {
  return state.ending === null ? openCells(positionOf(world, state)) : [];
}
