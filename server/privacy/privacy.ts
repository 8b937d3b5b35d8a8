import { DAY_MS } from "../../shared/clock.ts";
import type { PrivacyDesk } from "../../shared/privacy.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { Context } from "../context.ts";
import type { Downloads } from "../downloads/downloads.ts";
import type { Launches } from "../launch/launches.ts";
import { SOMEONE } from "../matches/anonymous.ts";
import type { Saves } from "../matches/saves.ts";
import type { Tables } from "../matches/tables.ts";
import type { Relay } from "../relay/relay.ts";
import type { Database } from "../store/schema.ts";
import { erasePerson, eraseServer, guestsSeatedBy, signOut } from "./erasure.ts";
import { Installs } from "./installs.ts";

interface PrivacyParts {
  readonly context: Context;
  readonly db: Database;
  readonly cluster: Cluster;
  readonly relay: Relay;
  readonly launches: Launches;
  readonly downloads: Downloads;
  readonly tables: Tables;
  readonly saves: Saves;
  readonly publicUrl: string;
}

/** Forgets people when they ask, and Discord servers some time after the bot has left them. */
export class Privacy implements PrivacyDesk {
  readonly pageUrl: string;
  readonly #parts: PrivacyParts;
  readonly #installs: Installs;
  readonly #letGo: Procedure<string, void>;

  constructor(parts: PrivacyParts) {
    this.pageUrl = `${parts.publicUrl}/privacy`;
    this.#parts = parts;
    this.#installs = new Installs(parts.db);
    this.#letGo = parts.cluster.define("forget person", (userId) => this.#letGoOf(userId));
  }

  /** The sign-in goes late, so that a guest can try again. Whatever used it meanwhile goes in the second pass. */
  async forget(userId: string): Promise<void> {
    await this.#erase(userId);
    await signOut(this.#parts.db, userId);
    await this.#erase(userId);
  }

  /** A guest cannot ask once their sign-in has lapsed, so they are forgotten when their maps would be. */
  async forgetLapsedGuests(): Promise<void> {
    const {
      context: { clock, limits },
      db,
    } = this.#parts;
    for (const userId of await guestsSeatedBy(db, clock.now() - limits.signInMs - limits.guestPublishedMs))
      await erasePerson(db, userId);
  }

  async noteServers(guildIds: readonly string[], isAll: boolean): Promise<void> {
    const known = new Set(await this.#installs.present());
    await this.#installs.notePresent(guildIds.filter((id) => !known.delete(id)));
    for (const guildId of isAll ? known : []) await this.noteRemoval(guildId);
  }

  noteRemoval(guildId: string): Promise<void> {
    return this.#installs.noteLeft(guildId, this.#parts.context.clock.now());
  }

  async forgetServersLeftFor(days: number): Promise<void> {
    const { context, db } = this.#parts;
    for (const guildId of await this.#installs.leftBy(context.clock.now() - days * DAY_MS))
      await eraseServer(db, guildId);
  }

  /** Memory first, on every node, or it would write them back. */
  async #erase(userId: string): Promise<void> {
    const { db, cluster, relay, launches, downloads } = this.#parts;
    await relay.finder.reachLobbiesOf(userId);
    await Promise.all([launches.forget(userId), downloads.forget(userId), relay.invitations.forget(userId)]);
    await Promise.all(cluster.nodes.map((node) => this.#letGo.at(node, userId)));
    await erasePerson(db, userId);
  }

  async #letGoOf(userId: string): Promise<void> {
    const { relay, tables, saves } = this.#parts;
    const { lobbies, sessions } = relay;
    for (const { line } of sessions.peersOf(userId)) line.refuse("unauthorized");
    for (const lobby of lobbies.directory.ofUser(userId)) lobbies.leave(lobby, userId);
    for (const lobby of lobbies.directory.all())
      if (lobby.owner.id === userId) lobbies.edit(lobby, { owner: { ...SOMEONE, avatar: null } });
    await tables.forget(userId);
    await saves.flush();
    await lobbies.ledger.confirm();
  }
}
