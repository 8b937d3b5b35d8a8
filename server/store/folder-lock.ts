import { join } from "node:path";
import Database from "libsql";

export const LOCK_FILE = "moulin.lock";
/** Of two processes that start together, one has to wait for the other to back off. */
const CONTEST_MS = 100;

/**
 * Keeps other processes out of a folder until the returned function is called. The lock is an open transaction
 * on an empty SQLite file, so every system drops it when the process dies, and it needs no room on the disk.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, LOCK_FILE));
  try {
    lock.exec(`pragma busy_timeout = ${CONTEST_MS}; pragma journal_mode = memory; begin exclusive`);
  } catch (error) {
    lock.close();
    if ((error as { code?: unknown }).code !== "SQLITE_BUSY") throw error;
    throw new Error("another Moulin process is using this folder. Stop that one first");
  }
  return (): void => {
    if (lock.open) lock.close();
  };
}
