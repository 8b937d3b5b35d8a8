import type { Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { Budget } from "../../shared/budget.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { CLOSE_GOODBYE, PROTOCOL_VERSION } from "../../shared/protocol/messages.ts";
import type { Identity } from "../identity/identity.ts";
import { problemOf, validate } from "../refusals.ts";
import { UserBudgets } from "../throttle.ts";
import { Inbox, parseJson } from "./inbox.ts";
import { type Peer, refuseSocket } from "./peer.ts";
import type { RelayParts } from "./requests.ts";
import { greetingSchema, helloSchema } from "./schemas.ts";
import type { Sessions } from "./sessions.ts";

export interface SocketParts extends RelayParts {
  readonly sessions: Sessions;
  authenticate(token: string): Promise<Identity | undefined>;
  launch(peer: Peer): void;
}

interface Caller {
  readonly socket: WebSocket;
  readonly helloTimer: NodeJS.Timeout;
  saidHello: boolean;
  unansweredHeartbeats: number;
  session: { readonly peer: Peer; readonly inbox: Inbox } | null;
}

const PACKET_HEADER_BYTES = 256;
const HELLO_BYTES = 32 * 1024;
const UNANSWERED_HEARTBEATS = 2;
/** How long a refused client has to read why, before its socket and its queue are destroyed. */
const CLOSE_TIMEOUT_MS = 2000;
const CLOSE_RESTARTING = 1012;
/** A hello makes the server send snapshots and write to disk, so it costs as much as many messages. */
const HELLO_COST = 10;

/** Until a socket has signed in, nobody pays for what it sends, so it may not have a large frame collected. */
function limitStranger(socket: WebSocket, stream: Duplex, isSignedIn: () => boolean): void {
  let bytes = 0;
  stream.on("data", function count(chunk: Buffer): void {
    bytes += chunk.length;
    if (!isSignedIn() && bytes <= HELLO_BYTES) return;
    stream.off("data", count);
    if (isSignedIn()) return;
    refuseSocket(socket, "too-large");
    socket.terminate();
  });
}

/** The sockets at `/ws`: their hello, their heartbeats and their budgets. */
export class SocketServer {
  readonly #parts: SocketParts;
  readonly #server: WebSocketServer;
  readonly #callers = new Set<Caller>();
  readonly #messages: UserBudgets;
  /** Apart, so that sending the world does not get the update after it refused. */
  readonly #messageBytes: UserBudgets;
  readonly #requestBytes: UserBudgets;
  readonly #heartbeat: NodeJS.Timeout;

  constructor(http: Server, parts: SocketParts) {
    const { clock, limits } = parts.context;
    this.#parts = parts;
    this.#messages = new UserBudgets(
      () => new Budget(clock, limits.userMessagesPerSecond, limits.userMessageBurst),
    );
    const byteBudget = (): Budget => new Budget(clock, limits.userBytesPerSecond, limits.userByteBurst);
    this.#messageBytes = new UserBudgets(byteBudget);
    this.#requestBytes = new UserBudgets(byteBudget);
    const options = {
      noServer: true,
      path: "/ws",
      maxPayload: limits.messageBytes + PACKET_HEADER_BYTES,
      perMessageDeflate: false,
      closeTimeout: CLOSE_TIMEOUT_MS,
    };
    this.#server = new WebSocketServer(options);
    http.on("upgrade", (request, stream, head) => {
      this.#server.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, stream));
    });
    this.#heartbeat = setInterval(() => this.#beat(), limits.heartbeatMs);
  }

  get size(): number {
    return this.#callers.size;
  }

  /** Seats are kept, so that everyone resumes after a restart. */
  close(): Promise<void> {
    clearInterval(this.#heartbeat);
    for (const { socket } of this.#callers) socket.close(CLOSE_RESTARTING);
    return new Promise((resolve) => this.#server.close(() => resolve()));
  }

  #accept(socket: WebSocket, stream: Duplex): void {
    const { limits } = this.#parts.context;
    // `ws` closes a socket itself after a protocol error, but throws unless someone listens.
    socket.on("error", () => {});
    if (this.#callers.size >= limits.sockets) {
      refuseSocket(socket, "server-full");
      limitStranger(socket, stream, () => false);
      return;
    }
    const helloTimer = setTimeout(() => refuseSocket(socket, "timeout"), limits.helloMs);
    const caller: Caller = { socket, helloTimer, saidHello: false, unansweredHeartbeats: 0, session: null };
    this.#callers.add(caller);
    limitStranger(socket, stream, () => caller.session !== null);
    socket.on("message", (bytes: Buffer, isBinary) => this.#receive(caller, bytes, isBinary));
    socket.on("close", (code) => {
      clearTimeout(helloTimer);
      this.#callers.delete(caller);
      if (caller.session) this.#parts.sessions.close(caller.session.peer, code === CLOSE_GOODBYE);
    });
  }

  #receive(caller: Caller, bytes: Buffer, isBinary: boolean): void {
    const { socket, session } = caller;
    if (socket.readyState !== socket.OPEN) return;
    caller.unansweredHeartbeats = 0;
    if (session === null) {
      this.#greet(caller, bytes).catch((error: unknown) => this.#expel(socket, error));
      return;
    }
    try {
      const { userId } = session.peer;
      const byteBudgets = isBinary ? this.#messageBytes : this.#requestBytes;
      const withinBudget = this.#messages.of(userId).take() && byteBudgets.of(userId).take(bytes.length);
      if (isBinary) session.inbox.receiveBinary(bytes, withinBudget);
      else session.inbox.receiveText(bytes, withinBudget);
    } catch (error) {
      this.#expel(socket, error);
    }
  }

  async #greet(caller: Caller, bytes: Buffer): Promise<void> {
    const { socket } = caller;
    if (caller.saidHello) throw new RelayError("bad-request", "Wait for the welcome.");
    caller.saidHello = true;
    const message = parseJson(bytes);
    if (validate(greetingSchema, message).version !== PROTOCOL_VERSION)
      throw new RelayError("outdated", "Relaunch.");
    const { token, resume } = validate(helloSchema, message);
    const identity = await this.#parts.authenticate(token);
    if (identity === undefined) throw new RelayError("unauthorized", "Sign in again.");
    const userId = identity.user.id;
    if (!this.#messages.of(userId).take(HELLO_COST) || !this.#requestBytes.of(userId).has())
      throw new RelayError("rate-limited", "Slow down.");
    if (socket.readyState !== socket.OPEN) return;
    clearTimeout(caller.helloTimer);
    const queueBytes = this.#parts.context.limits.readerQueueBytes;
    const line = {
      socket,
      queueBytes,
      charge: (cost: number): void => this.#requestBytes.of(userId).spend(cost),
    };
    const peer = this.#parts.sessions.open(line, identity, resume, this.#parts.launch);
    caller.session = { peer, inbox: new Inbox(this.#parts, peer) };
    if (resume) this.#parts.invitations.repeat(peer);
  }

  #expel(socket: WebSocket, error: unknown): void {
    const { code, message } = problemOf(error, this.#parts.context.log);
    refuseSocket(socket, code, message);
  }

  /** Messages rather than WebSocket pings, which a browser cannot see and a proxy may answer itself. */
  #beat(): void {
    for (const caller of this.#callers) {
      if (caller.session === null) continue;
      if (caller.unansweredHeartbeats++ >= UNANSWERED_HEARTBEATS) caller.socket.terminate();
      else caller.session.peer.send({ type: "heartbeat" });
    }
    for (const budgets of [this.#messages, this.#messageBytes, this.#requestBytes]) budgets.sweep();
  }
}
