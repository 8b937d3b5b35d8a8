import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";
import type { ServerMessage } from "../../shared/protocol/messages.ts";
import type { Identity } from "../identity.ts";
import { Queue } from "../queue.ts";

/** The way to a client: its own socket, or a link to the node that has that socket. */
export interface Transport {
  readonly isDirect: boolean;
  readonly isOpen: boolean;
  readonly isCongested: boolean;
  write(frame: string | Uint8Array): void;
  /** Like `write`, for a small frame that can wait for the next one: a socket's writes are what costs. */
  enclose(frame: Uint8Array): void;
  /** Like `write`, for an unreliable message that the next of its sender and channel may replace. */
  writeLatest(frame: Uint8Array): void;
  /** Drops those that are still held back from one sender in a lobby, or with an empty id from all of them. */
  forgetLatest(handle: number, senderId: string): void;
  /** The client has answered a mark. */
  takeMark(): void;
  refuse(code: ErrorCode, message?: string): void;
  /** Hangs up, and the client resumes. */
  drop(): void;
}

/** Whose socket it is. */
export interface Caller {
  readonly identity: Identity;
  /** The same across one client's reconnections, and different on another device. */
  readonly sessionId: string;
  /** Of two sockets of one user, the higher is the newer. */
  readonly rank: number;
}

/** A signed-in socket, as one node sees it. */
export class Peer implements Caller {
  readonly identity: Identity;
  readonly sessionId: string;
  readonly rank: number;
  readonly transport: Transport;
  /** Lobbies are entered one at a time, or each of several nodes would grant the user's last seat. */
  readonly entries = new Queue();
  /** Where the counts of the next new mailbox start. */
  firstNumber = 0;

  /** Makes the user pay for bytes that a request of theirs has the server send or store. */
  readonly charge: (bytes: number) => void;

  constructor(transport: Transport, { identity, sessionId, rank }: Caller, charge: Peer["charge"]) {
    this.transport = transport;
    this.charge = charge;
    this.identity = identity;
    this.sessionId = sessionId;
    this.rank = rank;
  }

  get userId(): string {
    return this.identity.user.id;
  }

  /** Call after any wait: a seat given to a socket that has closed would never be marked away. */
  requireOpen(): void {
    if (!this.transport.isOpen) throw new RelayError("disconnected", "The socket has closed.");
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
    this.transport.write(frame);
  }
}

export const replaced = (): RelayError =>
  new RelayError("replaced", "The same user has connected from somewhere else.");

/** A client never retries after `replaced`, so it must not be told that of an older attempt of its own. */
export function ousted(loser: Pick<Caller, "sessionId">, winner: Pick<Caller, "sessionId">): RelayError {
  return loser.sessionId === winner.sessionId
    ? new RelayError("disconnected", "This client has another socket.")
    : replaced();
}
