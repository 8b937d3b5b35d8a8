import type { Kysely } from "kysely";

export async function createGuildSettings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("guild_settings")
    .addColumn("scope", "text", (column) => column.notNull().primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("content", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("guild_posts")
    .addColumn("scope", "text", (column) => column.notNull())
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("note", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("guild_posts_key", ["scope", "subject"])
    .execute();
  await schema.alterTable("daily_runs").addColumn("match_id", "text").execute();
}
