import { randomBytes } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import { readSqlite } from "./sqlite.ts";

/** Beside the file, since a rename is whole only within one file system. */
export const partialName = (file: string): string => `${file}.${randomBytes(4).toString("hex")}.partial`;

export async function syncFile(path: string, flags = "r+"): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and has no need to.
  if (process.platform !== "win32") await syncFile(folder, "r");
}

/** Copies a database as it is at one moment, without holding up its writer. `target` is whole or untouched. */
export async function copySqlite(
  source: string,
  target: string,
  partial: string = partialName(target),
): Promise<void> {
  const handle = await open(partial, "wx", 0o600);
  try {
    await readSqlite(source, (db) => sql`vacuum into ${partial}`.execute(db))
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, target);
    await syncFolder(dirname(target));
  } finally {
    await rm(partial, { force: true });
    await rm(`${partial}-journal`, { force: true });
  }
}
