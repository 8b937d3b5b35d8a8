import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import type { ErrorCode } from "../../shared/protocol/errors.ts";
import { CLOSE_REFUSED, type ServerMessage } from "../../shared/protocol/messages.ts";
import { CONGESTED_BYTES } from "../../shared/protocol/packets.ts";
import type { LeaseStatus } from "../cluster/cluster.ts";
import { framed } from "./framing.ts";
import type { Transport } from "./peer.ts";

const CLOSE_RESTARTING = 1012;

/** A client's own socket. */
export class SocketTransport implements Transport {
  readonly isDirect = true;
  /** For its owner to read and to reset. */
  framesWritten = 0;

  readonly #socket: WebSocket;
  /** Under the socket. Without compression `ws` queues nothing, so its frames and ours stay in order. */
  readonly #stream: Duplex;
  readonly #queueBytes: number;
  readonly #leaseStatus: LeaseStatus;
  /** A client learns the lobbies' handles with its welcome, and could not place a binary frame before it. */
  #early: { readonly frames: Uint8Array[]; bytes: number } | null = { frames: [], bytes: 0 };
  #enclosure: Buffer | null = null;

  constructor(socket: WebSocket, stream: Duplex, queueBytes: number, leaseStatus: LeaseStatus) {
    this.#socket = socket;
    this.#stream = stream;
    this.#queueBytes = queueBytes;
    this.#leaseStatus = leaseStatus;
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
    if (!this.isOpen) return;
    this.framesWritten++;
    if (!this.#leaseStatus.isHeld) this.drop();
    else if (this.#queuedBytes + frame.length > this.#queueBytes) this.refuse("too-slow");
    else if (this.#early === null || typeof frame === "string") this.#send(framed(frame));
    else {
      this.#early.frames.push(frame);
      this.#early.bytes += frame.length;
    }
  }

  enclose(frame: Uint8Array): void {
    if (this.#enclosure === null) this.#enclosure = framed(frame);
    else this.write(frame);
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
    if (this.isOpen)
      this.#socket.send(JSON.stringify({ type: "closing", code, message } satisfies ServerMessage));
    this.#socket.close(CLOSE_REFUSED, code);
  }

  drop(): void {
    this.#socket.close(CLOSE_RESTARTING);
  }

  #send(bytes: Buffer): void {
    this.#stream.write(this.#enclosure === null ? bytes : Buffer.concat([this.#enclosure, bytes]));
    this.#enclosure = null;
  }
}
