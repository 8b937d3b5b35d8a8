import type { GameId } from "../../shared/games/registry.ts";
import { DEFAULT_GAME } from "../../shared/games/registry.ts";
import type { Place } from "../../shared/lobby-desk.ts";
import { newTable, TABLE_KEY } from "../../shared/matches/table.ts";
import type { Role, User } from "../../shared/protocol/lobby.ts";
import type { Context } from "../context.ts";
import type { Identity } from "../identity/identity.ts";
import type { Lobbies } from "../relay/lobbies.ts";
import { connectedMembers, type Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";

/** Long enough to read Discord's consent dialog. */
const INTENT_MS = 3 * 60_000;

interface Intent {
  /** The id from a click or a browser link, or the code from an Activity link. */
  readonly target: { readonly lobbyId: string } | { readonly code: string };
  readonly name: string;
  readonly expiresAt: number;
}

/** A launch carries no data, so this works out which lobby each arrival was meant for. */
export class Launches {
  readonly #context: Context;
  readonly #lobbies: Lobbies;
  readonly #hasTables: boolean;
  readonly #intents = new Map<string, Intent>();

  /** `hasTables` is false when the Activity is a developer's own, which plays none of our games. */
  constructor(context: Context, lobbies: Lobbies, hasTables: boolean) {
    this.#hasTables = hasTables;
    this.#context = context;
    this.#lobbies = lobbies;
    lobbies.on("presence", ({ lobby, userId, presence }) => {
      if (presence === "left") this.#dropIntent(userId, lobby);
      // Only its own channel: a lobby from a private one must not become reachable from wherever a member sits.
      const { channelId } = lobby.origin;
      const isFromThere = lobby.members.get(userId)?.peer?.identity.origin.channelId === channelId;
      if (lobby.lingers && channelId !== null && isFromThere) this.#claimChannel(lobby, channelId, userId);
    });
    lobbies.on("end", ({ lobby }) => {
      for (const userId of lobby.members.keys()) this.#dropIntent(userId, lobby);
    });
  }

  /** Notes a click on Join, or the use of a browser link. */
  intend(user: User, lobbyId: string): void {
    this.#note(user, { lobbyId });
  }

  /** Notes the code in an Activity link, unless a click is pending. */
  followLink(user: User, code: string): void {
    if (this.#intentOf(user.id) !== undefined) return;
    this.#note(user, { code });
  }

  intendedName(userId: string): string | undefined {
    return this.#intentOf(userId)?.name;
  }

  /** Opens a lobby that belongs to a channel. */
  open(owner: User, place: Place, gameId: GameId): Lobby {
    const lobby = this.#lobbies.create({
      owner,
      origin: place,
      capacity: this.#context.limits.discordCapacity,
      // Its channel may be private, so only `/lobbies`, which knows who may see what, lists it.
      visibility: "private",
      locked: false,
      lingers: true,
      metadata: this.#hasTables ? { [TABLE_KEY]: JSON.stringify(newTable(gameId)) } : {},
    });
    this.#claimChannel(lobby, place.channelId, owner.id);
    return lobby;
  }

  /** Seats a newly connected peer in the lobby that it was pointed to, if any. */
  arrive(peer: Peer): void {
    const { identity, userId } = peer;
    const minted =
      identity.via === "backend" && identity.lobbyId !== null ? { lobbyId: identity.lobbyId } : undefined;
    const target = this.#intentOf(userId)?.target ?? minted;
    this.#intents.delete(userId);
    const { lobby, role } = target
      ? this.#intended(identity, target)
      : { lobby: this.#heldSeat(identity) ?? this.#channelLobby(identity) };
    if (lobby !== undefined) this.enter(peer, lobby, role);
  }

  enter(peer: Peer, lobby: Lobby, role?: Role): void {
    this.#lobbies.join(lobby, peer, { role });
    peer.send({ type: "launch", lobbyId: lobby.id });
  }

  sweep(): void {
    for (const userId of this.#intents.keys()) if (!this.#intentOf(userId)) this.#intents.delete(userId);
  }

  #note(user: User, target: Intent["target"]): void {
    this.#intents.set(user.id, { target, name: user.name, expiresAt: this.#context.clock.now() + INTENT_MS });
  }

  /** A click that was pushed to a socket stays noted, until the user has been in its lobby and gone. */
  #dropIntent(userId: string, lobby: Lobby): void {
    const target = this.#intents.get(userId)?.target;
    if (target && "lobbyId" in target && target.lobbyId === lobby.id) this.#intents.delete(userId);
  }

  /** Throws when the lobby has gone, unless there is a seat to fall back on. */
  #intended(identity: Identity, target: Intent["target"]): { lobby: Lobby; role?: Role } {
    const { directory } = this.#lobbies;
    try {
      if ("lobbyId" in target) return { lobby: directory.require(target.lobbyId), role: "player" };
      return directory.byCode(target.code, { userId: identity.user.id, isGuest: false });
    } catch (error) {
      const held = this.#heldSeat(identity);
      if (held === undefined) throw error;
      return { lobby: held };
    }
  }

  #intentOf(userId: string): Intent | undefined {
    const intent = this.#intents.get(userId);
    return intent !== undefined && intent.expiresAt > this.#context.clock.now() ? intent : undefined;
  }

  /** The seat that the user sat in last. In Discord, only one that was taken from the same channel. */
  #heldSeat({ user, via, origin }: Identity): Lobby | undefined {
    const lastUsed = (lobby: Lobby): number => lobby.members.get(user.id)?.changedAt ?? 0;
    return this.#lobbies.directory
      .ofUser(user.id)
      .filter((lobby) => via !== "activity" || lobby.members.get(user.id)?.channelId === origin.channelId)
      .sort((a, b) => lastUsed(a) - lastUsed(b))
      .at(-1);
  }

  #channelLobby({ user, via, origin: { guildId, channelId } }: Identity): Lobby | undefined {
    if (via !== "activity" || channelId === null) return undefined;
    return (
      this.#lobbies.directory.byChannel(channelId) ?? this.open(user, { guildId, channelId }, DEFAULT_GAME)
    );
  }

  /** A channel goes on leading to its lobby for as long as other people are playing there. */
  #claimChannel(lobby: Lobby, channelId: string, userId: string): void {
    const current = this.#lobbies.directory.byChannel(channelId);
    const isTaken = current !== undefined && connectedMembers(current).some(({ user }) => user.id !== userId);
    if (!isTaken) this.#lobbies.bindChannel(lobby, channelId);
  }
}
