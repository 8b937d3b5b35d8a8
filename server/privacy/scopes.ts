import { sql } from "kysely";
import type { Clock } from "../../shared/clock.ts";
import { type Origin, scopeOf } from "../identity.ts";
import type { Database } from "../store/schema.ts";

/** When each Discord server and direct message was last played in. */
export class Scopes {
  readonly #db: Database;
  readonly #clock: Clock;
  /** Since the last look for idle ones. */
  readonly #noted = new Set<string>();

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  /** Waits for nothing. After a failure, the next to come in tries again. */
  notePlay(origin: Origin): void {
    const scope = scopeOf(origin);
    if ((origin.guildId ?? origin.channelId) === null || this.#noted.has(scope)) return;
    this.#noted.add(scope);
    const played = { played_at: this.#clock.now() };
    this.#db
      .insertInto("scopes")
      .values({ scope, ...played })
      .onConflict((conflict) => conflict.column("scope").doUpdateSet(played))
      .execute()
      .catch(() => this.#noted.delete(scope));
  }

  /** Without the servers that still have the bot. */
  async idleSince(time: number): Promise<string[]> {
    this.#noted.clear();
    const rows = await this.#db
      .selectFrom("scopes")
      .select("scope")
      .where("played_at", "<=", time)
      .where(sql<boolean>`scope not in (select 'guild ' || guild_id from installs where left_at is null)`)
      .execute();
    return rows.map(({ scope }) => scope);
  }
}
