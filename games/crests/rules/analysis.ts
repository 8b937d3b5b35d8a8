import { endingOf, openCells, type Player, type Position, playerAt } from "./position.ts";
import { FastBoard } from "./search/fast-board.ts";
import { Solver, type Value, within } from "./search/solver.ts";

export type { Value };

export interface MoveValue {
  readonly cell: number;
  /** For whoever plays it. Null if time ran out. */
  readonly value: Value | null;
}

export interface Analysis {
  /** Null if time ran out, or if the game has ended. */
  readonly value: Value | null;
  /** Every legal move, in ascending order. */
  readonly moves: readonly MoveValue[];
}

/** A position of a game, solved in full, and the move that was made in it. */
export interface ReviewedMove {
  /** The index of the move, which is also the number of stones before it. */
  readonly ply: number;
  readonly player: Player;
  readonly played: number;
  readonly value: Value;
  /** What was left of `value` after the move. */
  readonly playedValue: Value;
  /** The moves that keep `value`. */
  readonly bestMoves: readonly number[];
  /** The move threw away a win or a draw. */
  readonly isMistake: boolean;
  readonly moves: readonly MoveValue[];
}

const MEMORY_BITS = 21;

/** Shares the time out in growing slices, so that one hard move does not keep the others from being solved. */
function solveMoves(solver: Solver, cells: readonly number[], isOutOfTime: () => boolean): Analysis {
  let moves: MoveValue[] = cells.map((cell) => ({ cell, value: null }));
  let slice = 1;
  do {
    slice *= 2;
    moves = moves.map(({ cell, value }) => ({
      cell,
      value: value ?? solver.valueOfMove(cell, within(slice, isOutOfTime)),
    }));
  } while (!isSolved(moves) && !isOutOfTime());
  // One win settles the position. Anything less does only when no move is unknown.
  const best = ([1, null, 0, -1] as const).find((value) => moves.some((move) => move.value === value));
  return { value: best ?? null, moves };
}

export const isSolved = (moves: readonly MoveValue[]): boolean => moves.every(({ value }) => value !== null);

export const cellsWorth = (moves: readonly MoveValue[], worth: Value): number[] =>
  moves.filter(({ value }) => value === worth).map(({ cell }) => cell);

/** The exact value of each legal move, as far as time allows. */
export function analyse(position: Position, isOutOfTime: () => boolean): Analysis {
  if (endingOf(position) !== null) return { value: null, moves: [] };
  return solveMoves(new Solver(new FastBoard(position), MEMORY_BITS), openCells(position), isOutOfTime);
}

/** Solves a game's positions from its last move backwards, until time runs out. Each helps with the next. */
export function* review(
  { layout, moves: game }: Position,
  isOutOfTime: () => boolean,
): Generator<ReviewedMove> {
  const board = new FastBoard({ layout, moves: game.slice(0, -1) });
  const solver = new Solver(board, MEMORY_BITS);
  for (const [ply, played] of [...game.entries()].reverse()) {
    if (board.ply > ply) board.undo();
    const { value, moves } = solveMoves(
      solver,
      openCells({ layout, moves: game.slice(0, ply) }),
      isOutOfTime,
    );
    if (value === null || !isSolved(moves)) return;
    const playedValue = moves.find(({ cell }) => cell === played)?.value as Value;
    const bestMoves = cellsWorth(moves, value);
    yield {
      ply,
      player: playerAt(ply),
      played,
      value,
      playedValue,
      bestMoves,
      isMistake: playedValue < value,
      moves,
    };
  }
}
