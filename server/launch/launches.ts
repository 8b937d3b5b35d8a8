import { isDailyLobby } from "../../shared/daily.ts";
import { gameNightOf, isSeated, isUnderWay } from "../../shared/game-night/state.ts";
import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";
import type { Role, User } from "../../shared/protocol/lobby.ts";
import type { Procedure } from "../cluster/cluster.ts";
import { ReplicatedMap, type ReplicatedMapParts } from "../cluster/replicated-map.ts";
import { type Identity, isDesktop } from "../identity.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { Relay } from "../relay/relay.ts";
import type { Seat } from "../relay/router.ts";
import type { Channels } from "./channels.ts";
import { DesktopJoins } from "./desktop-joins.ts";

/** Long enough to read Discord's consent dialog. */
const INTENT_MS = 3 * 60_000;
/** A page that opens later than this after a click was opened by something else. */
const OPENING_MS = 30_000;

interface Intent {
  /** The id from a click or a browser link, or the code from an Activity link. Null from the App Launcher. */
  readonly target: Target | null;
  /** Where a click's launch should open, and the instance in which Discord said that it did. */
  readonly channelId?: string;
  readonly instanceId?: string;
  readonly name: string;
  readonly expiresAt: number;
}

/** With no `role`, the user plays. */
type Target = { readonly lobbyId: string; readonly role?: Role } | { readonly code: string };

/** How a page of the Activity came to be open. */
export interface Launch {
  readonly channelId: string;
  readonly instanceId: string;
  /** The lobby code in the link that opened it. */
  readonly code: string | null;
  readonly openedAt: number;
}

interface Destination {
  readonly lobbyId: string | undefined;
  readonly role?: Role;
}

interface LobbyUse {
  readonly isDaily: boolean;
  readonly hasGameNight: boolean;
  readonly isPlaying: boolean;
}

const isRefusal = (error: unknown, ...codes: ErrorCode[]): boolean =>
  error instanceof RelayError && codes.includes(error.code);

const madeAt = ({ expiresAt }: Intent): number => expiresAt - INTENT_MS;

/** Whether the user has chosen this seat since then, or has gone on playing a match in it. */
function isSeatNewer(lobby: Lobby, { userId, since }: { userId: string; since: number }): boolean {
  const member = lobby.members.get(userId);
  if (member === undefined) return false;
  const night = gameNightOf(lobby);
  const wasHere = member.peer !== null || member.changedAt > since;
  return member.enteredAt > since || (wasHere && night !== null && isUnderWay(night));
}

/** A launch carries no data, so this works out which lobby each arrival was meant for. The newest intent wins. */
export class Launches {
  readonly desktop: DesktopJoins;
  readonly #replication: ReplicatedMapParts;
  readonly #relay: Relay;
  readonly #channels: Channels;
  /** By user id. */
  readonly #intents: ReplicatedMap<Intent>;
  readonly #push: Procedure<{ userId: string; lobbyId: string; role: Role }, void>;
  readonly #isConnected: Procedure<string, boolean>;
  readonly #isSeatNewer: (lobbyId: string, args: { userId: string; since: number }) => Promise<boolean>;

  readonly #useOf: (lobbyId: string, userId: string) => Promise<LobbyUse>;

  constructor(replication: ReplicatedMapParts, relay: Relay, channels: Channels) {
    this.desktop = new DesktopJoins(replication, relay);
    this.#replication = replication;
    this.#relay = relay;
    this.#channels = channels;
    this.#intents = new ReplicatedMap(replication, "intents 1");
    this.#push = replication.cluster.define("push launch", async ({ userId, lobbyId, role }) => {
      const peer = this.#pageOf(userId);
      if (!peer?.transport.isOpen) return;
      await this.#enter(peer, lobbyId, role).catch((error: unknown) => {
        // The socket was opened somewhere with other settings. The launch that follows is from the click's channel.
        if (!isRefusal(error, "channel-not-allowed", "game-turned-off")) throw error;
      });
    });
    this.#isConnected = replication.cluster.define("is connected", (id) => this.#pageOf(id) !== undefined);
    this.#isSeatNewer = relay.router.define("is seat newer", isSeatNewer);
    this.#useOf = relay.router.define("use of lobby", (lobby, userId: string) => ({
      isDaily: isDailyLobby(lobby.metadata),
      hasGameNight: lobby.gameNight !== null,
      isPlaying: gameNightOf(lobby)?.matches.some((match) => isSeated(match, userId)) ?? false,
    }));
    relay.lobbies.on("presence", ({ lobby, userId, presence }) => {
      if (presence === "left") this.#dropIntent(userId, lobby);
    });
    relay.lobbies.on("end", ({ lobby }) => {
      for (const userId of lobby.members.keys()) this.#dropIntent(userId, lobby);
    });
  }

  async load(): Promise<void> {
    await Promise.all([this.#intents.load(), this.#channels.redirects.load(), this.desktop.clicks.load()]);
  }

  /** Notes a click that launches in this channel, or with no channel the use of a browser link. */
  intend(user: User, target: Target | null, channelId?: string): Promise<void> {
    return this.#note(user, { target, channelId });
  }

  async noteInstance(userId: string, instanceId: string): Promise<void> {
    const intent = this.#intents.get(userId);
    if (intent?.channelId !== undefined) await this.#intents.set(userId, { ...intent, instanceId });
  }

  /** A user who is connected was moved to the lobby when they clicked. */
  async isStillExpected(userId: string): Promise<boolean> {
    const isConnected = (await this.#isConnected.everywhere(userId)).includes(true);
    return !isConnected && this.#intents.get(userId) !== undefined;
  }

  /** Moves the user to the lobby now, if they are connected to any node. */
  async push(userId: string, lobbyId: string, role: Role): Promise<void> {
    await this.#push.everywhere({ userId, lobbyId, role });
  }

  /** At a sign-in from the Activity: the launch replaces any older intent, unless that is what caused it. */
  async noteLaunch(user: User, launch: Launch): Promise<void> {
    const intent = this.#intents.get(user.id);
    if (intent !== undefined && madeAt(intent) > launch.openedAt) return;
    if (launch.code !== null) await this.#note(user, { target: { code: launch.code } });
    else if (intent !== undefined && !this.#hasCaused(intent, launch)) await this.#intents.set(user.id, null);
  }

  expectsInstance(instanceId: string): boolean {
    return this.#intents.all().some((intent) => intent.instanceId === instanceId);
  }

  intendedName(userId: string): string | undefined {
    return this.#intents.get(userId)?.name;
  }

  /** Seats a newly connected peer in the lobby that it was pointed to, if any. In one that is full, they watch. */
  async arrive(peer: Peer): Promise<void> {
    const { identity, userId } = peer;
    const minted =
      identity.via === "backend" && identity.lobbyId !== null ? { lobbyId: identity.lobbyId } : undefined;
    if (isDesktop(identity)) return this.desktop.arrive(peer, minted?.lobbyId);
    const target = this.#intents.get(userId)?.target ?? minted;
    void this.#intents.set(userId, null);
    const { lobbyId, role }: Destination = target
      ? await this.#intended(identity, target)
      : { lobbyId: (await this.#keptSeat(identity)) ?? (await this.#channelLobby(identity)) };
    if (lobbyId === undefined) return;
    await this.#keepOtherSeats(peer, lobbyId);
    await this.#enter(peer, lobbyId, role).catch(async (error: unknown) => {
      // A developer's own game may know nothing of spectators.
      if (!isRefusal(error, "lobby-full") || !(await this.#useOf(lobbyId, userId)).hasGameNight) throw error;
      return this.#enter(peer, lobbyId, "spectator");
    });
  }

  async forget(userId: string): Promise<void> {
    await Promise.all([this.#intents.set(userId, null), this.desktop.clicks.set(userId, null)]);
  }

  sweep(): void {
    this.#intents.sweep();
    this.#channels.redirects.sweep();
    this.desktop.clicks.sweep();
  }

  /** The user's socket on this node, unless it is a desktop game's, which a launch leaves alone. */
  #pageOf(userId: string): Peer | undefined {
    const peer = this.#relay.sessions.socketOf(userId);
    return peer && !isDesktop(peer.identity) ? peer : undefined;
  }

  /** The Activity cannot play what the same user's desktop game was playing, so it is not given those seats. */
  async #seatsOf({ user, via }: Identity): Promise<Seat[]> {
    const isActivity = via === "activity" || via === "link";
    return (await this.#relay.router.seatsOf(user.id)).filter((seat) => !(isActivity && seat.isDesktop));
  }

  async #enter(peer: Peer, lobbyId: string, role?: Role): Promise<void> {
    await this.#relay.admission.enter(peer, lobbyId, { role });
    peer.send({ type: "launch", lobbyId });
  }

  /**
   * A new page also gets the seats that its user would be sorry to lose: one in a running match, so that it can ask
   * before leaving, and the one that they come back to after the daily maze.
   */
  async #keepOtherSeats(peer: Peer, targetId: string): Promise<void> {
    const { admission } = this.#relay;
    const others = (await this.#seatsOf(peer.identity))
      .filter(({ lobbyId }) => lobbyId !== targetId)
      .sort((a, b) => a.enteredAt - b.enteredAt);
    if (others.length === 0) return;
    const { isDaily } = await this.#useOf(targetId, peer.userId);
    for (const [index, { lobbyId }] of others.entries()) {
      const isHome = isDaily && index === others.length - 1;
      await this.#useOf(lobbyId, peer.userId)
        .then(({ isPlaying }) => (isPlaying || isHome ? admission.enter(peer, lobbyId, {}) : undefined))
        // It has ended meanwhile.
        .catch(() => {});
    }
  }

  #hasCaused(intent: Intent, { channelId, instanceId, openedAt }: Launch): boolean {
    const redirect = this.#channels.redirects.get(channelId);
    const isInvitedSince =
      redirect?.isInvite && redirect.madeAt > madeAt(intent) && redirect.madeAt <= openedAt;
    const isSoonAfter = openedAt - madeAt(intent) < OPENING_MS;
    return (
      isSoonAfter && !isInvitedSince && (intent.channelId === channelId || intent.instanceId === instanceId)
    );
  }

  #note(user: User, wish: Pick<Intent, "target" | "channelId">): Promise<void> {
    return this.#intents.set(user.id, {
      ...wish,
      name: user.name,
      expiresAt: this.#replication.clock.now() + INTENT_MS,
    });
  }

  /** A click that was pushed to a socket stays noted, until the user has been in its lobby and gone. */
  #dropIntent(userId: string, lobby: Lobby): void {
    const target = this.#intents.get(userId)?.target;
    if (target && "lobbyId" in target && target.lobbyId === lobby.id) void this.#intents.set(userId, null);
  }

  /** Throws when the lobby has gone, unless there is a seat to fall back on. */
  async #intended(identity: Identity, target: Target): Promise<Destination> {
    const { router } = this.#relay;
    try {
      if ("code" in target)
        return await router.byCode(target.code, { userId: identity.user.id, isGuest: false });
      await router.nodeOf(target.lobbyId);
      return { lobbyId: target.lobbyId, role: target.role ?? "player" };
    } catch (error) {
      const lobbyId = await this.#heldSeat(identity);
      if (lobbyId === undefined) throw error;
      return { lobbyId };
    }
  }

  /** The seat that the user sat in last. In Discord, only one that was taken from the same channel. */
  async #heldSeat(identity: Identity): Promise<string | undefined> {
    const { via, origin } = identity;
    return (await this.#seatsOf(identity))
      .filter(({ channelId }) => via !== "activity" || channelId === origin.channelId)
      .sort((a, b) => a.enteredAt - b.enteredAt)
      .at(-1)?.lobbyId;
  }

  /** A held seat, unless its channel has since been made to lead elsewhere. */
  async #keptSeat(identity: Identity): Promise<string | undefined> {
    const { user, via, origin } = identity;
    const lobbyId = await this.#heldSeat(identity);
    const redirect = via === "activity" ? this.#channels.redirects.get(origin.channelId ?? "") : undefined;
    if (lobbyId === undefined || redirect === undefined || redirect.lobbyId === lobbyId) return lobbyId;
    if ((await this.#relay.router.locate(redirect.lobbyId)) === undefined) return lobbyId;
    return (await this.#isSeatNewer(lobbyId, { userId: user.id, since: redirect.madeAt }))
      ? lobbyId
      : undefined;
  }

  async #channelLobby({ user, via, origin: { guildId, channelId } }: Identity): Promise<string | undefined> {
    if (via !== "activity" || channelId === null) return undefined;
    return this.#channels.lobbyOf({ guildId, channelId }, user);
  }
}
