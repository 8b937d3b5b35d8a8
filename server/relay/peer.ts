import type { WebSocket } from "ws";
import type { ErrorCode } from "../../shared/protocol/errors.ts";
import { CLOSE_REFUSED, type ServerMessage } from "../../shared/protocol/messages.ts";
import type { Identity } from "../identity/identity.ts";
import type { Lobby } from "./lobby.ts";

/** With more than this waiting to leave, an unreliable message would arrive stale. */
const CONGESTED_BYTES = 64 * 1024;

export function refuseSocket(socket: WebSocket, code: ErrorCode): void {
  socket.close(CLOSE_REFUSED, code);
}

/** A signed-in socket. */
export class Peer {
  readonly identity: Identity;
  /** The same across one client's reconnections, and different on another device. */
  readonly sessionId: string;
  /** The lobbies that this socket hears, by handle. */
  readonly lobbies = new Map<number, Lobby>();

  readonly #socket: WebSocket;
  readonly #queueBytes: number;

  constructor(socket: WebSocket, identity: Identity, sessionId: string, queueBytes: number) {
    this.#socket = socket;
    this.identity = identity;
    this.sessionId = sessionId;
    this.#queueBytes = queueBytes;
  }

  get userId(): string {
    return this.identity.user.id;
  }

  get isCongested(): boolean {
    return this.#socket.bufferedAmount > CONGESTED_BYTES;
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  write(frame: string | Uint8Array): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#socket.bufferedAmount + frame.length > this.#queueBytes) this.refuse("too-slow");
    else this.#socket.send(frame);
  }

  refuse(code: ErrorCode): void {
    refuseSocket(this.#socket, code);
  }
}
