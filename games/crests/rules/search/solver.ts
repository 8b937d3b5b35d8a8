import { CELL_COUNT } from "../board.ts";
import { MAX_STONES } from "../position.ts";
import { type FastBoard, MAX_CHOICES } from "./fast-board.ts";
import { at, NOWHERE } from "./tables.ts";
import { Memory } from "./transpositions.ts";

/** With perfect play, for the player to move: a win, a draw or a loss. */
export type Value = 1 | 0 | -1;

/** A search asks this about once a millisecond. */
export type ShouldStop = () => boolean;

const POSITIONS_PER_ASK = 2048;

/** The weights that order moves. They change how soon an answer is found, and never the answer. */
const FULL_MERIT = 4096;
const MERIT_INERTIA_BITS = 6;
const COST_PER_ANSWER = 500;
const GAIN_PER_LINK = 600;

/** Also stops once it has been asked this many times. */
export function within(asks: number, shouldStop: ShouldStop): ShouldStop {
  let left = asks;
  return () => shouldStop() || --left <= 0;
}

/** What the winner scores if the game ends with this many stones: sooner is better. A draw scores 0. */
export const winScore = (stones: number): number => Math.max(0, MAX_STONES + 1 - stones);

/**
 * Exact search of whatever position its board holds. Every question is whether a score can be reached, which is
 * alpha-beta with a null window. What it learns is kept, so a search that was stopped resumes cheaply.
 */
export class Solver {
  readonly #board: FastBoard;
  readonly #memory: Memory;
  /** For each player and cell, how well that move has served so far. */
  readonly #merit = new Int32Array(2 * CELL_COUNT);
  readonly #priorities = new Int32Array(MAX_CHOICES);
  #untilAsk = POSITIONS_PER_ASK;

  constructor(board: FastBoard, memoryBits: number) {
    this.#board = board;
    this.#memory = new Memory(memoryBits);
  }

  /** For whoever makes the move. Null if it was stopped. */
  valueOfMove(cell: number, shouldStop: ShouldStop): Value | null {
    const wins = this.moveReaches(cell, 1, shouldStop);
    if (wins !== false) return wins === null ? null : 1;
    const draws = this.moveReaches(cell, 0, shouldStop);
    return draws === null ? null : draws ? 0 : -1;
  }

  /** Whether the move scores at least `target`. Null if it was stopped. */
  moveReaches(cell: number, target: number, shouldStop: ShouldStop): boolean | null {
    const board = this.#board;
    if (board.wins(cell)) return winScore(board.ply + 1) >= target;
    board.play(cell);
    const isRefuted = this.#reaches(1 - target, shouldStop);
    board.undo();
    return isRefuted === null ? null : !isRefuted;
  }

  #reaches(target: number, shouldStop: ShouldStop): boolean | null {
    if (--this.#untilAsk === 0) {
      this.#untilAsk = POSITIONS_PER_ASK;
      if (shouldStop()) return null;
    }
    const board = this.#board;
    const count = board.listMoves();
    if (board.findWin(count) !== NOWHERE) return winScore(board.ply + 1) >= target;
    if (target > winScore(board.ply + 3)) return false;
    if (target <= -winScore(board.ply + 2)) return true;
    const known = this.#memory.recall(board, target);
    if (known !== null) return known;

    this.#sortMoves(count);
    let isReached = false;
    for (let index = 0; index < count && !isReached; index++) {
      const cell = board.choice(index);
      board.play(cell);
      const isRefuted = this.#reaches(1 - target, shouldStop);
      board.undo();
      if (isRefuted === null) return null;
      isReached = !isRefuted;
      this.#credit(cell, isReached);
    }
    this.#memory.remember(board, target, isReached);
    return isReached;
  }

  /** Keeps a moving average of the move's success. */
  #credit(cell: number, hasWorked: boolean): void {
    const slot = 2 * cell + (this.#board.ply & 1);
    const merit = at(this.#merit, slot);
    this.#merit[slot] = merit + (((hasWorked ? FULL_MERIT : -FULL_MERIT) - merit) >> MERIT_INERTIA_BITS);
  }

  /** Moves that have served well, leave few answers and join groups come first. */
  #sortMoves(count: number): void {
    const board = this.#board;
    const { choices, ply } = board;
    const first = MAX_CHOICES * ply;
    for (let index = 0; index < count; index++) {
      const cell = at(choices, first + index);
      const priority =
        at(this.#merit, 2 * cell + (ply & 1)) -
        COST_PER_ANSWER * board.countAnswers(cell) +
        GAIN_PER_LINK * board.countLinks(cell);
      let place = index;
      for (; place > 0 && at(this.#priorities, place - 1) < priority; place--) {
        this.#priorities[place] = at(this.#priorities, place - 1);
        choices[first + place] = at(choices, first + place - 1);
      }
      this.#priorities[place] = priority;
      choices[first + place] = cell;
    }
  }
}
