import type { Database } from "./schema.ts";

/** What only a database that several nodes share has. */
export interface Sharing {
  /** A connection of its own, so that no crowd of queries delays the renewal of a lease. */
  readonly leaseDb: Database;
  /** This machine's address on its way to the database, which the other nodes can probably reach too. */
  readonly localAddress: string;
}

export interface Compaction {
  /** Someone has just been forgotten. */
  readonly hasErased: boolean;
  /** No match is running, so a long pause in writing would harm nobody. */
  readonly isIdle: boolean;
}

export interface Storage {
  readonly db: Database;
  /** Null on SQLite, which one process has to itself. */
  readonly sharing: Sharing | null;
  /** Why a statement on `db` failed in the last few seconds, if the disk or the connection was to blame. */
  recentFault(): string | null;
  /** Clears deleted rows out of the database's files, where that is ours to do. */
  compact(occasion: Compaction): Promise<void>;
  close(): Promise<void>;
}
