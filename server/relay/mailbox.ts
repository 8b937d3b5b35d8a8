import { randomBytes } from "node:crypto";
import type { Stream } from "../../shared/protocol/messages.ts";
import { decodePacket, encodePacket } from "../../shared/protocol/packets.ts";
import type { Limits } from "../limits.ts";

/** Roughly what keeping a frame costs beyond its bytes. */
const FRAME_OVERHEAD_BYTES = 256;
/** A full node frees this share of its room at once, so that it need not look for more at each message. */
const FREED_SHARE = 0.1;
/** More than a client ever has on the way. */
const IN_FLIGHT_MESSAGES = 16_384;

/** A mailbox on its way from a node that stopped to the next. It is stored, hence the version. */
interface PackedMailbox {
  readonly version: 1;
  readonly id: string;
  readonly sessionId: string;
  readonly accepted: number;
  readonly first: number;
  readonly received: number;
  /** In base64. */
  readonly frames: readonly string[];
}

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
  readonly id: string;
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

  constructor(
    sessionId: string,
    backlog: Backlog,
    firstNumber: number,
    id: string = randomBytes(6).toString("base64url"),
  ) {
    this.id = id;
    this.sessionId = sessionId;
    this.#backlog = backlog;
    this.accepted = this.#first = this.#received = firstNumber;
  }

  /** `handle` is the one that the lobby has now. */
  static unpack(text: string, backlog: Backlog, handle: number): Mailbox {
    const { id, sessionId, accepted, first, received, frames }: PackedMailbox = JSON.parse(text);
    const mailbox = new Mailbox(sessionId, backlog, first, id);
    mailbox.accepted = accepted;
    mailbox.#received = received;
    for (const frame of frames)
      mailbox.keep(encodePacket({ ...decodePacket(Buffer.from(frame, "base64")), handle }));
    return mailbox;
  }

  pack(): string {
    const { id, sessionId, accepted } = this;
    const frames = this.#frames.map((frame) => Buffer.from(frame).toString("base64"));
    const counts = { accepted, first: this.#first, received: this.#received };
    return JSON.stringify({ version: 1, id, sessionId, ...counts, frames } satisfies PackedMailbox);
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
    this.#count(-dropped.reduce((sum, { length }) => sum + length + FRAME_OVERHEAD_BYTES, 0));
  }

  #count(bytes: number): void {
    if (this.bytes === 0) this.#backlog.holders.add(this);
    this.bytes += bytes;
    this.#backlog.bytes += bytes;
    if (this.bytes === 0) this.#backlog.holders.delete(this);
  }
}
