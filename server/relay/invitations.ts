import { randomBytes } from "node:crypto";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Offer, OfferOptions } from "../../shared/protocol/messages.ts";
import type { Context } from "../context.ts";
import { perMinute, UserBudgets } from "../throttle.ts";
import type { Lobbies } from "./lobbies.ts";
import type { Lobby } from "./lobby.ts";
import type { Peer } from "./peer.ts";
import { checkDoor, requireMember } from "./rules.ts";
import type { Sessions } from "./sessions.ts";

const lapsed = (): RelayError =>
  new RelayError("invite-expired", "That has expired, or was already answered.");

/** Discord ids are public, so an id alone must not reach someone, or even tell that they are here. */
function areNeighbours(one: Peer, other: Peer): boolean {
  const [here, there] = [one.identity.origin, other.identity.origin];
  if (here.guildId === there.guildId && (here.guildId !== null || here.channelId === there.channelId))
    return true;
  return [...one.lobbies.values()].some((lobby) => lobby.members.has(other.userId));
}

/** Invitations and requests to join, from when they are made until they are answered or lapse. */
export class Invitations {
  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #sessions: Sessions;
  readonly #budgets: UserBudgets;
  /** By id, in the order in which they expire. */
  readonly #open = new Map<string, { readonly offer: Offer; readonly toId: string }>();

  constructor(context: Context, lobbies: Lobbies, sessions: Sessions) {
    this.#context = context;
    this.#lobbies = lobbies;
    this.#sessions = sessions;
    this.#budgets = new UserBudgets(() => perMinute(context.clock, context.limits.invitesPerMinute));
  }

  /** Without a lobby, it is a request to join one of theirs. */
  make(peer: Peer, userId: string, lobby: Lobby | null, options: OfferOptions): Offer {
    if (userId === peer.userId) throw new RelayError("bad-request", "userId: That is you.");
    if (!this.#budgets.of(peer.userId).take())
      throw new RelayError("rate-limited", "Too many invitations. Try again in a minute.");
    const other = this.#sessions.peerOf(userId);
    if (other === undefined || !areNeighbours(peer, other))
      throw new RelayError("user-not-found", "No such user is connected.");
    return this.#send(lobby ? "invite" : "request", peer, userId, lobby, options);
  }

  /** The lobby that an invitation leads to, with the peer seated in it. It stays open if that is refused. */
  acceptInvite(peer: Peer, offerId: string): Lobby {
    const offer = this.#find(peer, offerId);
    if (offer.lobbyId === null) throw lapsed();
    const lobby = this.#lobbies.directory.require(offer.lobbyId);
    if (!lobby.members.has(offer.from.id)) throw lapsed();
    this.#lobbies.join(lobby, peer, { role: offer.role, hasKey: offer.from.id === lobby.owner.id });
    this.#close(peer, offer, true);
    return lobby;
  }

  acceptRequest(peer: Peer, offerId: string, lobby: Lobby): void {
    const offer = this.#find(peer, offerId);
    if (offer.kind !== "request") throw lapsed();
    this.#send("welcome", peer, offer.from.id, lobby, { role: offer.role });
    this.#open.delete(offerId);
  }

  decline(peer: Peer, offerId: string): void {
    this.#close(peer, this.#find(peer, offerId), false);
  }

  /** For a client that has resumed, and may have missed some. */
  repeat(peer: Peer): void {
    for (const { offer, toId } of this.#open.values())
      if (toId === peer.userId) peer.send({ type: "offer", offer });
  }

  sweep(): void {
    const now = this.#context.clock.now();
    for (const [id, { offer }] of this.#open) {
      if (offer.expiresAt > now) break;
      this.#open.delete(id);
    }
    this.#budgets.sweep();
  }

  #send(
    kind: Offer["kind"],
    from: Peer,
    toId: string,
    lobby: Lobby | null,
    { role = "player", note = "" }: OfferOptions,
  ): Offer {
    const { clock, limits } = this.#context;
    if (lobby && role === "player" && requireMember(lobby, from.userId).role === "spectator") {
      throw new RelayError("not-member", "A spectator can let in only spectators.");
    }
    if (lobby && !lobby.members.has(toId))
      checkDoor(lobby, toId, role, limits, from.userId === lobby.owner.id);
    const id = randomBytes(9).toString("base64url");
    const offer = {
      id,
      kind,
      from: from.identity.user,
      lobbyId: lobby?.id ?? null,
      role,
      note,
      expiresAt: clock.now() + limits.inviteMs,
    };
    this.#open.set(id, { offer, toId });
    this.#sessions.peerOf(toId)?.send({ type: "offer", offer });
    return offer;
  }

  #find(peer: Peer, offerId: string): Offer {
    const open = this.#open.get(offerId);
    if (open?.toId !== peer.userId || open.offer.expiresAt <= this.#context.clock.now()) throw lapsed();
    return open.offer;
  }

  #close({ userId }: Peer, { id, from, lobbyId }: Offer, accepted: boolean): void {
    this.#open.delete(id);
    this.#sessions.peerOf(from.id)?.send({ type: "offerAnswer", userId, lobbyId, accepted });
  }
}
