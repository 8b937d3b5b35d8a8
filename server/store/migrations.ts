// A released migration is never edited: every change to the schema is a new entry.
import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from "kysely";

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

export const migrations: Record<string, Migration> = {
  "0001-first-tables": { up: createFirstTables },
  "0002-files-and-saves": { up: createFilesAndSaves },
  "0003-library": { up: createLibrary },
};
