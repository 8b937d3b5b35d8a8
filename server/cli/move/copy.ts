// Tables and their order are read from the SQLite file itself, so that a new one cannot be left behind.
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { readNodes } from "../../cluster/node-store.ts";
import { copySqlite } from "../../store/backup.ts";
import { lockFolder } from "../../store/folder-lock.ts";
import { migrate, needsMigrating } from "../../store/migrate.ts";
import { withUpkeep } from "../../store/postgres.ts";
import { explain } from "../../store/postgres-url.ts";
import type { Database, Schema } from "../../store/schema.ts";
import { openSqlite, readSqlite, sqliteFile } from "../../store/sqlite.ts";

type Table = keyof Schema;
export type RowCounts = Partial<Record<Table, number>>;

/** A row may hold a megabyte. */
const PAGE_ROWS = 200;

export class TargetInUse extends Error {}

export class TargetHasData extends Error {
  readonly table: string;

  constructor(table: string) {
    super();
    this.table = table;
  }
}

/** Each table comes after those that it refers to. */
async function tablesOf(source: Database): Promise<Table[]> {
  const { rows } = await sql<{ name: Table; parent: Table | null }>`
    select name, "table" as parent from sqlite_master left join pragma_foreign_key_list(name)
    where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*'`.execute(source);
  const ordered = new Set<Table>();
  function add(table: Table): void {
    for (const { name, parent } of rows)
      if (name === table && parent !== null && parent !== table) add(parent);
    ordered.add(table);
  }
  for (const { name } of rows) add(name);
  return [...ordered];
}

async function count(db: Database, table: Table): Promise<number> {
  const { rows } = await sql<{ total: number }>`select count(*) as total from ${sql.table(table)}`.execute(
    db,
  );
  return rows[0]?.total ?? 0;
}

async function refuseUsed(target: Database, tables: readonly Table[]): Promise<void> {
  if ((await readNodes(target)).some(({ hasExpired }) => !hasExpired)) throw new TargetInUse();
  for (const table of tables) if ((await count(target, table)) > 0) throw new TargetHasData(table);
}

async function copyTable(source: Database, target: Database, table: Table): Promise<number> {
  for (let after = 0; ; ) {
    const { rows } = await sql<{ rowid: number } & Schema[Table]>`
      select rowid, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${PAGE_ROWS}`.execute(
      source,
    );
    const last = rows.at(-1);
    if (last === undefined) break;
    after = last.rowid;
    await target
      .insertInto(table)
      .values(rows.map(({ rowid: _, ...row }) => row))
      .execute();
  }
  const [expected, copied] = [await count(source, table), await count(target, table)];
  if (copied !== expected) throw new Error(`${table} has ${expected} rows, but ${copied} arrived`);
  return copied;
}

/** Leases belong to processes, and none outlives a move. A node that once tried the target may have left its own. */
const LEASES: readonly Table[] = ["nodes", "duties"];

async function copyAll(source: Database, databaseUrl: string): Promise<RowCounts> {
  const tables = await tablesOf(source);
  const lasting = tables.filter((table) => !LEASES.includes(table));
  return withUpkeep(databaseUrl, async (target) => {
    await migrate(target).catch((error: unknown) => Promise.reject(explain(error)));
    await sql`lock table ${sql.join(tables.map(sql.table))} in exclusive mode`.execute(target);
    await refuseUsed(target, lasting);
    await target.deleteFrom("nodes").execute();
    const counts: RowCounts = {};
    for (const table of tables) counts[table] = await copyTable(source, target, table);
    return counts;
  });
}

/** An older file stays as it is, for the version that wrote it. */
async function copyUpgraded(dataDir: string, databaseUrl: string): Promise<RowCounts> {
  const scratch = await mkdtemp(join(dataDir, "moving-"));
  try {
    await copySqlite(sqliteFile(dataDir), sqliteFile(scratch));
    const { db, close } = await openSqlite(scratch);
    return await copyAll(db, databaseUrl).finally(close);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Copies every row or none, and changes nothing in the folder's database. */
export async function moveToPostgres(dataDir: string, databaseUrl: string): Promise<RowCounts> {
  const unlock = lockFolder(dataDir);
  try {
    const file = sqliteFile(dataDir);
    if (await readSqlite(file, needsMigrating)) return await copyUpgraded(dataDir, databaseUrl);
    return await readSqlite(file, (source) => copyAll(source, databaseUrl));
  } finally {
    unlock();
  }
}
