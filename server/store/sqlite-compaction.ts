// `secure_delete` zeroes a deleted row, and `auto_vacuum` gives its pages back. Copies are left in the write-ahead log
// until it is truncated, and rarely in the slack of a page, until the file is rewritten.
import { sql } from "kysely";
import { Queue } from "../queue.ts";
import type { Database } from "./schema.ts";
import type { Compaction, Storage } from "./storage.ts";

/** The `user_version` of a file from which nobody has been erased since it was last rewritten. */
const CLEAN = 1;
/** Up to this size, a rewrite is too brief for a running match to notice. */
const SMALL_BYTES = 16 * 1024 * 1024;
/** Rewrites take at most this share of the time, however many people ask to be forgotten. */
const TIME_SHARE = 0.05;
const QUICK_MS = 50;

async function pragma(db: Database, name: string): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db);
  return rows[0]?.[name] ?? 0;
}

export function compactor(db: Database): Storage["compact"] {
  const queue = new Queue();
  let nextRewriteAtMs = 0;

  async function rewrite(): Promise<void> {
    const startedAtMs = performance.now();
    // It takes effect with the rewrite, which every new file is owed.
    await sql`pragma auto_vacuum = full`.execute(db);
    await sql`vacuum`.execute(db);
    await sql`pragma user_version = ${sql.lit(CLEAN)}`.execute(db);
    const tookMs = performance.now() - startedAtMs;
    nextRewriteAtMs = tookMs < QUICK_MS ? 0 : startedAtMs + tookMs / TIME_SHARE;
  }

  async function compact({ hasErased, isIdle }: Compaction): Promise<void> {
    if (hasErased) await sql`pragma user_version = 0`.execute(db);
    const bytes = (await pragma(db, "page_count")) * (await pragma(db, "page_size"));
    const isOwed = (await pragma(db, "user_version")) !== CLEAN;
    if (isOwed && (isIdle || bytes <= SMALL_BYTES) && performance.now() >= nextRewriteAtMs) await rewrite();
    // A backup that is under way keeps this from finishing, and the next one does it.
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
  }

  return (occasion) => queue.run(() => compact(occasion));
}
