// Kysely's own migrator takes a lock that outlives its process behind a connection pooler, and mistakes another
// application's table of migrations for its own.
import { SqliteAdapter, sql } from "kysely";
import { migrations } from "./migrations/index.ts";
import type { Database } from "./schema.ts";

/** Kysely's name, which SQLite files have, and so do the PostgreSQL databases that 0.1.0 made. */
const COMMON_LEDGER = "kysely_migration";
const OWN_LEDGER = "moulin_migration";
/** Any number that nothing else uses for an advisory lock. */
const MIGRATION_LOCK = 0x6f756c696e73;

export class NewerDatabase extends Error {
  constructor() {
    super("a newer version of Moulin wrote it");
  }
}

interface ChangeTracker {
  readonly table: string;
  readonly applied: readonly string[];
}

const isSqlite = (db: Database): boolean => db.getExecutor().adapter instanceof SqliteAdapter;

/** Looks before it reads, because a statement that fails is reported as a fault. */
async function namesIn(db: Database, table: string): Promise<string[]> {
  const lookUp = isSqlite(db)
    ? sql`select 1 from sqlite_master where name = ${table}`
    : sql`select 1 where has_table_privilege(to_regclass(${table}), 'select')`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(table)}`.execute(db);
  return rows.map(({ name }) => name);
}

/** Throws if the database is ahead of this version. */
async function readLedger(db: Database): Promise<ChangeTracker> {
  const common = await namesIn(db, COMMON_LEDGER);
  const isOurs = isSqlite(db) || common.includes("0001-first-tables");
  const changeTracker = isOurs
    ? { table: COMMON_LEDGER, applied: common }
    : { table: OWN_LEDGER, applied: await namesIn(db, OWN_LEDGER) };
  if (changeTracker.applied.some((name) => !Object.hasOwn(migrations, name))) throw new NewerDatabase();
  return changeTracker;
}

/** Whether Moulin has ever made its tables here. Only reads, and throws if the database is ahead of this version. */
export async function hasTables(db: Database): Promise<boolean> {
  return (await readLedger(db)).applied.length > 0;
}

/** Only reads. Throws if the database is ahead of this version. */
export async function needsMigrating(db: Database): Promise<boolean> {
  return (await readLedger(db)).applied.length < Object.keys(migrations).length;
}

/** Applies all that is missing. Call it in a transaction, so that a failure leaves no trace. */
export async function migrate(transaction: Database): Promise<void> {
  if (!isSqlite(transaction)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
  const { table, applied } = await readLedger(transaction);
  const changeTracker = sql.table(table);
  if (applied.length === 0)
    await sql`create table if not exists ${changeTracker} (name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(
      transaction,
    );
  for (const [name, { up }] of Object.entries(migrations)) {
    if (applied.includes(name)) continue;
    await up(transaction);
    await sql`insert into ${changeTracker} values (${name}, ${new Date().toISOString()})`.execute(
      transaction,
    );
  }
}
