import { RelayError } from "../../shared/protocol/errors.ts";
import type { EndReason } from "../../shared/protocol/lobby.ts";
import type { Bookmark } from "../../shared/protocol/messages.ts";
import type { Origin } from "../identity.ts";
import type { ForwardedRequest, Forwarding } from "./forwarding.ts";
import type { Entry, Lobbies, LobbyDraft } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import type { Peer } from "./peer.ts";
import type { LobbyRouter } from "./router.ts";

/** In bytes of a user's allowance: looking for a lobby that is not there may take a query. */
const MISSED_LOBBY_COST = 16 * 1024;

type Wish = Pick<Entry, "role" | "invitedBy">;

export interface EntryRules {
  /** Refuses a newcomer from `origin` who may not enter this lobby, or with null may not make one. */
  checkEntry(origin: Origin, lobby: Lobby | null): Promise<void>;
  /** Whether the user is a moderator who may come in despite the lobby's lock or their ban. */
  overrulesHost(lobby: Lobby, userId: string): Promise<boolean>;
}

function whyGone({ bannedIds, kickedIds }: Lobby, userId: string): EndReason {
  if (bannedIds.includes(userId)) return "banned";
  return kickedIds.includes(userId) ? "kicked" : "expired";
}

/** The first resend is free. Later ones count against the member's rate limit. */
function replayTo(peer: Peer, lobby: Lobby): void {
  const { frames = [], repeatedBytes = 0 } = lobby.members.get(peer.userId)?.mailbox?.replay() ?? {};
  peer.charge(repeatedBytes);
  for (const frame of frames) peer.write(frame);
}

/** The ways into a lobby, whichever node runs it. */
export class Admission {
  /** Resolves once the seat is stored, and gives it up again if it cannot be. */
  readonly join: ForwardedRequest<Wish, void>;
  /** Does not wait for the disk. */
  readonly enter: ForwardedRequest<Wish, void>;

  readonly #lobbies: Lobbies;
  readonly #router: LobbyRouter;
  readonly #rules: EntryRules;
  readonly #resume: ForwardedRequest<Bookmark, EndReason | null>;

  constructor(lobbies: Lobbies, router: LobbyRouter, forwarding: Forwarding, rules: EntryRules) {
    this.#rules = rules;
    this.#lobbies = lobbies;
    this.#router = router;
    this.enter = forwarding.define("enter", (lobby, peer, wish) => this.#seat(lobby, peer, wish));
    this.join = forwarding.define("join", async (lobby, peer, wish) => {
      const wasHeld = lobby.members.has(peer.userId);
      await this.#seat(lobby, peer, wish);
      await (wasHeld
        ? lobbies.changeTracker.confirmMember(lobby, peer.userId)
        : this.#confirmOrUndo(lobby, peer));
    });
    this.#resume = forwarding.define("resume", (lobby, peer, bookmark) => {
      if (!lobby.members.has(peer.userId)) return whyGone(lobby, peer.userId);
      lobbies.join(lobby, peer, { bookmark });
      replayTo(peer, lobby);
      return null;
    });
  }

  /** A lobby starts on the node that its maker is connected to. Resolves to its id once it is stored. */
  async create(peer: Peer, draft: LobbyDraft): Promise<string> {
    await this.#rules.checkEntry(peer.identity.origin, null);
    const seatsElsewhere = await this.#router.countSeatsElsewhere(peer.userId);
    peer.requireOpen();
    const lobby = this.#lobbies.create(draft, seatsElsewhere);
    try {
      this.#lobbies.join(lobby, peer);
    } catch (error) {
      this.#lobbies.end(lobby, "idle");
      throw error;
    }
    await this.#confirmOrUndo(lobby, peer);
    return lobby.id;
  }

  /** Gives a client its seat back, or tells it why not. */
  async resume(peer: Peer, bookmark: Bookmark): Promise<void> {
    const { lobbyId } = bookmark;
    const reason = await this.#resume(peer, lobbyId, bookmark).catch((error: unknown): EndReason => {
      if (error instanceof RelayError && error.code === "lobby-not-found") return "ended";
      throw error;
    });
    if (reason === "ended") peer.charge(MISSED_LOBBY_COST);
    if (reason !== null) peer.send({ type: "lobbyEnd", lobbyId, reason });
  }

  async #seat(lobby: Lobby, peer: Peer, wish: Wish): Promise<void> {
    const { id, members } = lobby;
    if (!members.has(peer.userId)) await this.#rules.checkEntry(peer.identity.origin, lobby);
    const isModerator = !members.has(peer.userId) && (await this.#rules.overrulesHost(lobby, peer.userId));
    const seatsElsewhere = members.has(peer.userId) ? 0 : await this.#router.countSeatsElsewhere(peer.userId);
    this.#lobbies.join(this.#lobbies.directory.require(id), peer, { ...wish, seatsElsewhere, isModerator });
  }

  async #confirmOrUndo(lobby: Lobby, peer: Peer): Promise<void> {
    await this.#lobbies.changeTracker.confirmMember(lobby, peer.userId).catch((error: unknown) => {
      if (this.#lobbies.directory.heardBy(peer).has(lobby.handle)) this.#lobbies.leave(lobby, peer.userId);
      throw error;
    });
  }
}
