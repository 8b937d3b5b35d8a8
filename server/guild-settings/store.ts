import type { PostStore } from "../../shared/bot-api.ts";
import type { GuildSettings } from "../../shared/guild-settings.ts";
import { originOfScope, scopeOf } from "../identity.ts";
import type { Database } from "../store/schema.ts";

const SETTINGS_VERSION = 1;

const scopeOfGuild = (guildId: string): string => scopeOf({ guildId, channelId: null });

export class GuildSettingsStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** By guild id: every server's, or one's. */
  async read(guildId?: string): Promise<Map<string, GuildSettings>> {
    const all = this.#db.selectFrom("guild_settings").selectAll().where("version", "=", SETTINGS_VERSION);
    const rows = await (guildId === undefined
      ? all
      : all.where("scope", "=", scopeOfGuild(guildId))
    ).execute();
    return new Map(
      rows.map(({ scope, content }) => [originOfScope(scope).guildId ?? "", JSON.parse(content)]),
    );
  }

  async save(guildId: string, settings: GuildSettings): Promise<void> {
    const changing = { version: SETTINGS_VERSION, content: JSON.stringify(settings) };
    await this.#db
      .insertInto("guild_settings")
      .values({ scope: scopeOfGuild(guildId), ...changing })
      .onConflict((conflict) => conflict.column("scope").doUpdateSet(changing))
      .execute();
  }
}

export function postStore(db: Database): PostStore {
  return {
    async find(guildId: string, subject: string): Promise<string | undefined> {
      const query = db.selectFrom("guild_posts").select("note");
      return (
        await query.where(({ and }) => and({ scope: scopeOfGuild(guildId), subject })).executeTakeFirst()
      )?.note;
    },
    async save(guildId: string, subject: string, note: string): Promise<void> {
      await db
        .insertInto("guild_posts")
        .values({ scope: scopeOfGuild(guildId), subject, note })
        .onConflict((conflict) => conflict.columns(["scope", "subject"]).doUpdateSet({ note }))
        .execute();
    },
    async remove(guildId: string, subject: string): Promise<void> {
      await db
        .deleteFrom("guild_posts")
        .where(({ and }) => and({ scope: scopeOfGuild(guildId), subject }))
        .execute();
    },
  };
}

/**
 * Whether the user has sat in a match in one of these servers, or is signed in from one. The second is all that
 * there is for a developer's own game. Forgetting the user erases both.
 */
export async function hasPlayedIn(
  db: Database,
  userId: string,
  guildIds: readonly string[],
): Promise<boolean> {
  const seats = db.selectFrom("sitters").select("user_id").where("user_id", "=", userId).limit(1);
  const queries = [
    db
      .selectFrom("credentials")
      .select("user_id")
      .where(({ and }) => and({ user_id: userId, purpose: "token" }))
      .where("guild_id", "in", guildIds)
      .limit(1),
    seats
      .innerJoin("match_logs", "match_logs.match_id", "sitters.match_id")
      .where("guild_id", "in", guildIds),
    // A result outlasts its log.
    seats.innerJoin("results", "results.match_id", "sitters.match_id").where("guild_id", "in", guildIds),
  ];
  for (const query of queries) if ((await query.execute()).length > 0) return true;
  return false;
}
