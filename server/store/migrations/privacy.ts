import { type Kysely, sql } from "kysely";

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

/** A guest's data now goes with their row in `credentials`, so those whose sign-in has lapsed get one that opens nothing. */
async function anchorGuests(db: Kysely<unknown>): Promise<void> {
  const keptUntil = sql.lit(Date.now() + 21 * 24 * 3_600_000);
  await db.schema.createIndex("credentials_by_user").on("credentials").column("user_id").execute();
  await sql`insert into credentials (secret_hash, purpose, via, user_id, user_name, expires_at)
    select user_id, 'token', 'guest', user_id, '', ${keptUntil}
    from (select user_id from sitters union select user_id from saves union select user_id from daily_runs) as seen
    where user_id like 'guest-%' and user_id not in (select user_id from credentials)`.execute(db);
  await sql`update credentials set expires_at = ${keptUntil} where via = 'guest' and expires_at < ${keptUntil}`.execute(
    db,
  );
  await db.schema.dropIndex("sitters_by_age").execute();
  await db.schema.alterTable("sitters").dropColumn("guest_seated_at").execute();
  await db.schema.dropIndex("saves_by_expiry").execute();
  await db.schema.alterTable("saves").dropColumn("expires_at").execute();
  await sql`delete from sitters where match_id not in (select match_id from match_logs union select match_id from results)`.execute(
    db,
  );
}

/** Migration 0013. The year of each place that has data starts now. */
export async function expireGuestsAndScopes(db: Kysely<unknown>): Promise<void> {
  await anchorGuests(db);
  await db.schema
    .createTable("scopes")
    .addColumn("scope", "text", (column) => column.notNull().primaryKey())
    .addColumn("played_at", "bigint", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("scopes_by_age").on("scopes").column("played_at").execute();
  await db.schema.createIndex("results_by_channel").on("results").column("channel_id").execute();
  await sql`insert into scopes (scope, played_at) select scope, ${sql.lit(Date.now())} from (
      select coalesce('guild ' || guild_id, 'channel ' || channel_id, 'outside') as scope from results
      union select shelf from published union select scope from daily_runs union select scope from record_players
    ) as used where scope <> 'outside'`.execute(db);
}
