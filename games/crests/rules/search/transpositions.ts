import type { FastBoard } from "./fast-board.ts";
import { at } from "./tables.ts";

/** No score is this far from 0. */
const UNBOUNDED = 64;
/** Three words of key, and the bounds. */
const ENTRY_WORDS = 4;
const UNKNOWN = 2 * UNBOUNDED;

/** The stones on cells 32 to 36, and the last move. It is 0 for no position, so an empty entry matches none. */
function restOfKey({ stones, last }: FastBoard): number {
  return at(stones, 1) | (at(stones, 3) << 8) | ((last + 1) << 16);
}

/** A transposition table of bounds on scores. Keys are whole positions, so it may forget but is never wrong. */
export class Memory {
  readonly #entries: Int32Array;
  readonly #shift: number;

  constructor(sizeBits: number) {
    this.#entries = new Int32Array(ENTRY_WORDS << sizeBits);
    this.#shift = 32 - sizeBits;
  }

  /** Whether the player to move can score `target`, or null if that is not known. */
  recall(board: FastBoard, target: number): boolean | null {
    const bounds = this.#boundsAt(this.#entryOf(board), board);
    if (target + UNBOUNDED <= bounds >> 8) return true;
    return target + UNBOUNDED > (bounds & 0xff) ? false : null;
  }

  remember(board: FastBoard, target: number, isReached: boolean): void {
    const entry = this.#entryOf(board);
    const bounds = this.#boundsAt(entry, board);
    const lower = isReached ? target + UNBOUNDED : bounds >> 8;
    const upper = isReached ? bounds & 0xff : target + UNBOUNDED - 1;
    this.#entries[entry] = at(board.stones, 0);
    this.#entries[entry + 1] = at(board.stones, 2);
    this.#entries[entry + 2] = restOfKey(board);
    this.#entries[entry + 3] = (lower << 8) | upper;
  }

  #entryOf(board: FastBoard): number {
    const mixed =
      Math.imul(at(board.stones, 0), 0x9e3779b1) ^
      Math.imul(at(board.stones, 2), 0x85ebca6b) ^
      Math.imul(restOfKey(board), 0xc2b2ae35);
    return ENTRY_WORDS * (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> this.#shift);
  }

  /** A byte each for the lower and the upper bound, counted from `-UNBOUNDED`. */
  #boundsAt(entry: number, board: FastBoard): number {
    const isSame =
      at(this.#entries, entry) === at(board.stones, 0) &&
      at(this.#entries, entry + 1) === at(board.stones, 2) &&
      at(this.#entries, entry + 2) === restOfKey(board);
    return isSame ? at(this.#entries, entry + 3) : UNKNOWN;
  }
}
