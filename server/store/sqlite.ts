import { existsSync, statSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { StartupError } from "../startup-error.ts";
import { causeOf, watchFaults } from "./faults.ts";
import { lockFolder } from "./folder-lock.ts";
import { migrate, NewerDatabase, needsMigrating } from "./migrate.ts";
import type { Database, Schema } from "./schema.ts";
import { compactor } from "./sqlite-compaction.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";
import type { Storage } from "./storage.ts";

/** The byte of the header that is 2 once a file has had a write-ahead log, and 1 in a backup. */
const JOURNAL_BYTE = 18;

export const sqliteFile = (dataDir: string): string => join(dataDir, "moulin.db");

/** SQLite would play the log of the database that a backup replaced onto the backup, and ruin it. */
async function refuseStrayLog(file: string): Promise<void> {
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return;
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, JOURNAL_BYTE).finally(() => handle.close());
  if (buffer[0] === 1)
    throw new Error(
      "it is a backup, and moulin.db-wal belongs to the database that it replaced. Move that away",
    );
}

/** Lends a connection that cannot change the file, and may be used beside a running server. */
export async function readSqlite<Result>(
  file: string,
  read: (db: Database) => Promise<Result>,
): Promise<Result> {
  await refuseStrayLog(file);
  const db = new Kysely<Schema>({ dialect: sqliteDialect({ file, readOnly: true }) });
  return read(db).finally(() => db.destroy());
}

export async function checkIntegrity(db: Database): Promise<void> {
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  const report = rows[0]?.quick_check;
  if (report !== "ok") throw new Error(`it is damaged (${report?.split("\n").at(-1)})`);
}

/** Merely closing a connection that may write would fold a newer version's log into its file. */
async function refuseNewer(db: Database): Promise<void> {
  await needsMigrating(db).catch((error: unknown) => {
    // A connection that may write recovers from the rest, or reports it.
    if (error instanceof NewerDatabase) throw error;
  });
}

export async function openSqlite(dataDir: string): Promise<Storage> {
  const file = sqliteFile(dataDir);
  const { log, recentFault } = watchFaults();
  const db = new Kysely<Schema>({ dialect: sqliteDialect({ file, readOnly: false }), log });
  let unlock = (): void => {};
  const close = (): Promise<void> => db.destroy().finally(unlock);
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    unlock = lockFolder(dataDir);
    if (existsSync(file)) await readSqlite(file, refuseNewer);
    if (await needsMigrating(db)) await db.transaction().execute(migrate);
    return { db, sharing: null, recentFault, compact: compactor(db), close };
  } catch (error) {
    await close();
    throw new StartupError(`Cannot open ${file}: ${causeOf(error)}.`);
  }
}
