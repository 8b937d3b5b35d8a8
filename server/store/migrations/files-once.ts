import { createHash } from "node:crypto";
import { type Kysely, sql } from "kysely";

/** A row may hold a megabyte. */
const PAGE_ROWS = 20;

async function moveFilesOut(db: Kysely<unknown>): Promise<void> {
  for (let after = ""; ; ) {
    const { rows } = await sql<{ match_id: string; setup: string }>`
      select match_id, setup from match_logs where match_id > ${after} and setup like '%"file":%'
      order by match_id limit ${PAGE_ROWS}`.execute(db);
    if (rows.length === 0) return;
    for (const row of rows) {
      after = row.match_id;
      const { file, ...setup } = JSON.parse(row.setup);
      if (file === undefined) continue;
      const hash = createHash("sha256").update(file).digest("hex");
      await sql`insert into match_files (hash, bytes, used_at, content)
        values (${hash}, ${Buffer.byteLength(file)}, 0, ${file}) on conflict do nothing`.execute(db);
      await sql`update match_logs set setup = ${JSON.stringify(setup)}, file_hash = ${hash}
        where match_id = ${after}`.execute(db);
    }
  }
}

/** Migration 0012. */
export async function storeFilesOnce(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable("match_files")
    .addColumn("hash", "text", (column) => column.notNull().primaryKey())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("used_at", "bigint", (column) => column.notNull())
    .addColumn("content", "text", (column) => column.notNull())
    .execute();
  // Those of matches that were cut short, which have no replay.
  await sql`delete from match_logs where ended_at is not null
    and not exists (select 1 from results where results.match_id = match_logs.match_id)`.execute(db);
  const logs = schema.alterTable("match_logs");
  await logs.addColumn("file_hash", "text").execute();
  await logs.addColumn("started_by", "text").execute();
  await logs.addColumn("bytes", "integer", (column) => column.notNull().defaultTo(0)).execute();
  await moveFilesOut(db);
  await schema.createIndex("match_logs_by_file").on("match_logs").column("file_hash").execute();
  await schema
    .createIndex("match_logs_by_starter")
    .on("match_logs")
    .columns(["started_by", "bytes", "file_hash"])
    .execute();
}
