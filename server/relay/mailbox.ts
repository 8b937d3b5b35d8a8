import { randomBytes } from "node:crypto";
import type { Stream } from "../../shared/protocol/messages.ts";
import type { Limits } from "../limits.ts";

/** Roughly what keeping a frame costs beyond its bytes. */
const FRAME_OVERHEAD_BYTES = 256;
/** A full node frees this share of its room at once, so that it need not look for more at each message. */
const FREED_SHARE = 0.1;
/** More than a client ever has on the way. */
const IN_FLIGHT_MESSAGES = 16_384;

/** What all the mailboxes of a node hold together. */
export class Backlog {
  bytes = 0;
  readonly limits: Limits;
  readonly holders = new Set<Mailbox>();

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** Past the limit, those who hold the most pay for it. */
  trim(): void {
    const { backlogBytes } = this.limits;
    if (this.bytes <= backlogBytes) return;
    for (const mailbox of [...this.holders].sort((a, b) => b.bytes - a.bytes)) {
      if (this.bytes > backlogBytes * (1 - FREED_SHARE)) mailbox.empty();
    }
  }
}

/**
 * The reliable messages of one member on one device: those kept for them until their receipt, and the
 * count of those taken from them.
 */
export class Mailbox {
  readonly id = randomBytes(6).toString("base64url");
  readonly sessionId: string;
  bytes = 0;
  /** The number of the next message to take from the member. */
  accepted: number;
  /** The member was told to send again from `accepted`, so the later ones already on their way are expected. */
  awaitsResend = false;

  readonly #backlog: Backlog;
  readonly #frames: Uint8Array[] = [];
  /** The number of the first of `#frames`. */
  #first: number;
  /** The member's latest receipt. */
  #received: number;
  #replayedUpTo = 0;

  constructor(sessionId: string, backlog: Backlog, firstNumber: number) {
    this.sessionId = sessionId;
    this.#backlog = backlog;
    this.accepted = this.#first = this.#received = firstNumber;
  }

  get stream(): Omit<Stream, "lost"> {
    return { id: this.id, accepted: this.accepted, next: this.#first };
  }

  /** Whether any message for the member is not covered by a receipt. */
  get isOwed(): boolean {
    return this.#received < this.#end;
  }

  /** Where a later mailbox on the same socket must start, so as to mistake none of this one's numbers for its own. */
  get laterNumber(): number {
    return Math.max(this.accepted, this.#end) + IN_FLIGHT_MESSAGES;
  }

  get #end(): number {
    return this.#first + this.#frames.length;
  }

  /** Past a limit, all that was kept is let go. A member who then needs it is told of the loss on resuming. */
  keep(frame: Uint8Array): void {
    this.#frames.push(frame);
    this.#count(frame.length + FRAME_OVERHEAD_BYTES);
    if (this.bytes > this.#backlog.limits.memberBacklogBytes) this.empty();
    this.#backlog.trim();
  }

  acknowledge(received: number): void {
    this.#received = Math.max(this.#received, Math.min(received, this.#end));
    this.#dropBefore(received);
  }

  /** The frames that a resuming client has missed, and how many bytes of them it was already sent again once. */
  replay(): { readonly frames: readonly Uint8Array[]; readonly repeatedBytes: number } {
    const repeated = this.#frames.slice(0, Math.max(0, this.#replayedUpTo - this.#first));
    this.#replayedUpTo = this.#end;
    return { frames: this.#frames, repeatedBytes: repeated.reduce((sum, { length }) => sum + length, 0) };
  }

  empty(): void {
    this.#dropBefore(this.#end);
  }

  #dropBefore(number: number): void {
    const dropped = this.#frames.splice(0, Math.max(0, number - this.#first));
    this.#first += dropped.length;
    for (const frame of dropped) this.#count(-frame.length - FRAME_OVERHEAD_BYTES);
  }

  #count(bytes: number): void {
    this.bytes += bytes;
    this.#backlog.bytes += bytes;
    if (this.bytes > 0) this.#backlog.holders.add(this);
    else this.#backlog.holders.delete(this);
  }
}
