import { randomBytes } from "node:crypto";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Hello, Problem } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity/identity.ts";
import { problemOf } from "../refusals.ts";
import type { Lobbies } from "./lobbies.ts";
import { type Line, Peer } from "./peer.ts";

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
    const { limits, log } = this.#context;
    const earlier = this.#peers.get(identity.user.id);
    // A device that was offline when a newer one came must not take the seat back.
    if (resume && earlier && earlier.sessionId !== resume.sessionId)
      throw new RelayError("replaced", "Replaced.");
    const sessionId = resume?.sessionId ?? randomBytes(12).toString("base64url");
    const peer = new Peer(line, identity, sessionId);
    this.#peers.set(peer.userId, peer);

    let launchProblem: Problem | null = null;
    try {
      if (resume) for (const lobbyId of new Set(resume.lobbyIds)) this.#resumeSeat(peer, lobbyId);
      else launch(peer);
    } catch (error) {
      launchProblem = problemOf(error, log);
    }
    // Only now, so that the seats which moved to the new socket are never seen empty.
    if (earlier) {
      this.#lobbies.markAway(earlier);
      earlier.refuse("replaced");
    }
    const { heartbeatMs, messageBytes: maxMessageBytes } = limits;
    peer.send({
      type: "welcome",
      sessionId,
      user: identity.user,
      heartbeatMs,
      maxMessageBytes,
      launchProblem,
    });
    return peer;
  }

  close(peer: Peer, saidGoodbye: boolean): void {
    if (this.#peers.get(peer.userId) === peer) this.#peers.delete(peer.userId);
    if (saidGoodbye) for (const lobby of peer.lobbies.values()) this.#lobbies.leave(lobby, peer.userId);
    else this.#lobbies.markAway(peer);
  }

  #resumeSeat(peer: Peer, lobbyId: string): void {
    const lobby = this.#lobbies.directory.byId(lobbyId);
    if (lobby?.members.has(peer.userId)) this.#lobbies.join(lobby, peer);
    else peer.send({ type: "lobbyEnd", lobbyId, reason: lobby ? "expired" : "ended" });
  }
}
