import type { Role, User } from "../../shared/protocol/lobby.ts";
import { Board, type BoardParts } from "../cluster/board.ts";
import type { Procedure } from "../cluster/cluster.ts";
import type { Identity } from "../identity/identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { Relay } from "../relay/relay.ts";
import type { Channels } from "./channels.ts";

/** Long enough to read Discord's consent dialog. */
const INTENT_MS = 3 * 60_000;

interface Intent {
  /** The id from a click or a browser link, or the code from an Activity link. */
  readonly target: { readonly lobbyId: string } | { readonly code: string };
  readonly name: string;
  readonly expiresAt: number;
}

interface Destination {
  readonly lobbyId: string | undefined;
  readonly role?: Role;
}

/** A launch carries no data, so this works out which lobby each arrival was meant for. */
export class Launches {
  readonly #boards: BoardParts;
  readonly #relay: Relay;
  readonly #channels: Channels;
  /** By user id. */
  readonly #intents: Board<Intent>;
  readonly #push: Procedure<{ userId: string; lobbyId: string }, void>;

  constructor(boards: BoardParts, relay: Relay, channels: Channels) {
    this.#boards = boards;
    this.#relay = relay;
    this.#channels = channels;
    this.#intents = new Board(boards, "intents 1");
    this.#push = boards.cluster.define("push launch", async ({ userId, lobbyId }) => {
      const peer = relay.sessions.socketOf(userId);
      if (peer?.line.isOpen) await this.#enter(peer, lobbyId, "player");
    });
    relay.lobbies.on("presence", ({ lobby, userId, presence }) => {
      if (presence === "left") this.#dropIntent(userId, lobby);
    });
    relay.lobbies.on("end", ({ lobby }) => {
      for (const userId of lobby.members.keys()) this.#dropIntent(userId, lobby);
    });
  }

  load(): Promise<void> {
    return this.#intents.load();
  }

  /** Notes a click on Join, or the use of a browser link. */
  intend(user: User, lobbyId: string): Promise<void> {
    return this.#note(user, { lobbyId });
  }

  /** Moves the user to the lobby now, if they are connected to any node. */
  async push(userId: string, lobbyId: string): Promise<void> {
    await this.#push.everywhere({ userId, lobbyId });
  }

  /** Notes the code in an Activity link, unless a click is pending. */
  async followLink(user: User, code: string): Promise<void> {
    if (this.#intents.get(user.id) === undefined) await this.#note(user, { code });
  }

  intendedName(userId: string): string | undefined {
    return this.#intents.get(userId)?.name;
  }

  /** Seats a newly connected peer in the lobby that it was pointed to, if any. */
  async arrive(peer: Peer): Promise<void> {
    const { identity, userId } = peer;
    const minted =
      identity.via === "backend" && identity.lobbyId !== null ? { lobbyId: identity.lobbyId } : undefined;
    const target = this.#intents.get(userId)?.target ?? minted;
    void this.#intents.set(userId, null);
    const { lobbyId, role }: Destination = target
      ? await this.#intended(identity, target)
      : { lobbyId: (await this.#heldSeat(identity)) ?? (await this.#channelLobby(identity)) };
    if (lobbyId !== undefined) await this.#enter(peer, lobbyId, role);
  }

  forget(userId: string): Promise<void> {
    return this.#intents.set(userId, null);
  }

  sweep(): void {
    this.#intents.sweep();
  }

  async #enter(peer: Peer, lobbyId: string, role?: Role): Promise<void> {
    await this.#relay.doors.enter(peer, lobbyId, { role });
    peer.send({ type: "launch", lobbyId });
  }

  #note(user: User, target: Intent["target"]): Promise<void> {
    return this.#intents.set(user.id, {
      target,
      name: user.name,
      expiresAt: this.#boards.clock.now() + INTENT_MS,
    });
  }

  /** A click that was pushed to a socket stays noted, until the user has been in its lobby and gone. */
  #dropIntent(userId: string, lobby: Lobby): void {
    const target = this.#intents.get(userId)?.target;
    if (target && "lobbyId" in target && target.lobbyId === lobby.id) void this.#intents.set(userId, null);
  }

  /** Throws when the lobby has gone, unless there is a seat to fall back on. */
  async #intended(identity: Identity, target: Intent["target"]): Promise<Destination> {
    const { finder } = this.#relay;
    try {
      if ("code" in target)
        return await finder.byCode(target.code, { userId: identity.user.id, isGuest: false });
      await finder.nodeOf(target.lobbyId);
      return { lobbyId: target.lobbyId, role: "player" };
    } catch (error) {
      const lobbyId = await this.#heldSeat(identity);
      if (lobbyId === undefined) throw error;
      return { lobbyId };
    }
  }

  /** The seat that the user sat in last. In Discord, only one that was taken from the same channel. */
  async #heldSeat({ user, via, origin }: Identity): Promise<string | undefined> {
    return (await this.#relay.finder.seatsOf(user.id))
      .filter(({ channelId }) => via !== "activity" || channelId === origin.channelId)
      .sort((a, b) => a.changedAt - b.changedAt)
      .at(-1)?.lobbyId;
  }

  async #channelLobby({ user, via, origin: { guildId, channelId } }: Identity): Promise<string | undefined> {
    if (via !== "activity" || channelId === null) return undefined;
    return this.#channels.lobbyOf({ guildId, channelId }, user);
  }
}
