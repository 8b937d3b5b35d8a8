import type { GameId } from "../../shared/games/registry.ts";
import { DEFAULT_GAME } from "../../shared/games/registry.ts";
import type { Place } from "../../shared/lobby-desk.ts";
import { newTable, TABLE_KEY } from "../../shared/matches/table.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity/identity.ts";
import type { Lobbies } from "../relay/lobbies.ts";
import { connectedMembers, type Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";

/** Long enough to read Discord's consent dialog. */
const INTENT_MS = 3 * 60_000;

interface Intent {
  /** Throws the reason when there is no such lobby. */
  readonly find: () => Lobby;
  readonly name: string;
  readonly expiresAt: number;
}

/** A launch carries no data, so this works out which lobby each arrival was meant for. */
export class Launches {
  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #intents = new Map<string, Intent>();

  constructor(context: Context, lobbies: Lobbies) {
    this.#context = context;
    this.#lobbies = lobbies;
    // Whoever the Activity is showing a lobby to, the next person in their channel should see it too.
    lobbies.on("presence", ({ lobby, userId }) => {
      const identity = lobby.members.get(userId)?.peer?.identity;
      if (lobby.lingers && identity?.via === "activity" && identity.place !== null) {
        this.#claimChannel(lobby, identity.place.channelId, userId);
      }
    });
  }

  /** Notes a click on Join, or the use of a browser link. */
  intend(user: User, lobbyId: string): void {
    this.#note(user, () => this.#lobbies.directory.require(lobbyId));
  }

  /** Notes the code in an Activity link, unless a click is pending. */
  followLink(user: User, code: string): void {
    if (this.#intentOf(user.id) !== undefined) return;
    this.#note(user, () => this.#lobbies.directory.byCode(code, { userId: user.id, isGuest: false }));
  }

  intendedName(userId: string): string | undefined {
    return this.#intentOf(userId)?.name;
  }

  /** Opens a lobby that belongs to a channel. */
  open(owner: User, place: Place, gameId: GameId): Lobby {
    const lobby = this.#lobbies.create({
      owner,
      place,
      capacity: this.#context.limits.discordCapacity,
      // Its channel may be private, so only `/lobbies`, which knows who may see what, lists it.
      visibility: "private",
      locked: false,
      lingers: true,
      metadata: { [TABLE_KEY]: JSON.stringify(newTable(gameId)) },
    });
    this.#claimChannel(lobby, place.channelId, owner.id);
    return lobby;
  }

  /** Seats a newly connected peer in the lobby that it was pointed to, if any. */
  arrive(peer: Peer): void {
    const intent = this.#intentOf(peer.userId);
    this.#intents.delete(peer.userId);
    const lobby = intent?.find() ?? this.#heldSeat(peer.identity) ?? this.#defaultLobby(peer.identity);
    if (lobby !== undefined) this.enter(peer, lobby);
  }

  enter(peer: Peer, lobby: Lobby): void {
    if (!peer.lobbies.has(lobby.handle)) this.#lobbies.join(lobby, peer);
    peer.send({ type: "launch", lobbyId: lobby.id });
  }

  sweep(): void {
    for (const userId of this.#intents.keys()) if (!this.#intentOf(userId)) this.#intents.delete(userId);
  }

  #note(user: User, find: () => Lobby): void {
    this.#intents.set(user.id, { find, name: user.name, expiresAt: this.#context.clock.now() + INTENT_MS });
  }

  #intentOf(userId: string): Intent | undefined {
    const intent = this.#intents.get(userId);
    return intent !== undefined && intent.expiresAt > this.#context.clock.now() ? intent : undefined;
  }

  /** The seat that the user sat in last. In Discord, only one that was taken from the same channel. */
  #heldSeat({ user, via, place }: Identity): Lobby | undefined {
    const lastUsed = (lobby: Lobby): number => lobby.members.get(user.id)?.changedAt ?? 0;
    return this.#lobbies.directory
      .ofUser(user.id)
      .filter((lobby) => via !== "activity" || lobby.members.get(user.id)?.channelId === place?.channelId)
      .sort((a, b) => lastUsed(a) - lastUsed(b))
      .at(-1);
  }

  #defaultLobby({ user, via, place, lobbyId }: Identity): Lobby | undefined {
    const { directory } = this.#lobbies;
    if (lobbyId !== null) return directory.require(lobbyId);
    if (via !== "activity" || place === null) return undefined;
    return directory.byChannel(place.channelId) ?? this.open(user, place, DEFAULT_GAME);
  }

  /** A channel goes on leading to its lobby for as long as other people are playing there. */
  #claimChannel(lobby: Lobby, channelId: string, userId: string): void {
    const current = this.#lobbies.directory.byChannel(channelId);
    const isTaken = current !== undefined && connectedMembers(current).some(({ user }) => user.id !== userId);
    if (!isTaken) this.#lobbies.bindChannel(lobby, channelId);
  }
}
