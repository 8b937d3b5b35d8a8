import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Kysely, Migrator } from "kysely";
import { StartupError } from "../startup-error.ts";
import { migrations } from "./migrations.ts";
import type { Database, Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";

/** Opens the folder's database, creating or migrating it as needed. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const file = join(dataDir, "moulin.db");
  const db = new Kysely<Schema>({ dialect: sqliteDialect(file) });
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: async () => migrations },
    }).migrateToLatest();
    if (error !== undefined) throw error;
    return db;
  } catch (error) {
    await db.destroy();
    const cause = error instanceof Error ? error.message : String(error);
    const isNewer = cause.includes("corrupted migrations");
    throw new StartupError(`Cannot open ${file}: ${isNewer ? "a newer version of Moulin wrote it" : cause}.`);
  }
}
