import type { WebSocket } from "ws";
import type { ErrorCode } from "../../shared/protocol/errors.ts";
import { CLOSE_REFUSED, type ServerMessage } from "../../shared/protocol/messages.ts";
import { CONGESTED_BYTES } from "../../shared/protocol/packets.ts";
import type { Identity } from "../identity/identity.ts";
import type { Lobby } from "./lobby.ts";

/** Says why twice, since a proxy may not pass a close frame on. */
export function refuseSocket(socket: WebSocket, code: ErrorCode, message?: string): void {
  if (socket.readyState === socket.OPEN)
    socket.send(JSON.stringify({ type: "closing", code, message } satisfies ServerMessage));
  socket.close(CLOSE_REFUSED, code);
}

export interface Line {
  readonly socket: WebSocket;
  readonly queueBytes: number;
  /** Takes bytes from the user's budget. */
  charge(bytes: number): void;
}

/** A signed-in socket. */
export class Peer {
  readonly identity: Identity;
  /** The same across one client's reconnections, and different on another device. */
  readonly sessionId: string;
  /** The lobbies that this socket hears, by handle. */
  readonly lobbies = new Map<number, Lobby>();
  /** Where the counts of the next new mailbox start. */
  firstNumber = 0;

  /** Makes the user pay for bytes that a request of theirs has the server send or store. */
  readonly charge: Line["charge"];

  readonly #socket: WebSocket;
  readonly #queueBytes: number;

  constructor({ socket, queueBytes, charge }: Line, identity: Identity, sessionId: string) {
    this.#socket = socket;
    this.#queueBytes = queueBytes;
    this.charge = charge;
    this.identity = identity;
    this.sessionId = sessionId;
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

  /** Sends what the user asked for, at their own expense: a small request must not buy a large answer. */
  answer(message: ServerMessage): void {
    const frame = JSON.stringify(message);
    this.charge(frame.length);
    this.write(frame);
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
