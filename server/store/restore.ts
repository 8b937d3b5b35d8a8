import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { copySqlite, partialName, syncFile, syncFolder } from "./backup.ts";
import { lockFolder } from "./folder-lock.ts";
import { hasTables } from "./migrate.ts";
import { checkIntegrity, readSqlite, sqliteFile } from "./sqlite.ts";

/** Byte for byte and with its log, since it may be too damaged to open. Resolves to the copy. */
async function keep(dataDir: string): Promise<string> {
  const file = sqliteFile(dataDir);
  const day = new Date().toISOString().slice(0, 10);
  const folder = await mkdtemp(join(dataDir, `before-restore-${day}-`));
  for (const part of [file, `${file}-wal`].filter((each) => existsSync(each))) {
    const copy = join(folder, basename(part));
    await copyFile(part, copy, constants.COPYFILE_FICLONE);
    await syncFile(copy);
  }
  await syncFolder(folder);
  await syncFolder(dataDir);
  return sqliteFile(folder);
}

/** Puts a backup in place, whole or not at all. Resolves to where the former database is kept, if there was one. */
export async function restoreSqlite(backup: string, dataDir: string): Promise<string | null> {
  await readSqlite(backup, async (db) => {
    await checkIntegrity(db);
    if (!(await hasTables(db))) throw new Error("it is not one of Moulin's databases");
  });
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataDir);
  const file = sqliteFile(dataDir);
  const ready = partialName(file);
  try {
    await copySqlite(backup, ready);
    const kept = existsSync(file) ? await keep(dataDir) : null;
    // SQLite would play the former database's log onto the backup.
    for (const ending of ["-wal", "-shm", "-journal"]) await rm(file + ending, { force: true });
    await rename(ready, file);
    await syncFolder(dataDir);
    return kept;
  } finally {
    await rm(ready, { force: true });
    unlock();
  }
}
