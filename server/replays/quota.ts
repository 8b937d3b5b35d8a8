import { type RawBuilder, sql } from "kysely";
import type { Context } from "../context.ts";
import { originOfScope, scopeOf } from "../identity.ts";
import type { JournalStore, MatchHead } from "../matches/journal-store.ts";
import { Queue } from "../queue.ts";
import { type Database, isFrom } from "../store/schema.ts";

const PAGE = 200;
/** Longer than a match's first write can be on its way. */
const FILE_KEPT_MS = 30_000;

type Condition = RawBuilder<boolean>;

const isStartedBy = (userId: string | null): Condition =>
  userId === null ? sql`started_by is null` : sql`started_by = ${userId}`;

/** Keeps the replays of each user, of each server and of the host within their limits. Whoever has most loses their oldest. */
export class ReplayQuota {
  readonly #context: Context;
  readonly #db: Database;
  readonly #journals: JournalStore;
  readonly #queue = new Queue();
  readonly #grownScopes = new Set<string>();

  constructor(context: Context, db: Database, journals: JournalStore) {
    this.#context = context;
    this.#db = db;
    this.#journals = journals;
  }

  /** Call once a match's result is stored. */
  noteStored({ id, origin, startedBy }: MatchHead): Promise<void> {
    this.#grownScopes.add(scopeOf(origin));
    if (startedBy === null) return Promise.resolve();
    return this.#queue.run(() =>
      this.#trim(isStartedBy(startedBy), this.#context.limits.replayBytesPerUser, id),
    );
  }

  /** The larger sums cost more, so they are only taken now and then. */
  purge(): Promise<void> {
    const { replayBytesPerServer, replayBytes } = this.#context.limits;
    const scopes = [...this.#grownScopes];
    this.#grownScopes.clear();
    return this.#queue.run(async () => {
      for (const scope of scopes) await this.#trim(isFrom(originOfScope(scope)), replayBytesPerServer);
      if (scopes.length > 0) await this.#trim(sql`1 = 1`, replayBytes);
      await this.#removeUnusedFiles();
    });
  }

  async #trim(logs: Condition, limitBytes: number, keptId = ""): Promise<void> {
    for (;;) {
      const excess = (await this.#bytesOf(logs)) - limitBytes;
      const matchIds = excess > 0 ? await this.#oldestOfLargest(logs, excess, keptId) : [];
      if (matchIds.length === 0) return;
      await this.#db.transaction().execute(async (transaction) => {
        for (const table of ["sitters", "results", "match_logs"] as const)
          await transaction.deleteFrom(table).where("match_id", "in", matchIds).execute();
      });
      await this.#removeUnusedFiles();
    }
  }

  async #removeUnusedFiles(): Promise<void> {
    const since = this.#context.clock.now() - FILE_KEPT_MS;
    await this.#db.executeQuery(this.#journals.removeFilesUnusedSince(since).compile());
  }

  /** A file counts once, however many of the logs have it. */
  async #bytesOf(logs: Condition): Promise<number> {
    const { rows } = await sql<{ total: number }>`select
      (select coalesce(sum(bytes), 0) from match_logs where ${logs}) +
      (select coalesce(sum(bytes), 0) from match_files where hash in (select file_hash from match_logs where ${logs}))
      as total`.execute(this.#db);
    return Number(rows[0]?.total);
  }

  async #oldestOfLargest(logs: Condition, excessBytes: number, keptId: string): Promise<string[]> {
    const size = sql<number>`match_logs.bytes + coalesce(match_files.bytes, 0)`;
    const ended = this.#db
      .selectFrom("match_logs")
      .leftJoin("match_files", "hash", "file_hash")
      .where(logs)
      .where("ended_at", "is not", null)
      .where("match_id", "!=", keptId);
    const largest = await ended
      .select("started_by")
      .groupBy("started_by")
      .orderBy(sql`sum(${size})`, "desc")
      .limit(1)
      .executeTakeFirst();
    if (largest === undefined) return [];
    const oldest = await ended
      .select(["match_id", size.as("size")])
      .where(isStartedBy(largest.started_by))
      .orderBy("ended_at")
      .limit(PAGE)
      .execute();
    let left = excessBytes;
    return oldest.flatMap(({ match_id, size: bytes }) => {
      const isNeeded = left > 0;
      left -= bytes;
      return isNeeded ? match_id : [];
    });
  }
}
