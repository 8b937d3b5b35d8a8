// The kernel takes seconds of small frames before a stream shows any backlog. So a mark is sent after them, which
// the reader answers once it has read that far, and a reader whose answer is overdue has stalled.
import type { Clock } from "../../shared/clock.ts";
import { decodePacket, type MessagePacket } from "../../shared/protocol/packets.ts";

/** Bounds what the answers cost both ends. */
const MARK_GAP_MS = 100;
/** An answer is overdue after the usual round trip, times this, plus the slack. */
const ROUND_TRIP_FACTOR = 1.25;
const SLACK_MS = 100;
const MAX_PATIENCE_MS = 1000;
/** The usual round trip is the least of this many, so that a stall does not count and a slower route soon does. */
const ROUND_TRIPS = 8;
/** A client that lets its first mark wait this long may be one that answers none. */
const FIRST_ANSWER_MS = 3000;
const HELD_BYTES = 256 * 1024;
/** Roughly what holding a frame costs beyond its bytes. */
const FRAME_OVERHEAD_BYTES = 256;

export interface Reader {
  /** It has said that it answers marks. */
  readonly promisesAnswers: boolean;
  isCongested(): boolean;
  write(frame: Uint8Array): void;
  /** The answer goes to `LatestOnly.takeAnswer`. */
  writeMark(): void;
}

interface Held extends Pick<MessagePacket, "handle" | "userId"> {
  readonly frame: Uint8Array;
}

const keyOf = ({ handle, channel, userId }: MessagePacket): string => `${handle} ${channel} ${userId}`;

/** One socket's latest-only messages. While it is stalled, only the newest of each lobby, sender and channel waits. */
export class LatestOnly {
  readonly #clock: Clock;
  readonly #reader: Reader;
  /** Oldest first. */
  readonly #held = new Map<string, Held>();
  #heldBytes = 0;
  readonly #roundTripsMs: number[] = [];
  #patienceMs = SLACK_MS;
  #markedAtMs = Number.NEGATIVE_INFINITY;
  #awaitsAnswer = false;
  /** Until it answers after all, such a client gets these like any other unreliable message. */
  #ignoresMarks = false;
  #cancelDeadline: (() => void) | undefined;

  constructor(clock: Clock, reader: Reader) {
    this.#clock = clock;
    this.#reader = reader;
  }

  send(frame: Uint8Array): void {
    const sinceMarkMs = this.#clock.elapsed() - this.#markedAtMs;
    const isCongested = this.#reader.isCongested();
    if (this.#ignoresMarks) {
      if (!isCongested) this.#reader.write(frame);
    } else if (isCongested || this.#held.size > 0 || (this.#awaitsAnswer && sinceMarkMs > this.#patienceMs)) {
      this.#hold(frame);
      this.#mark();
    } else {
      this.#reader.write(frame);
      if (sinceMarkMs >= MARK_GAP_MS) this.#mark();
    }
  }

  takeAnswer(): void {
    if (!this.#awaitsAnswer) return;
    this.#awaitsAnswer = this.#ignoresMarks = false;
    this.#cancelDeadline?.();
    const roundTripsMs = this.#roundTripsMs;
    if (roundTripsMs.push(this.#clock.elapsed() - this.#markedAtMs) > ROUND_TRIPS) roundTripsMs.shift();
    this.#patienceMs = Math.min(MAX_PATIENCE_MS, Math.min(...roundTripsMs) * ROUND_TRIP_FACTOR + SLACK_MS);
    if (this.#held.size === 0) return;
    if (!this.#reader.isCongested()) this.#releaseAll();
    this.#mark();
  }

  /** Call before writing any other binary frame, so that it overtakes nothing of its own sender and channel. */
  releaseBefore(frame: Uint8Array): void {
    if (this.#held.size === 0) return;
    const packet = decodePacket(frame);
    if (packet.kind === "message") this.#release(keyOf(packet));
  }

  /** Drops what is held from one sender in a lobby, or with an empty id from all of them. */
  forget(handle: number, senderId: string): void {
    for (const [key, held] of this.#held)
      if (held.handle === handle && (senderId === "" || held.userId === senderId)) this.#remove(key);
  }

  close(): void {
    this.#cancelDeadline?.();
  }

  #mark(): void {
    if (this.#awaitsAnswer) return;
    this.#awaitsAnswer = true;
    this.#markedAtMs = this.#clock.elapsed();
    this.#reader.writeMark();
    if (this.#roundTripsMs.length === 0 && !this.#reader.promisesAnswers)
      this.#cancelDeadline = this.#clock.after(FIRST_ANSWER_MS, () => this.#stopHolding());
  }

  #stopHolding(): void {
    this.#ignoresMarks = true;
    this.#releaseAll();
  }

  #hold(frame: Uint8Array): void {
    const packet = decodePacket(frame) as MessagePacket;
    const key = keyOf(packet);
    this.#remove(key);
    this.#heldBytes += frame.length + FRAME_OVERHEAD_BYTES;
    for (const oldest of this.#held.keys()) {
      if (this.#heldBytes <= HELD_BYTES) break;
      this.#remove(oldest);
    }
    // A frame from another node is a part of a larger buffer, which it would keep alive.
    const own = frame.length < frame.buffer.byteLength ? new Uint8Array(frame) : frame;
    this.#held.set(key, { handle: packet.handle, userId: packet.userId, frame: own });
  }

  #releaseAll(): void {
    for (const key of this.#held.keys()) this.#release(key);
  }

  #release(key: string): void {
    const frame = this.#remove(key);
    if (frame !== undefined) this.#reader.write(frame);
  }

  #remove(key: string): Uint8Array | undefined {
    const frame = this.#held.get(key)?.frame;
    this.#held.delete(key);
    if (frame !== undefined) this.#heldBytes -= frame.length + FRAME_OVERHEAD_BYTES;
    return frame;
  }
}
