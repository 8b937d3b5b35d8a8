import { getHeapStatistics } from "node:v8";
import { RelayError } from "../../shared/protocol/errors.ts";
import { type Metadata, RESERVED_PREFIX } from "../../shared/protocol/lobby.ts";
import { jsonBytes } from "./metadata.ts";

const KiB = 1024;
/** What an idle server takes of the heap, with the young generation, which holds nothing for long. */
const IDLE_BYTES = 96 * KiB * KiB;
/** The last quarter of the room is for shares up to this size, so that large ones cannot keep an ordinary lobby out. */
const SMALL_BYTES = 32 * KiB;

/** What each thing is counted as. Stored text takes two bytes a character, twice over while it is being loaded. */
export const WEIGHTS = { socket: 16 * KiB, lobby: 8 * KiB, member: 2 * KiB, key: 160, character: 4 } as const;

export function weightOfMetadata(metadata: Metadata): number {
  const entries = Object.entries(metadata).filter(([key]) => !key.startsWith(RESERVED_PREFIX));
  return entries.length * WEIGHTS.key + jsonBytes(entries) * WEIGHTS.character;
}

/** Shares out the heap, so that the node refuses before it runs out, and can always load what it has accepted. */
export class Memory {
  /** Half of the heap. The other half is for garbage, and for messages that are kept to resume with. */
  readonly room: number;
  readonly #shares = new Map<object, number>();
  #used = 0;

  constructor(heapBytes: number = getHeapStatistics().heap_size_limit) {
    this.room = Math.max(heapBytes / 8, (heapBytes - IDLE_BYTES) / 2);
  }

  /** How much a node may load. It is more than it would accept, since dropping a lobby is worse than refusing one. */
  get loadable(): number {
    return 1.5 * this.room - this.#used;
  }

  /** Whether this holder's share, or with null a new one, can grow to `bytes`. */
  fits(holder: object | null, bytes: number, isSmall: boolean = bytes <= SMALL_BYTES): boolean {
    const growth = bytes - (holder === null ? 0 : (this.#shares.get(holder) ?? 0));
    return growth <= 0 || this.#used + growth <= this.room * (isSmall ? 1 : 0.75);
  }

  check(holder: object | null, bytes: number, isSmall?: boolean): void {
    if (!this.fits(holder, bytes, isSmall))
      throw new RelayError("server-full", "This server has no memory left for that.");
  }

  set(holder: object, bytes: number): void {
    this.release(holder);
    this.#shares.set(holder, bytes);
    this.#used += bytes;
  }

  release(holder: object): void {
    this.#used -= this.#shares.get(holder) ?? 0;
    this.#shares.delete(holder);
  }
}
