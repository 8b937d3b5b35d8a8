import { randomBytes } from "node:crypto";
import type { Stream } from "../../shared/protocol/messages.ts";
import type { Limits } from "../limits.ts";

/** Roughly what keeping a frame costs beyond its bytes. */
const FRAME_OVERHEAD_BYTES = 256;
/** When the node is short of room, a mailbox that holds less than this is not the one to blame. */
const MODEST_BYTES = 32 * 1024;

/** What all the mailboxes of a node hold together. */
export interface Backlog {
  bytes: number;
  readonly limits: Pick<Limits, "memberBacklogBytes" | "backlogBytes">;
}

/** The reliable messages of one member on one device: those kept for them until their receipt, and the count of theirs. */
export class Mailbox {
  readonly id = randomBytes(6).toString("base64url");
  readonly sessionId: string;
  /** How many numbered messages have been taken from the member. */
  accepted = 0;
  /** The member was told to send again from `accepted`, so the later ones already on their way are expected. */
  awaitsResend = false;

  readonly #backlog: Backlog;
  readonly #frames: Uint8Array[] = [];
  /** The number of the first of `#frames`. */
  #first = 0;
  #bytes = 0;

  constructor(sessionId: string, backlog: Backlog) {
    this.sessionId = sessionId;
    this.#backlog = backlog;
  }

  /** Past a limit, all that was kept is let go. A member who then needs it is told of the loss on resuming. */
  keep(frame: Uint8Array): void {
    const { limits } = this.#backlog;
    this.#frames.push(frame);
    this.#count(frame.length + FRAME_OVERHEAD_BYTES);
    const isNodeFull = this.#backlog.bytes > limits.backlogBytes;
    if (this.#bytes > (isNodeFull ? MODEST_BYTES : limits.memberBacklogBytes)) this.empty();
  }

  acknowledge(received: number): void {
    const done = this.#frames.splice(0, Math.max(0, received - this.#first));
    this.#first += done.length;
    for (const frame of done) this.#count(-frame.length - FRAME_OVERHEAD_BYTES);
  }

  /** Where a client that has `received` so many picks up, and the frames that it has missed. */
  reopen(received: number): { readonly stream: Stream; readonly missed: readonly Uint8Array[] } {
    this.acknowledge(received);
    this.awaitsResend = false;
    return { stream: { id: this.id, accepted: this.accepted, next: this.#first }, missed: this.#frames };
  }

  empty(): void {
    this.acknowledge(Number.POSITIVE_INFINITY);
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    this.#backlog.bytes += bytes;
  }
}
