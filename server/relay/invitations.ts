import { randomBytes } from "node:crypto";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Offer, OfferOptions } from "../../shared/protocol/messages.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { ReplicatedMap } from "../cluster/replicated-map.ts";
import type { Context } from "../context.ts";
import type { Origin } from "../identity.ts";
import { perMinute, UserBudgets } from "../throttle.ts";
import type { Admission } from "./admission.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import type { Peer } from "./peer.ts";
import { lapsed, requireMember, requireRoom, requireUnbarred } from "./rules.ts";
import type { Sessions } from "./sessions.ts";

export interface OpenOffer {
  readonly offer: Offer;
  readonly toId: string;
  readonly expiresAt: number;
}

export interface InvitationParts {
  readonly context: Context;
  readonly cluster: Cluster;
  readonly sessions: Sessions;
  readonly admission: Admission;
  readonly lobbies: Lobbies;
  /** By the offer's id. */
  readonly offers: ReplicatedMap<OpenOffer>;
}

/** What one node knows of two users. */
interface Acquaintance {
  /** Where the second signed in, if their socket is on that node. */
  readonly origin: Origin | null;
  readonly shareLobby: boolean;
}

function isSamePlace(here: Origin, there: Origin): boolean {
  return here.guildId === there.guildId && (here.guildId !== null || here.channelId === there.channelId);
}

/** Invitations and requests to join, from when they are made until they are answered or lapse. */
export class Invitations {
  readonly #parts: InvitationParts;
  readonly #budgets: UserBudgets;
  readonly #acquaintance: Procedure<{ fromId: string; toId: string }, Acquaintance>;

  constructor(parts: InvitationParts) {
    const { context, cluster, sessions, lobbies } = parts;
    this.#parts = parts;
    this.#budgets = new UserBudgets(() => perMinute(context.clock, context.limits.invitesPerMinute));
    this.#acquaintance = cluster.define("acquaintance", ({ fromId, toId }) => ({
      origin: sessions.socketOf(toId)?.identity.origin ?? null,
      shareLobby: sessions
        .peersOf(fromId)
        .some((peer) =>
          [...lobbies.directory.heardBy(peer).values()].some(({ members }) => members.has(toId)),
        ),
    }));
  }

  /** Without a lobby, it is a request to join one of theirs. */
  async make(peer: Peer, userId: string, lobby: Lobby | null, options: OfferOptions): Promise<Offer> {
    if (userId === peer.userId) throw new RelayError("bad-request", "userId: That is you.");
    if (!this.#budgets.of(peer.userId).take())
      throw new RelayError("rate-limited", "Too many invitations. Try again in a minute.");
    if (!(await this.#isNeighbour(peer, userId)))
      throw new RelayError("user-not-found", "No such user is connected.");
    return this.#send(this.#draft(lobby ? "invite" : "request", peer, userId, lobby, options), userId);
  }

  /** Seats the peer, and resolves to the lobby's id. The invitation stays open if that is refused. */
  async acceptInvite(peer: Peer, offerId: string): Promise<string> {
    const offer = this.#find(peer, offerId);
    if (offer.lobbyId === null) throw lapsed();
    await this.#parts.admission.join(peer, offer.lobbyId, { role: offer.role, invitedBy: offer.from.id });
    await this.#close(peer, offer, true);
    return offer.lobbyId;
  }

  async acceptRequest(peer: Peer, offerId: string, lobby: Lobby): Promise<void> {
    const { kind, from, role } = this.#find(peer, offerId);
    if (kind !== "request") throw lapsed();
    const welcome = this.#draft("welcome", peer, from.id, lobby, { role });
    await Promise.all([this.#parts.offers.set(offerId, null), this.#send(welcome, from.id)]);
  }

  decline(peer: Peer, offerId: string): Promise<void> {
    return this.#close(peer, this.#find(peer, offerId), false);
  }

  /** For a client that has resumed, and may have missed some. */
  repeat(peer: Peer): void {
    for (const { offer, toId } of this.#parts.offers.all())
      if (toId === peer.userId) peer.send({ type: "offer", offer });
  }

  async forget(userId: string): Promise<void> {
    const { offers } = this.#parts;
    const theirs = offers.all().filter(({ offer, toId }) => toId === userId || offer.from.id === userId);
    await Promise.all(theirs.map(({ offer }) => offers.set(offer.id, null)));
  }

  sweep(): void {
    this.#parts.offers.sweep();
    this.#budgets.sweep();
  }

  /** Discord ids are public, so an id alone must not reach someone, or even tell that they are here. */
  async #isNeighbour({ userId: fromId, identity }: Peer, toId: string): Promise<boolean> {
    const reports = await this.#acquaintance.everywhere({ fromId, toId });
    const origin = reports.find((report) => report.origin !== null)?.origin;
    return (
      origin != null && (isSamePlace(identity.origin, origin) || reports.some(({ shareLobby }) => shareLobby))
    );
  }

  #draft(
    kind: Offer["kind"],
    from: Peer,
    toId: string,
    lobby: Lobby | null,
    { role = "player", note = "" }: OfferOptions,
  ): Offer {
    const { clock, limits } = this.#parts.context;
    if (lobby && role === "player" && requireMember(lobby, from.userId).role === "spectator") {
      throw new RelayError("not-member", "A spectator can let in only spectators.");
    }
    if (lobby && !lobby.members.has(toId)) {
      requireUnbarred(lobby, toId, from.userId === lobby.owner.id);
      requireRoom(lobby, role, limits);
    }
    return {
      id: randomBytes(9).toString("base64url"),
      kind,
      from: from.identity.user,
      lobbyId: lobby?.id ?? null,
      role,
      note,
      expiresAt: clock.now() + limits.inviteMs,
    };
  }

  /** Links keep their order, so a node has the offer on its board before its user can answer it. */
  async #send(offer: Offer, toId: string): Promise<Offer> {
    const { offers, sessions } = this.#parts;
    await Promise.all([
      offers.set(offer.id, { offer, toId, expiresAt: offer.expiresAt }),
      sessions.tell(toId, { type: "offer", offer }),
    ]);
    return offer;
  }

  #find(peer: Peer, offerId: string): Offer {
    const open = this.#parts.offers.get(offerId);
    if (open?.toId !== peer.userId) throw lapsed();
    return open.offer;
  }

  async #close({ userId }: Peer, { id, from, lobbyId }: Offer, accepted: boolean): Promise<void> {
    const { offers, sessions } = this.#parts;
    // Answered twice at once, and the other answer was first.
    if (offers.get(id) === undefined) return;
    await Promise.all([
      offers.set(id, null),
      sessions.tell(from.id, { type: "offerAnswer", userId, lobbyId, accepted }),
    ]);
  }
}
