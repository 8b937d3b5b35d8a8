import { randomBytes } from "node:crypto";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { EndReason } from "../../shared/protocol/lobby.ts";
import type { Bookmark, Hello, Problem, SendLimits } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity/identity.ts";
import type { Limits } from "../limits.ts";
import { problemOf } from "../refusals.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import { type Line, Peer } from "./peer.ts";

function whyGone({ bannedIds, kickedIds }: Lobby, userId: string): EndReason {
  if (bannedIds.includes(userId)) return "banned";
  return kickedIds.includes(userId) ? "kicked" : "expired";
}

/** The first replay is the member's due. Asking for the same frames again is paid for. */
function replayTo(peer: Peer, lobby: Lobby): void {
  const { frames = [], repeatedBytes = 0 } = lobby.members.get(peer.userId)?.mailbox?.replay() ?? {};
  peer.charge(repeatedBytes);
  for (const frame of frames) peer.write(frame);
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

/** Who is connected: one peer a user, and the newest device wins. */
export class Sessions {
  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #peers = new Map<string, Peer>();

  constructor(context: Context, lobbies: Lobbies) {
    this.#context = context;
    this.#lobbies = lobbies;
  }

  peerOf(userId: string): Peer | undefined {
    return this.#peers.get(userId);
  }

  /** `launch` seats a client that is starting afresh in the lobby that it was pointed to. */
  open(line: Line, identity: Identity, resume: Hello["resume"], launch: (peer: Peer) => void): Peer {
    const { clock, limits, log } = this.#context;
    const earlier = this.#peers.get(identity.user.id);
    // A device that was offline when a newer one came must not take the seat back.
    if (resume && this.#isOutrun(identity.user.id, resume))
      throw new RelayError("replaced", "The same user has connected from somewhere else.");
    const sessionId = resume?.sessionId ?? randomBytes(12).toString("base64url");
    const peer = new Peer(line, identity, sessionId);
    this.#peers.set(peer.userId, peer);

    let launchProblem: Problem | null = null;
    try {
      if (resume) this.#resumeSeats(peer, resume.lobbies);
      else launch(peer);
    } catch (error) {
      launchProblem = problemOf(error, log);
    }
    // Only now, so that the seats which moved to the new socket are never seen empty.
    if (earlier) {
      this.#lobbies.markAway(earlier);
      earlier.refuse("replaced");
    }
    peer.send({
      type: "welcome",
      sessionId,
      user: identity.user,
      heartbeatMs: limits.heartbeatMs,
      time: clock.now(),
      limits: sendLimits(limits),
      launchProblem,
    });
    // After the welcome, so that the client can act on them, and send receipts while they come.
    if (resume) for (const lobby of peer.lobbies.values()) replayTo(peer, lobby);
    return peer;
  }

  close(peer: Peer, saidGoodbye: boolean): void {
    if (this.#peers.get(peer.userId) === peer) this.#peers.delete(peer.userId);
    if (saidGoodbye) for (const lobby of peer.lobbies.values()) this.#lobbies.leave(lobby, peer.userId);
    else this.#lobbies.markAway(peer);
  }

  #isOutrun(userId: string, { sessionId, lobbies }: NonNullable<Hello["resume"]>): boolean {
    const seats = lobbies.map(
      ({ lobbyId }) => this.#lobbies.directory.byId(lobbyId)?.members.get(userId)?.mailbox,
    );
    return [this.#peers.get(userId), ...seats].some((holder) => holder && holder.sessionId !== sessionId);
  }

  #resumeSeats(peer: Peer, bookmarks: readonly Bookmark[]): void {
    const { userId, sessionId } = peer;
    const { directory } = this.#lobbies;
    for (const bookmark of bookmarks) {
      const { lobbyId } = bookmark;
      const lobby = directory.byId(lobbyId);
      if (lobby?.members.has(userId)) this.#lobbies.join(lobby, peer, { bookmark });
      else peer.send({ type: "lobbyEnd", lobbyId, reason: lobby ? whyGone(lobby, userId) : "ended" });
    }
    // A seat that this same client no longer asks for is one that it left while offline.
    for (const lobby of directory.ofUser(userId)) {
      const isOurs = (lobby.members.get(userId)?.mailbox?.sessionId ?? sessionId) === sessionId;
      if (isOurs && !peer.lobbies.has(lobby.handle)) this.#lobbies.leave(lobby, userId);
    }
  }
}
