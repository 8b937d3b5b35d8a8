import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { RelayError } from "../../shared/protocol/errors.ts";
import { CLOSE_GOODBYE, PROTOCOL_VERSION } from "../../shared/protocol/messages.ts";
import { REQUEST_BYTES } from "../../shared/protocol/packets.ts";
import type { LeaseStatus } from "../cluster/cluster.ts";
import type { Identity } from "../identity.ts";
import { problemOf, validate } from "../refusals.ts";
import { FrameHandler, type FrameHandlerParts, parseJson } from "./frame-handler.ts";
import type { Handshake } from "./handshake.ts";
import { WEIGHTS } from "./memory.ts";
import type { Peer } from "./peer.ts";
import { greetingSchema, helloSchema } from "./schemas.ts";
import type { Sessions } from "./sessions.ts";
import { SocketTransport } from "./socket-transport.ts";
import { WriteBatch } from "./write-batch.ts";

export interface SocketParts extends FrameHandlerParts {
  readonly leaseStatus: LeaseStatus;
  readonly sessions: Sessions;
  readonly handshake: Handshake;
  authenticate(token: string): Promise<Identity | undefined>;
}

interface Client {
  readonly socket: WebSocket;
  readonly transport: SocketTransport;
  readonly helloTimer: NodeJS.Timeout;
  saidHello: boolean;
  /** These two start at random, so that no tick waits for everyone's heartbeats at once. */
  nextBeatMs: number;
  beats: number;
  unansweredHeartbeats: number;
  /** Since the last beat. */
  framesRead: number;
  /** From some time after the hello. */
  peer: Peer | null;
  /** From the welcome. */
  inbox: FrameHandler | null;
}

const PACKET_HEADER_BYTES = 256;
const HELLO_BYTES = 32 * 1024;
/** Sockets that have yet to sign in. Past this, the one that has waited longest makes way. */
const STRANGERS = 1000;
const UNANSWERED_HEARTBEATS = 2;
/** A socket that carries this many frames each way between two beats plainly works. */
const LIVELY_FRAMES = 5;
/** It still gets one heartbeat in this many, on which its client measures the round trip. */
const LIVELY_BEATS = 4;
const ROUNDS_PER_BEAT = 10;
/** How long a refused client has to read why, before its socket and its queue are destroyed. */
const CLOSE_TIMEOUT_MS = 2000;

/** Until a socket has signed in, nobody pays for what it sends, so it may not have a large frame collected. */
function limitStranger(
  socket: WebSocket,
  transport: SocketTransport,
  stream: Duplex,
  isSignedIn: () => boolean,
): void {
  let bytes = 0;
  stream.on("data", function count(chunk: Buffer): void {
    bytes += chunk.length;
    if (!isSignedIn() && bytes <= HELLO_BYTES) return;
    stream.off("data", count);
    if (isSignedIn()) return;
    transport.refuse("too-large");
    socket.terminate();
  });
}

/** Messages rather than WebSocket pings, which a browser cannot see and a proxy may answer itself. */
function beat(client: Client): void {
  const isLively = Math.min(client.framesRead, client.transport.framesWritten) >= LIVELY_FRAMES;
  const isDue = client.beats++ % LIVELY_BEATS === 0 || !isLively;
  client.framesRead = client.transport.framesWritten = 0;
  if (client.unansweredHeartbeats++ >= UNANSWERED_HEARTBEATS) client.socket.terminate();
  else if (isDue) client.peer?.send({ type: "heartbeat" });
}

/** The sockets at `/ws`: their hello and their heartbeats. */
export class SocketServer {
  readonly #parts: SocketParts;
  readonly #server: WebSocketServer;
  readonly #clients = new Set<Client>();
  /** Those that have yet to show a token, oldest first. */
  readonly #strangers = new Set<Client>();
  readonly #batch = new WriteBatch();
  readonly #heartbeat: NodeJS.Timeout;

  constructor(parts: SocketParts) {
    const { limits } = parts.context;
    this.#parts = parts;
    const options = {
      noServer: true,
      path: "/ws",
      maxPayload: Math.max(limits.messageBytes + PACKET_HEADER_BYTES, REQUEST_BYTES),
      perMessageDeflate: false,
      closeTimeout: CLOSE_TIMEOUT_MS,
    };
    this.#server = new WebSocketServer(options);
    this.#heartbeat = setInterval(() => this.#makeRound(), limits.heartbeatMs / ROUNDS_PER_BEAT);
  }

  get size(): number {
    return this.#clients.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, stream));
  }

  /** Seats are kept, so that everyone resumes. */
  dropAll(): void {
    for (const client of this.#clients) {
      client.transport.drop();
      this.#part(client, false);
    }
  }

  close(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.dropAll();
    return new Promise((resolve) => this.#server.close(() => resolve()));
  }

  #accept(socket: WebSocket, stream: Duplex): void {
    const { context, leaseStatus } = this.#parts;
    const { clock, limits } = context;
    const transport = new SocketTransport(socket, stream, {
      clock,
      queueBytes: limits.readerQueueBytes,
      leaseStatus,
      batch: this.#batch,
    });
    // `ws` closes a socket itself after a protocol error, but throws unless someone listens.
    socket.on("error", () => {});
    const [oldest] = this.#strangers;
    if (oldest !== undefined && this.#strangers.size >= STRANGERS) {
      oldest.transport.refuse("timeout");
      oldest.socket.terminate();
      this.#part(oldest, false);
    }
    const helloTimer = setTimeout(() => transport.refuse("timeout"), limits.helloMs);
    const client: Client = {
      socket,
      transport,
      helloTimer,
      saidHello: false,
      nextBeatMs: performance.now() + Math.random() * limits.heartbeatMs,
      beats: Math.floor(Math.random() * LIVELY_BEATS),
      unansweredHeartbeats: 0,
      framesRead: 0,
      peer: null,
      inbox: null,
    };
    this.#clients.add(client);
    this.#strangers.add(client);
    limitStranger(socket, transport, stream, () => client.inbox !== null);
    socket.on("message", (bytes: Buffer, isBinary) => this.#receive(client, bytes, isBinary));
    socket.on("close", (code) => this.#part(client, code === CLOSE_GOODBYE));
  }

  #part(client: Client, saidGoodbye: boolean): void {
    const { sessions, forwarding, lobbies } = this.#parts;
    clearTimeout(client.helloTimer);
    this.#strangers.delete(client);
    lobbies.memory.release(client);
    if (!this.#clients.delete(client) || client.peer === null) return;
    forwarding.hangUp(client.peer, saidGoodbye);
    sessions.close(client.peer, saidGoodbye);
  }

  #receive(client: Client, bytes: Buffer, isBinary: boolean): void {
    const { transport, inbox } = client;
    if (!this.#parts.leaseStatus.isHeld) transport.drop();
    if (!transport.isOpen) return;
    client.unansweredHeartbeats = 0;
    client.framesRead++;
    if (inbox !== null) {
      this.#batch.isCollecting = true;
      inbox.receive(bytes, isBinary);
      this.#batch.isCollecting = false;
      return;
    }
    this.#greet(client, bytes).catch((error: unknown) => {
      if (!transport.isOpen) return;
      const { code, message } = problemOf(error, this.#parts.context.log);
      transport.refuse(code, message);
    });
  }

  async #greet(client: Client, bytes: Buffer): Promise<void> {
    const { allowances, handshake, invitations, authenticate } = this.#parts;
    if (client.saidHello) throw new RelayError("bad-request", "Wait for the welcome.");
    client.saidHello = true;
    const message = parseJson(bytes);
    if (validate(greetingSchema, message).version !== PROTOCOL_VERSION)
      throw new RelayError("outdated", "Relaunch.");
    const { token, resume, marks = false, desktop } = validate(helloSchema, message);
    client.transport.answersMarks = marks;
    const identity = await authenticate(token);
    if (identity === undefined) throw new RelayError("unauthorized", "Sign in again.");
    if (!allowances.takeHello(identity.user.id)) throw new RelayError("rate-limited", "Slow down.");
    await this.#admit(client, identity.user.id);
    await handshake.greet(client.transport, { ...identity, saysDesktop: desktop }, resume, (peer) => {
      client.peer = peer;
    });
    if (client.peer === null || !client.transport.isOpen) return;
    clearTimeout(client.helloTimer);
    client.inbox = new FrameHandler(this.#parts, client.peer);
    client.transport.release();
    if (resume) invitations.repeat(client.peer);
  }

  /** Whoever has a seat, or a socket that this one replaces, gets in even when the node is full. */
  async #admit(client: Client, userId: string): Promise<void> {
    const { context, lobbies, sessions, router } = this.#parts;
    const hasSlot = this.#clients.size - this.#strangers.size < context.limits.sockets;
    if (!hasSlot || !lobbies.memory.fits(null, WEIGHTS.socket)) {
      const isKnown = sessions.socketOf(userId) !== undefined || (await router.seatsOf(userId)).length > 0;
      if (!isKnown) throw new RelayError("server-full", "This server has no room for another socket.");
    }
    if (this.#strangers.delete(client)) lobbies.memory.set(client, WEIGHTS.socket);
  }

  #makeRound(): void {
    const { heartbeatMs } = this.#parts.context.limits;
    const nowMs = performance.now();
    for (const client of this.#clients) {
      if (client.nextBeatMs > nowMs || client.inbox === null) continue;
      // After a stall, the beats that were missed are not made up.
      client.nextBeatMs += heartbeatMs * (1 + Math.floor((nowMs - client.nextBeatMs) / heartbeatMs));
      beat(client);
    }
  }
}
