import type { Place } from "../../shared/bot-api.ts";
import { newGameNight } from "../../shared/game-night/state.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Procedure } from "../cluster/cluster.ts";
import { ReplicatedMap, type ReplicatedMapParts } from "../cluster/replicated-map.ts";
import type { Context } from "../context.ts";
import { lobbyFieldsOf } from "../game-night/game-nights.ts";
import { SOMEONE } from "../game-night/roster.ts";
import type { Access } from "../guild-settings/access.ts";
import { connectedMembers, type Lobby } from "../relay/lobby.ts";
import type { Relay } from "../relay/relay.ts";

/** Longer than a voice invite lasts, together with a seat that was given up at its end. */
const REDIRECT_MS = 10 * 60_000;

/** A channel has lately been made to lead to this lobby. */
export interface Redirect {
  readonly lobbyId: string;
  /** By Open in voice, and not just because a lobby was opened or entered there. */
  readonly isInvite: boolean;
  readonly madeAt: number;
  readonly expiresAt: number;
}

/** The lobbies that belong to Discord's channels, and which of them each channel leads to. */
export class Channels {
  /** By channel id. */
  readonly redirects: ReplicatedMap<Redirect>;
  readonly #context: Context;
  readonly #cluster: ReplicatedMapParts["cluster"];
  readonly #relay: Relay;
  readonly #access: Access;
  readonly #games: Games | null;
  readonly #findOrOpen: Procedure<{ place: Place; user: User }, { lobbyId: string; isOwn: boolean }>;
  readonly #isTakenElsewhere: Procedure<{ channelId: string; userId: string }, boolean>;

  /** `games` is null when the Activity is a developer's own, which plays none of our games. */
  constructor(
    context: Context,
    replication: ReplicatedMapParts,
    relay: Relay,
    access: Access,
    games: Games | null,
  ) {
    const { cluster } = replication;
    const { lobbies, router } = relay;
    this.redirects = new ReplicatedMap(replication, "redirects 1");
    this.#context = context;
    this.#cluster = cluster;
    this.#relay = relay;
    this.#access = access;
    this.#games = games;
    this.#isTakenElsewhere = cluster.define("is channel taken", ({ channelId, userId }) =>
      this.#isTaken(channelId, userId),
    );
    this.#findOrOpen = cluster.define("channel's lobby", async ({ place, user }) => {
      const found = await router.byChannel(place.channelId);
      // Looked for again, since a friend may have opened it meanwhile.
      const own = lobbies.directory.byChannel(place.channelId);
      if (found !== undefined && own === undefined) return { lobbyId: found, isOwn: false };
      const lobby = own ?? this.#create(user, place, null);
      if (own === undefined) await this.bind(lobby, place.channelId, false);
      return { lobbyId: lobby.id, isOwn: true };
    });
    lobbies.on("presence", ({ lobby, userId }) => {
      // Only its own channel: a lobby from a private one must not become reachable from wherever a member sits.
      const { channelId } = lobby.origin;
      const isFromThere = lobby.members.get(userId)?.peer?.identity.origin.channelId === channelId;
      if (lobby.lingers && channelId !== null && isFromThere) void this.#claim(lobby, channelId, userId);
    });
  }

  /** One node answers for each channel, so that friends who launch at once on two nodes land together. */
  async lobbyOf(place: Place, user: User): Promise<string> {
    await this.#access.requirePlace(place);
    const channelNode = this.#cluster.nodeForChannel(place.channelId);
    const { lobbyId, isOwn } = await this.#findOrOpen.at(channelNode, { place, user });
    if (isOwn) this.#relay.router.remember(lobbyId, channelNode);
    return lobbyId;
  }

  /** Opens a lobby on this node, at once. Resolves when the channel leads to it, or has stayed with another. */
  async open(owner: User | null, place: Place, gameId: GameId | null): Promise<Lobby> {
    const lobby = this.#create(owner, place, gameId);
    await this.#claim(lobby, place.channelId, lobby.owner.id);
    return lobby;
  }

  /** Makes launches from the channel lead to this lobby of this node. */
  bind(lobby: Lobby, channelId: string, isInvite: boolean): Promise<void> {
    this.#relay.lobbies.bindChannel(lobby, channelId);
    const madeAt = this.#context.clock.now();
    return this.redirects.set(channelId, {
      lobbyId: lobby.id,
      isInvite,
      madeAt,
      expiresAt: madeAt + REDIRECT_MS,
    });
  }

  /** With no owner, it is like a lobby whose host has left: it goes to whoever comes next. */
  #create(owner: User | null, place: Place, gameId: GameId | null): Lobby {
    const game =
      gameId === null
        ? this.#games?.all.find(({ id }) => this.#access.isGameOn(place, id))
        : this.#games?.get(gameId);
    return this.#relay.lobbies.create({
      owner: owner ?? { ...SOMEONE, avatar: null },
      awaitsOwner: owner !== null,
      origin: place,
      capacity: this.#context.limits.discordCapacity,
      // Its channel may be private, so only `/lobbies`, which knows who may see what, lists it.
      visibility: "private",
      locked: false,
      lingers: true,
      ...(game ? lobbyFieldsOf(newGameNight(game)) : { metadata: {} }),
    });
  }

  /** A channel goes on leading to its lobby for as long as other people are playing there. */
  async #claim(lobby: Lobby, channelId: string, userId: string): Promise<void> {
    const { lobbies } = this.#relay;
    if (lobby.channelIds.has(channelId)) return;
    const reports = await this.#isTakenElsewhere.elsewhere({ channelId, userId });
    if (reports.includes(true) || this.#isTaken(channelId, userId)) return;
    if (lobbies.directory.byId(lobby.id)) await this.bind(lobby, channelId, false);
  }

  #isTaken(channelId: string, userId: string): boolean {
    const current = this.#relay.lobbies.directory.byChannel(channelId);
    return current !== undefined && connectedMembers(current).some(({ user }) => user.id !== userId);
  }
}
