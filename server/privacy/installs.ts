import { inGroups } from "../store/groups.ts";
import type { Database } from "../store/schema.ts";

/** The Discord servers that the bot is in, and when it left the others. */
export class Installs {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async notePresent(guildIds: readonly string[]): Promise<void> {
    for (const group of inGroups(guildIds)) {
      await this.#db
        .insertInto("installs")
        .values(group.map((id) => ({ guild_id: id, left_at: null })))
        .onConflict((conflict) => conflict.column("guild_id").doUpdateSet({ left_at: null }))
        .execute();
    }
  }

  async present(): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("installs")
      .select("guild_id")
      .where("left_at", "is", null)
      .execute();
    return rows.map((row) => row.guild_id);
  }

  async noteLeft(guildId: string, time: number): Promise<void> {
    await this.#db
      .insertInto("installs")
      .values({ guild_id: guildId, left_at: time })
      .onConflict((conflict) => conflict.column("guild_id").doUpdateSet({ left_at: time }))
      .execute();
  }

  async leftBy(time: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom("installs")
      .select("guild_id")
      .where("left_at", "<=", time)
      .execute();
    return rows.map((row) => row.guild_id);
  }
}
