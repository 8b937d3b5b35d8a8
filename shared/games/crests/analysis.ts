import { after, endingOf, openCells, type Player, type Position, playerAt } from "./position.ts";

/** With perfect play, for the player to move: a win, a draw or a loss. */
export type Value = 1 | 0 | -1;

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

function valueOfMove(position: Position, cell: number, isOutOfTime: () => boolean): Value | null {
  const next = after(position, cell);
  const ending = endingOf(next);
  if (ending !== null) return ending.kind === "draw" ? 0 : 1;
  let worst: Value = 1;
  for (const reply of openCells(next)) {
    const value = isOutOfTime() ? null : valueOfMove(next, reply, isOutOfTime);
    if (value === null) return null;
    if (value === 1) return -1;
    if (value === 0) worst = 0;
  }
  return worst;
}

/** The exact value of each legal move, as far as time allows. */
export function analyse(position: Position, isOutOfTime: () => boolean): Analysis {
  if (endingOf(position) !== null) return { value: null, moves: [] };
  const moves = openCells(position).map((cell) => ({
    cell,
    value: valueOfMove(position, cell, isOutOfTime),
  }));
  const best = ([1, null, 0, -1] as const).find((value) => moves.some((move) => move.value === value));
  return { value: best ?? null, moves };
}

/** Solves a game's positions from its last move backwards, until time runs out. */
export function* review(
  { layout, moves: game }: Position,
  isOutOfTime: () => boolean,
): Generator<ReviewedMove> {
  for (const [ply, played] of [...game.entries()].reverse()) {
    const { value, moves } = analyse({ layout, moves: game.slice(0, ply) }, isOutOfTime);
    if (value === null || moves.some((move) => move.value === null)) return;
    const playedValue = moves.find(({ cell }) => cell === played)?.value as Value;
    const bestMoves = moves.filter((move) => move.value === value).map(({ cell }) => cell);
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
