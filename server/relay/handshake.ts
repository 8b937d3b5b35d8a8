import { randomBytes } from "node:crypto";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Hello, Problem, SendLimits } from "../../shared/protocol/messages.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity.ts";
import type { Limits } from "../limits.ts";
import { problemOf } from "../refusals.ts";
import type { Admission } from "./admission.ts";
import type { Lobbies } from "./lobbies.ts";
import { ousted, type Peer, replaced, type Transport } from "./peer.ts";
import type { LobbyRouter } from "./router.ts";
import type { Sessions } from "./sessions.ts";

export interface HandshakeParts {
  readonly context: Context;
  readonly cluster: Cluster;
  readonly lobbies: Lobbies;
  readonly router: LobbyRouter;
  readonly sessions: Sessions;
  readonly admission: Admission;
  checkUser(identity: Identity): Promise<void>;
  /** Seats a client that is starting afresh in the lobby that it was pointed to. */
  launch(peer: Peer): Promise<void>;
  onWelcome(peer: Peer): void;
}

interface Arrival {
  readonly userId: string;
  readonly sessionId: string;
  /** The lobbies that a resuming client asks for. Null for one that starts afresh. */
  readonly lobbyIds: readonly string[] | null;
}

function sendLimits(limits: Limits): SendLimits {
  return {
    messageBytes: limits.messageBytes,
    messagesPerSecond: limits.userMessagesPerSecond,
    messageBurst: limits.userMessageBurst,
    bytesPerSecond: limits.userBytesPerSecond,
    byteBurst: limits.userByteBurst,
  };
}

/** Takes a client from its hello to its welcome. A user has one socket among all nodes, and the newest wins. */
export class Handshake {
  readonly #parts: HandshakeParts;
  readonly #inquire: Procedure<Arrival, { rank: number; isOutrun: boolean }>;
  readonly #oust: Procedure<Arrival & { rank: number }, { sessionId: string } | null>;

  constructor(parts: HandshakeParts) {
    const { cluster, sessions } = parts;
    this.#parts = parts;
    this.#inquire = cluster.define("inquire", (arrival) => ({
      rank: Math.max(0, ...sessions.peersOf(arrival.userId).map(({ rank }) => rank)),
      isOutrun: this.#isOutrun(arrival),
    }));
    this.#oust = cluster.define("oust", (arrival) => this.#makeWayFor(arrival));
  }

  /** `onPeer` is called before any seat is taken. From then on, closing the peer is the caller's task. */
  async greet(
    transport: Transport,
    identity: Identity,
    resume: Hello["resume"],
    onPeer: (peer: Peer) => void,
  ): Promise<void> {
    const { context, router, sessions, admission } = this.#parts;
    const { clock, limits } = context;
    const sessionId = resume?.sessionId ?? randomBytes(12).toString("base64url");
    const lobbyIds = resume?.lobbies.map(({ lobbyId }) => lobbyId) ?? null;
    const arrival = { userId: identity.user.id, sessionId, lobbyIds };
    await this.#parts.checkUser(identity).catch((error: unknown) => {
      // A client that is reconnecting gives up only at the codes that it knows.
      throw resume && error instanceof RelayError ? new RelayError("unauthorized", error.message) : error;
    });
    await router.reachLobbiesOf(arrival.userId);
    const reports = await this.#inquire.everywhere(arrival);
    // A device that was offline when a newer one came must not take the seat back.
    if (reports.some(({ isOutrun }) => isOutrun)) throw replaced();
    if (!transport.isOpen) return;
    // The fraction decides between two that come to two nodes at once.
    const rank = Math.floor(Math.max(...reports.map((report) => report.rank))) + 1 + Math.random();
    const peer = sessions.open(transport, { identity, sessionId, rank });
    onPeer(peer);

    for (const bookmark of resume?.lobbies ?? []) await admission.resume(peer, bookmark);
    const launchProblem = resume ? null : await this.#launch(peer);
    if (!transport.isOpen) return;
    // Only now, so that the seats which moved to the new socket are never seen empty.
    const winner = (await this.#oust.everywhere({ ...arrival, rank })).find((newer) => newer !== null);
    if (winner) throw ousted(peer, winner);
    peer.send({
      type: "welcome",
      sessionId,
      user: identity.user,
      heartbeatMs: limits.heartbeatMs,
      time: clock.now(),
      limits: sendLimits(limits),
      launchProblem,
    });
    this.#parts.onWelcome(peer);
  }

  #launch(peer: Peer): Promise<Problem | null> {
    return this.#parts.launch(peer).then(
      () => null,
      (error: unknown) => problemOf(error, this.#parts.context.log),
    );
  }

  #isOutrun({ userId, sessionId, lobbyIds }: Arrival): boolean {
    const { lobbies, sessions } = this.#parts;
    if (lobbyIds === null) return false;
    const seats = lobbyIds.map((lobbyId) => lobbies.directory.byId(lobbyId)?.members.get(userId)?.mailbox);
    return [...sessions.peersOf(userId), ...seats].some((holder) => holder && holder.sessionId !== sessionId);
  }

  /** If a newer socket is here already, it returns that one's session and changes nothing. */
  #makeWayFor({
    userId,
    sessionId,
    lobbyIds,
    rank,
  }: Arrival & { rank: number }): { sessionId: string } | null {
    const { lobbies, sessions } = this.#parts;
    const peers = sessions.peersOf(userId);
    const newer = peers.find((peer) => peer.rank > rank);
    if (newer) return { sessionId: newer.sessionId };
    // A seat that this same client no longer asks for is one that it left while offline.
    for (const lobby of lobbyIds === null ? [] : lobbies.directory.ofUser(userId)) {
      const { mailbox, peer } = lobby.members.get(userId) ?? {};
      const isOurs = (mailbox?.sessionId ?? sessionId) === sessionId;
      if (isOurs && peer?.rank !== rank) lobbies.leave(lobby, userId);
    }
    for (const earlier of peers.filter((peer) => peer.rank < rank)) {
      sessions.close(earlier, false);
      earlier.transport.refuse(ousted(earlier, { sessionId }).code);
    }
    return null;
  }
}
