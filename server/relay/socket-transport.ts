import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { Clock } from "../../shared/clock.ts";
import type { ErrorCode } from "../../shared/protocol/errors.ts";
import { CLOSE_REFUSED, type ServerMessage } from "../../shared/protocol/messages.ts";
import { CONGESTED_BYTES } from "../../shared/protocol/packets.ts";
import type { LeaseStatus } from "../cluster/cluster.ts";
import { framed } from "./framing.ts";
import { LatestOnly } from "./latest-only.ts";
import type { Transport } from "./peer.ts";
import type { WriteBatch } from "./write-batch.ts";

const CLOSE_RESTARTING = 1012;
/** Joining more saves little, and would begin to look like congestion. */
const JOINED_BYTES = 4096;
const MARK = JSON.stringify({ type: "mark" } satisfies ServerMessage);
/** Tells the answer to a ping from a pong that a client sends unasked. */
const PING_DATA = Buffer.from("mark");

export interface TransportParts {
  readonly clock: Clock;
  readonly queueBytes: number;
  readonly leaseStatus: LeaseStatus;
  readonly batch: WriteBatch;
}

/** A client's own socket. */
export class SocketTransport implements Transport {
  readonly isDirect = true;
  /** For its owner to read and to reset. */
  framesWritten = 0;
  /** From the hello. Any other client is pinged, which a browser or a proxy answers even for a stalled page. */
  answersMarks = false;

  readonly #socket: WebSocket;
  /** Under the socket. Without compression `ws` queues nothing, so its frames and ours stay in order. */
  readonly #stream: Duplex;
  readonly #clock: Clock;
  readonly #queueBytes: number;
  readonly #leaseStatus: LeaseStatus;
  /** A client learns the lobbies' handles with its welcome, and could not place a binary frame before it. */
  #early: { readonly frames: Uint8Array[]; bytes: number } | null = { frames: [], bytes: 0 };
  readonly #batch: WriteBatch;
  /** Frames that go with the next write. */
  #unsent: Buffer | null = null;
  #isInBatch = false;
  /** Most sockets never need one. */
  #latestOnly: LatestOnly | null = null;

  constructor(socket: WebSocket, stream: Duplex, { clock, queueBytes, leaseStatus, batch }: TransportParts) {
    this.#socket = socket;
    this.#stream = stream;
    this.#clock = clock;
    this.#queueBytes = queueBytes;
    this.#leaseStatus = leaseStatus;
    this.#batch = batch;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  get isCongested(): boolean {
    return this.#queuedBytes > CONGESTED_BYTES;
  }

  get #queuedBytes(): number {
    return this.#stream.writableLength + (this.#early?.bytes ?? 0);
  }

  write(frame: string | Uint8Array): void {
    if (typeof frame !== "string") this.#latestOnly?.releaseBefore(frame);
    this.#write(frame);
  }

  enclose(frame: Uint8Array): void {
    if (this.#unsent === null) this.#unsent = framed(frame);
    else this.write(frame);
  }

  flush(): void {
    const bytes = this.#unsent;
    this.#unsent = null;
    this.#isInBatch = false;
    if (bytes === null || !this.isOpen) return;
    if (this.#leaseStatus.isHeld) this.#stream.write(bytes);
    else this.drop();
  }

  writeLatest(frame: Uint8Array): void {
    if (!this.isOpen) return;
    // Before its welcome, a client may not answer a mark.
    if (this.#early === null) (this.#latestOnly ?? this.#startLatestOnly()).send(frame);
    else if (!this.isCongested) this.#write(frame);
  }

  forgetLatest(handle: number, senderId: string): void {
    this.#latestOnly?.forget(handle, senderId);
  }

  takeMark(): void {
    this.#latestOnly?.takeAnswer();
  }

  /** Call after the welcome. */
  release(): void {
    const frames = this.#early?.frames ?? [];
    this.#early = null;
    for (const frame of frames) this.write(frame);
  }

  /** Says why twice, since a proxy may not pass a close frame on. */
  refuse(code: ErrorCode, message?: string): void {
    if (!this.#leaseStatus.isHeld) return void this.drop();
    this.flush();
    if (this.isOpen)
      this.#socket.send(JSON.stringify({ type: "closing", code, message } satisfies ServerMessage));
    this.#socket.close(CLOSE_REFUSED, code);
  }

  drop(): void {
    if (this.#leaseStatus.isHeld) this.flush();
    this.#socket.close(CLOSE_RESTARTING);
  }

  #startLatestOnly(): LatestOnly {
    const latestOnly = new LatestOnly(this.#clock, {
      promisesAnswers: this.answersMarks,
      isCongested: () => this.isCongested,
      write: (frame) => this.#write(frame),
      writeMark: () => (this.answersMarks ? this.#write(MARK) : this.#ping()),
    });
    this.#socket.on("pong", (data) => data.equals(PING_DATA) && latestOnly.takeAnswer());
    this.#socket.on("close", () => latestOnly.close());
    this.#latestOnly = latestOnly;
    return latestOnly;
  }

  #ping(): void {
    this.flush();
    this.#socket.ping(PING_DATA);
  }

  #write(frame: string | Uint8Array): void {
    if (!this.isOpen) return;
    this.framesWritten++;
    if (this.#queuedBytes + frame.length > this.#queueBytes) this.refuse("too-slow");
    else if (this.#early === null || typeof frame === "string") this.#send(framed(frame));
    else {
      this.#early.frames.push(frame);
      this.#early.bytes += frame.length;
    }
  }

  #send(bytes: Buffer): void {
    if (bytes.length > JOINED_BYTES) this.flush();
    this.#unsent = this.#unsent === null ? bytes : Buffer.concat([this.#unsent, bytes]);
    if (!this.#batch.isCollecting || this.#unsent.length > JOINED_BYTES) this.flush();
    else if (!this.#isInBatch) {
      this.#isInBatch = true;
      this.#batch.add(this);
    }
  }
}
