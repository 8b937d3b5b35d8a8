import { setImmediate as nextTurnOfLoop, setTimeout as sleep } from "node:timers/promises";
import type { Compilable, CompiledQuery } from "kysely";
import type { Logger } from "pino";
import { RelayError } from "../../shared/protocol/errors.ts";
import { causeOf, isRefusedData } from "./faults.ts";
import type { Database } from "./schema.ts";

const RETRY_MS = 500;
/** A transaction that takes longer than this counts as failing, and no match waits for it. */
const STALLED_MS = 2000;

/** Statements that bring the database up to date with memory. Running them twice must do no harm. */
export interface Change {
  readonly queries: readonly Compilable[];
  onStored?(): void;
  /** The database will never take it, and it has been dropped. */
  onRefused?(): void;
  /** Smaller changes to try one by one, before any is dropped. */
  split?(): readonly Change[];
}

/** Runs first in each transaction, and throws if this node may no longer write. */
export type Fence = (transaction: Database) => Promise<void>;

interface Batch {
  changes: Map<string, () => Change>;
  readonly refusedKeys: Set<string>;
  /** True once the database has taken every change that it does not refuse. */
  readonly stored: Promise<boolean>;
  settle(isStored: boolean): void;
}

type KeyedChange = readonly [key: string, change: Change];

function newBatch(): Batch {
  let settle: Batch["settle"] = () => {};
  const stored = new Promise<boolean>((resolve) => {
    settle = resolve;
  });
  return { changes: new Map(), refusedKeys: new Set(), stored, settle };
}

/**
 * Stores what a node runs. All that has changed is read from memory at one instant and written in one
 * transaction, so the database only ever holds a state that the node was really in. What fails is tried again.
 */
export class Writer {
  readonly #db: Database;
  readonly #log: Logger;
  readonly #fence: Fence;
  #next = newBatch();
  #running: (Batch & { readonly startedAtMs: number }) | null = null;
  #isDraining = false;
  #isClosed = false;
  #failure: string | null = null;

  constructor(db: Database, log: Logger, fence: Fence) {
    this.#db = db;
    this.#log = log;
    this.#fence = fence;
  }

  /** Null while writes go through. */
  get problem(): string | null {
    const isStalled = this.#running !== null && performance.now() - this.#running.startedAtMs > STALLED_MS;
    return this.#failure ?? (isStalled ? "a write is taking too long" : null);
  }

  /** `read` is called when the write starts. It takes the place, and the turn, of one that waits under its key. */
  put(key: string, read: () => Change): void {
    this.#next.changes.set(key, read);
    if (!this.#isDraining) void this.#drain();
  }

  isWriting(key: string): boolean {
    return this.#next.changes.has(key) || (this.#running?.changes.has(key) ?? false);
  }

  /** Resolves to whether all that was put so far, and is not refused, is stored at the next attempt. */
  async flush(): Promise<boolean> {
    if (this.#next.changes.size > 0) return !this.#isClosed && this.#next.stored;
    return this.#running?.stored ?? true;
  }

  /** For an answer that says that something is done. A refusal counts only under a key that is the asker's own. */
  async confirm(isOwn: (key: string) => boolean): Promise<void> {
    const batches = [this.#running, this.#next];
    if (!(await this.flush()))
      throw new RelayError("server-error", "The server could not store the change yet. It keeps trying.");
    if (batches.some((batch) => [...(batch?.refusedKeys ?? [])].some(isOwn)))
      throw new RelayError(
        "server-error",
        "The database refused the change. The server's log has the cause.",
      );
  }

  /** Like `flush`, for play, which must go on: it does not wait for a disk that is failing. */
  flushOrGiveUp(): Promise<boolean> {
    if (this.problem !== null) return Promise.resolve(false);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, STALLED_MS, false);
      void this.flush().then((isStored) => {
        clearTimeout(timer);
        resolve(isStored);
      });
    });
  }

  /** Resolves to true once all that was put so far is stored, however long that takes, or to false at the close. */
  async mended(): Promise<boolean> {
    while (!this.#isClosed) if (await this.flush()) return true;
    return false;
  }

  /** Drops whatever is not yet stored. */
  close(): void {
    this.#isClosed = true;
    this.#next.settle(false);
  }

  async #drain(): Promise<void> {
    this.#isDraining = true;
    while (this.#next.changes.size > 0) {
      await (this.#failure === null ? nextTurnOfLoop() : sleep(RETRY_MS));
      if (this.#isClosed) return;
      const batch = { ...this.#next, startedAtMs: performance.now() };
      this.#running = batch;
      this.#next = newBatch();
      const isStored = await this.#attempt(batch);
      this.#running = null;
      batch.settle(isStored);
    }
    this.#isDraining = false;
  }

  async #attempt({ changes, refusedKeys }: Batch): Promise<boolean> {
    try {
      await this.#commitAllThatFit(
        [...changes].map(([key, read]) => [key, read()]),
        refusedKeys,
      );
      if (this.#failure !== null) this.#log.info("Storage works again");
      this.#failure = null;
      return true;
    } catch (error) {
      if (this.#failure === null && !this.#isClosed)
        this.#log.error({ err: error }, "Could not store what has changed; trying again");
      this.#failure = causeOf(error);
      this.#next.changes = new Map([...changes, ...this.#next.changes]);
      return false;
    }
  }

  /** A change that the database will never take is dropped, or it would hold up every other for good. */
  async #commitAllThatFit(changes: readonly KeyedChange[], refusedKeys: Set<string>): Promise<void> {
    try {
      await this.#commit(changes.flatMap(([, { queries }]) => queries.map((query) => query.compile())));
      for (const [, change] of changes) change.onStored?.();
    } catch (error) {
      const [first, second] = changes;
      if (!isRefusedData(error) || first === undefined) throw error;
      if (second !== undefined) {
        const half = Math.ceil(changes.length / 2);
        await this.#commitAllThatFit(changes.slice(0, half), refusedKeys);
        return this.#commitAllThatFit(changes.slice(half), refusedKeys);
      }
      const [key, change] = first;
      this.#log.error({ err: error }, "The database refused a change");
      if (change.split)
        return this.#commitAllThatFit(
          change.split().map((part) => [key, part]),
          refusedKeys,
        );
      refusedKeys.add(key);
      change.onRefused?.();
    }
  }

  #commit(queries: readonly CompiledQuery[]): Promise<void> {
    return this.#db.transaction().execute(async (transaction) => {
      await this.#fence(transaction);
      for (const query of queries) await transaction.executeQuery(query);
    });
  }
}
