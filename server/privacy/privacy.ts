import { DAY_MS } from "../../shared/clock.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { PrivacyApi } from "../../shared/privacy.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { Downloads } from "../downloads/downloads.ts";
import type { GameNightRequests } from "../game-night/requests.ts";
import { SOMEONE } from "../game-night/roster.ts";
import { scopeOf } from "../identity.ts";
import type { Launches } from "../launch/launches.ts";
import type { Relay } from "../relay/relay.ts";
import type { Saves } from "../saves/saves.ts";
import type { Storage } from "../store/storage.ts";
import { erasePerson, eraseScope, lapsedGuests, signOut } from "./erasure.ts";
import { Installs } from "./installs.ts";
import { Scopes } from "./scopes.ts";

/** How long the data of a place without the bot outlasts its last play. */
const IDLE_MS = 365 * DAY_MS;

interface PrivacyParts {
  readonly context: Context;
  readonly games: Games;
  readonly storage: Storage;
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly launches: Launches;
  readonly downloads: Downloads;
  readonly gameNights: GameNightRequests;
  readonly saves: Saves;
  readonly publicUrl: string;
}

/** Forgets people when they ask, and guests and Discord servers some time after they have gone. */
export class Privacy implements PrivacyApi {
  readonly pageUrl: string;
  readonly #parts: PrivacyParts;
  readonly #installs: Installs;
  readonly #scopes: Scopes;
  readonly #letGo: Procedure<string, void>;

  constructor(parts: PrivacyParts) {
    this.pageUrl = `${parts.publicUrl}/privacy`;
    this.#parts = parts;
    this.#installs = new Installs(parts.storage.db);
    this.#scopes = new Scopes(parts.storage.db, parts.context.clock);
    parts.relay.lobbies.on("presence", ({ lobby, userId }) => {
      const peer = lobby.members.get(userId)?.peer;
      if (peer) for (const { origin } of [lobby, peer.identity]) this.#scopes.notePlay(origin);
    });
    this.#letGo = parts.cluster.define("forget person", (userId) => this.#letGoOf(userId));
  }

  /** The sign-in goes late, so that a guest can try again. Whatever used it meanwhile goes in the second pass. */
  async forget(userId: string): Promise<void> {
    await this.#erase(userId);
    const { storage, gameNights } = this.#parts;
    await signOut(storage.db, userId);
    await this.#erase(userId);
    await storage.compact({ hasErased: true, isIdle: gameNights.runningMatches === 0 });
  }

  async forgetLapsedGuests(): Promise<void> {
    const { context, storage } = this.#parts;
    const now = context.clock.now();
    for (;;) {
      const userIds = await lapsedGuests(storage.db, now);
      if (userIds.length === 0) return;
      for (const userId of userIds) {
        await erasePerson(storage.db, this.#parts.games, userId, now);
        await signOut(storage.db, userId);
      }
    }
  }

  async noteServers(guildIds: readonly string[], isAll: boolean): Promise<void> {
    const known = new Set(await this.#installs.present());
    await this.#installs.notePresent(guildIds.filter((id) => !known.delete(id)));
    for (const guildId of isAll ? known : []) await this.noteRemoval(guildId);
  }

  noteRemoval(guildId: string): Promise<void> {
    return this.#installs.noteLeft(guildId, this.#parts.context.clock.now());
  }

  /** Those that the bot left `daysSinceRemoval` ago, and those without it where nobody has played for a year. */
  async forgetServers(daysSinceRemoval: number): Promise<void> {
    const { context, storage } = this.#parts;
    const now = context.clock.now();
    const left = await this.#installs.leftBy(now - daysSinceRemoval * DAY_MS);
    const idle = await this.#scopes.idleSince(now - IDLE_MS);
    for (const scope of [...left.map((guildId) => scopeOf({ guildId, channelId: null })), ...idle])
      await eraseScope(storage.db, scope);
  }

  /** Memory first, on every node, or it would write them back. */
  async #erase(userId: string): Promise<void> {
    const { context, storage, cluster, relay, launches, downloads } = this.#parts;
    await relay.router.reachLobbiesOf(userId);
    await Promise.all([launches.forget(userId), downloads.forget(userId), relay.invitations.forget(userId)]);
    await Promise.all(cluster.nodes.map((node) => this.#letGo.at(node, userId)));
    await erasePerson(storage.db, this.#parts.games, userId, context.clock.now());
  }

  async #letGoOf(userId: string): Promise<void> {
    const { relay, gameNights, saves } = this.#parts;
    const { lobbies, sessions } = relay;
    for (const { transport } of sessions.peersOf(userId)) transport.refuse("unauthorized");
    for (const lobby of lobbies.directory.ofUser(userId)) lobbies.leave(lobby, userId);
    for (const lobby of lobbies.directory.all())
      if (lobby.owner.id === userId) lobbies.edit(lobby, { owner: { ...SOMEONE, avatar: null } });
    await gameNights.forget(userId);
    await saves.flush();
    await lobbies.changeTracker.confirm(null);
  }
}
