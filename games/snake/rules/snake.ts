import { Direction, opposite } from "moulin/game";
import type { Board, Cell } from "./world.ts";

/** A longer queue would have the snake still obeying keys that its player has forgotten. */
const MOST_TURNS = 2;

export interface Crash {
  readonly step: number;
  /** The seat whose snake was in the way, which may be its own. Null for a wall. */
  readonly into: number | null;
  /** Both snakes' heads met. */
  readonly headOn: boolean;
}

/** What a seat keeps from round to round. */
export interface Tally {
  readonly score: number;
  readonly eaten: number;
  /** A computer drives it now. */
  readonly computer: boolean;
  /** A computer has ever moved it. */
  readonly movedByComputer: boolean;
}

export interface Snake extends Tally {
  /** Head first. A crashed snake keeps its body for the picture, but is in nobody's way. */
  readonly body: readonly Cell[];
  /** The way it last moved, or tried to. */
  readonly heading: Direction;
  /** One is taken at each step. */
  readonly turns: readonly Direction[];
  /** The steps for which its tail will still stay put. */
  readonly growth: number;
  /** The steps at which it ate the apples that its tail has yet to pass. */
  readonly meals: readonly number[];
  readonly crash: Crash | null;
  /** The part of the score that this round has brought. */
  readonly roundScore: number;
}

export interface Segment {
  readonly cell: Cell;
  /** Its snake's number, which is the seat plus one. */
  readonly snake: number;
  readonly towardsHead: Cell | null;
  readonly towardsTail: Cell | null;
}

export const EMPTY = 0;
const APPLE = -1;

export const isAlive = (snake: Snake): boolean => snake.crash === null;
export const headOf = (snake: Snake): Cell => snake.body[0] ?? 0;

export function segmentsOf(body: readonly Cell[], seat: number): Segment[] {
  return body.map((cell, index) => ({
    cell,
    snake: seat + 1,
    towardsHead: body[index - 1] ?? null,
    towardsTail: body[index + 1] ?? null,
  }));
}

/** For each cell: `EMPTY`, `APPLE`, or the number of the snake that lies there. */
export function gridOf({ side }: Board, snakes: readonly Snake[], apples: readonly Cell[]): Int8Array {
  const grid = new Int8Array(side * side);
  for (const apple of apples) grid[apple] = APPLE;
  for (const [seat, snake] of snakes.entries()) {
    if (isAlive(snake)) for (const cell of snake.body) grid[cell] = seat + 1;
  }
  return grid;
}

/** Queues a turn, unless it is no turn at all, or a reversal, after those that are already queued. */
export function withTurn(snake: Snake, turn: Direction): Snake {
  const last = snake.turns.at(-1) ?? snake.heading;
  const isTurn = turn !== Direction.none && turn !== last && turn !== opposite(last);
  return isTurn && snake.turns.length < MOST_TURNS ? { ...snake, turns: [...snake.turns, turn] } : snake;
}
