import { Migrator, SqliteAdapter, sql } from "kysely";
import { migrations } from "./migrations.ts";
import type { Database } from "./schema.ts";

export class NewerDatabase extends Error {
  constructor() {
    super("a newer version of Moulin wrote it");
  }
}

/** Looks before it reads, because a statement that fails is reported as a fault. */
async function appliedMigrations(db: Database): Promise<string[]> {
  const lookUp =
    db.getExecutor().adapter instanceof SqliteAdapter
      ? sql`select 1 from sqlite_master where name = 'kysely_migration'`
      : sql`select 1 where to_regclass('kysely_migration') is not null`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Only reads. Throws if the database is ahead of this version. */
export async function needsMigrating(db: Database): Promise<boolean> {
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !Object.hasOwn(migrations, name))) throw new NewerDatabase();
  return applied.length < Object.keys(migrations).length;
}

/** All that is missing is applied in one transaction. */
export async function migrate(db: Database): Promise<void> {
  if (!(await needsMigrating(db))) return;
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error !== undefined) throw error;
}
