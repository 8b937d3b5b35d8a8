import type { Kysely } from "kysely";

export async function createPrivacyTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("sitters")
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("guest_seated_at", "bigint")
    .addPrimaryKeyConstraint("sitters_key", ["user_id", "match_id"])
    .execute();
  await schema.createIndex("sitters_by_match").on("sitters").column("match_id").execute();
  await schema.createIndex("sitters_by_age").on("sitters").column("guest_seated_at").execute();
  await schema.createIndex("results_by_guild").on("results").column("guild_id").execute();
  await schema
    .createTable("installs")
    .addColumn("guild_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("left_at", "bigint")
    .execute();
}
