// A released migration is never edited: every change to the schema is a new entry.

import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from "kysely";
import { storeFilesOnce } from "./files-once.ts";
import { storeGameNights } from "./game-nights.ts";
import { createGuildSettings } from "./guild-settings.ts";
import { createPrivacyTables, expireGuestsAndScopes } from "./privacy.ts";
import { createRecordNames, createRecords } from "./records.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const ofLobby = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("lobbies.id").onDelete("cascade");

function tableWithUser(database: Kysely<unknown>, name: string): CreateTableBuilder<string, "user_id"> {
  return database.schema
    .createTable(name)
    .addColumn("user_id", "text", required)
    .addColumn("user_name", "text", required)
    .addColumn("user_avatar", "text");
}

async function createFirstTables(database: Kysely<unknown>): Promise<void> {
  await tableWithUser(database, "lobbies")
    .addColumn("id", "text", key)
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("spectator_code", "text", (column) => column.notNull().unique())
    .addColumn("banned_ids", "text", required)
    .addColumn("capacity", "integer", required)
    .addColumn("locked", "integer", required)
    .addColumn("visibility", "text", required)
    .addColumn("lingers", "integer", required)
    .addColumn("guild_id", "text")
    .addColumn("channel_id", "text")
    .addColumn("metadata", "text", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await tableWithUser(database, "members")
    .addColumn("lobby_id", "text", ofLobby)
    .addColumn("channel_id", "text")
    .addColumn("metadata", "text", required)
    .addColumn("role", "text", required)
    .addColumn("position", "integer", required)
    .addPrimaryKeyConstraint("members_key", ["lobby_id", "user_id"])
    .execute();
  await database.schema
    .createTable("channels")
    .addColumn("channel_id", "text", key)
    .addColumn("lobby_id", "text", ofLobby)
    .execute();
  await database.schema.createIndex("channels_by_lobby").on("channels").column("lobby_id").execute();
  await tableWithUser(database, "credentials")
    .addColumn("secret_hash", "text", key)
    .addColumn("purpose", "text", required)
    .addColumn("via", "text", required)
    .addColumn("guild_id", "text")
    .addColumn("channel_id", "text")
    .addColumn("lobby_id", "text")
    .addColumn("expires_at", "bigint", required)
    .execute();
  await database.schema.createIndex("credentials_by_expiry").on("credentials").column("expires_at").execute();
  await database.schema
    .createTable("cards")
    .addColumn("message_id", "text", key)
    .addColumn("note", "text", required)
    .execute();
}

async function createFilesAndSaves(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("files")
    .addColumn("lobby_id", "text", (column) => ofLobby(column).primaryKey())
    .addColumn("content", "text", required)
    .execute();
  await database.schema
    .createTable("saves")
    .addColumn("user_id", "text", required)
    .addColumn("game_id", "text", required)
    .addColumn("expires_at", "bigint")
    .addColumn("summary", "text", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("saves_key", ["user_id", "game_id"])
    .execute();
  await database.schema.createIndex("saves_by_expiry").on("saves").column("expires_at").execute();
}

async function createLibrary(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("published")
    .addColumn("id", "text", key)
    .addColumn("shelf", "text", required)
    .addColumn("game_id", "text", required)
    .addColumn("author_id", "text", required)
    .addColumn("author_name", "text", required)
    .addColumn("name", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("published_at", "bigint", required)
    .addColumn("bytes", "integer", required)
    .addColumn("content", "text", required)
    .addUniqueConstraint("published_versions", ["shelf", "game_id", "author_id", "name", "version"])
    .execute();
  await database.schema.createIndex("published_by_author").on("published").column("author_id").execute();
}

async function createMatchLogs(database: Kysely<unknown>): Promise<void> {
  const tableOfMatches = (name: string): CreateTableBuilder<string, "match_id"> =>
    database.schema
      .createTable(name)
      .addColumn("match_id", "text", key)
      .addColumn("version", "integer", required)
      .addColumn("lobby_id", "text", required)
      .addColumn("guild_id", "text")
      .addColumn("channel_id", "text")
      .addColumn("roster", "text", required);
  await tableOfMatches("match_logs")
    .addColumn("setup", "text", required)
    .addColumn("started_at", "bigint", required)
    .addColumn("ended_at", "bigint")
    .execute();
  await database.schema.createIndex("match_logs_by_end").on("match_logs").column("ended_at").execute();
  const ofLog = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references("match_logs.match_id").onDelete("cascade");
  await database.schema
    .createTable("match_pages")
    .addColumn("match_id", "text", ofLog)
    .addColumn("position", "integer", required)
    .addColumn("last_step", "integer", required)
    .addColumn("entries", "text", required)
    .addPrimaryKeyConstraint("match_pages_key", ["match_id", "position"])
    .execute();
  await database.schema
    .createTable("checkpoints")
    .addColumn("match_id", "text", (column) => ofLog(column).primaryKey())
    .addColumn("content", "text", required)
    .execute();
  await tableOfMatches("results")
    .addColumn("game_id", "text", required)
    .addColumn("options", "text", required)
    .addColumn("result", "text", required)
    .addColumn("ended_at", "bigint", required)
    .execute();
}

async function createCluster(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("nodes")
    .addColumn("id", "text", key)
    .addColumn("slot", "integer", (column) => column.notNull().unique())
    .addColumn("url", "text", required)
    .addColumn("secret", "text", required)
    .addColumn("started_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  await database.schema
    .createTable("duties")
    .addColumn("name", "text", key)
    .addColumn("node_id", "text", (column) => column.notNull().references("nodes.id").onDelete("cascade"))
    .execute();
  await database.schema
    .alterTable("lobbies")
    .addColumn("node_id", "text", (column) => column.references("nodes.id").onDelete("set null"))
    .execute();
  await database.schema.createIndex("lobbies_by_node").on("lobbies").column("node_id").execute();
  await database.schema.alterTable("members").addColumn("mailbox", "text").execute();
  await database.schema.createIndex("members_by_user").on("members").column("user_id").execute();
  await database.schema
    .createTable("notices")
    .addColumn("board", "text", required)
    .addColumn("key", "text", required)
    .addColumn("content", "text", required)
    .addColumn("expires_at", "bigint", required)
    .addPrimaryKeyConstraint("notices_key", ["board", "key"])
    .execute();
}

async function createDaily(database: Kysely<unknown>): Promise<void> {
  const tableOfDays = (name: string): CreateTableBuilder<string, "scope" | "day"> =>
    database.schema
      .createTable(name)
      .addColumn("scope", "text", required)
      .addColumn("day", "integer", required);
  await tableOfDays("daily_mazes")
    .addColumn("version", "integer", required)
    .addColumn("setup", "text", required)
    .addPrimaryKeyConstraint("daily_mazes_key", ["scope", "day"])
    .execute();
  await tableOfDays("daily_runs")
    .addColumn("user_id", "text", required)
    .addColumn("user_name", "text", required)
    .addColumn("started_at", "bigint", required)
    .addColumn("time_ms", "integer")
    .addPrimaryKeyConstraint("daily_runs_key", ["scope", "day", "user_id"])
    .execute();
  await database.schema
    .createIndex("daily_runs_by_user")
    .on("daily_runs")
    .columns(["user_id", "scope", "day"])
    .execute();
  await tableOfDays("daily_ghosts")
    .addColumn("user_id", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("entries", "text", required)
    .addPrimaryKeyConstraint("daily_ghosts_key", ["scope", "day", "user_id"])
    .addForeignKeyConstraint(
      "daily_ghosts_run",
      ["scope", "day", "user_id"],
      "daily_runs",
      ["scope", "day", "user_id"],
      (constraint) => constraint.onDelete("cascade"),
    )
    .execute();
  await database.schema.createIndex("daily_ghosts_by_user").on("daily_ghosts").column("user_id").execute();
}

async function indexReplays(database: Kysely<unknown>): Promise<void> {
  for (const column of ["lobby_id", "guild_id", "channel_id"])
    await database.schema
      .createIndex(`match_logs_by_${column}`)
      .on("match_logs")
      .columns([column, "ended_at"])
      .execute();
}

async function markListedLogs(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .alterTable("match_logs")
    .addColumn("is_listed", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}

async function markAwaitedOwners(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .alterTable("lobbies")
    .addColumn("awaits_owner", "integer", (column) => column.notNull().defaultTo(1))
    .execute();
}

async function createDailyMarks({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("daily_marks")
    .addColumn("day", "integer", required)
    .addColumn("mark", "text", required)
    .addPrimaryKeyConstraint("daily_marks_key", ["day", "mark"])
    .execute();
  await schema.alterTable("daily_runs").addColumn("pending_in", "text").execute();
}

async function markDesktopLobbies({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("lobbies")
    .addColumn("is_desktop", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}

export const migrations: Record<string, Migration> = {
  "0001-first-tables": { up: createFirstTables },
  "0002-files-and-saves": { up: createFilesAndSaves },
  "0003-library": { up: createLibrary },
  "0004-match-logs": { up: createMatchLogs },
  "0005-cluster": { up: createCluster },
  "0006-records": { up: createRecords },
  "0007-daily": { up: createDaily },
  "0008-replays": { up: indexReplays },
  "0009-privacy": { up: createPrivacyTables },
  "0010-listed-logs": { up: markListedLogs },
  "0011-awaited-owners": { up: markAwaitedOwners },
  "0012-files-once": { up: storeFilesOnce },
  "0013-guests-and-scopes": { up: expireGuestsAndScopes },
  "0014-record-names": { up: createRecordNames },
  "0015-daily-marks": { up: createDailyMarks },
  "0016-game-nights": { up: storeGameNights },
  "0017-guild-settings": { up: createGuildSettings },
  "0018-desktop-lobbies": { up: markDesktopLobbies },
};
