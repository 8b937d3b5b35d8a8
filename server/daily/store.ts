import { createHash } from "node:crypto";
import { type Compilable, type ExpressionBuilder, type ExpressionWrapper, type SqlBool, sql } from "kysely";
import type { MatchToDraw } from "../../shared/bot-api.ts";
import { type DailyRun, dayOf, type Ghost } from "../../shared/daily.ts";
import type { MatchSetup } from "../../shared/games/contract.ts";
import { LOG_VERSION } from "../../shared/netcode/match-log.ts";
import type { Database, Schema } from "../store/schema.ts";

const COURSE_VERSION = 1;
const LISTED_RUNS = 10;

/** What is the same for everyone on a day, even across an upgrade. */
export type Course = Pick<MatchSetup, "gameId" | "rulesVersion" | "seed" | "options">;

export interface ScopeDay {
  readonly scope: string;
  readonly day: number;
}

/** Names one person's first attempt. */
export interface Attempt extends ScopeDay {
  readonly userId: string;
}

type RunFilter = (
  builder: ExpressionBuilder<Schema, "daily_runs">,
) => ExpressionWrapper<Schema, "daily_runs", SqlBool>;

const onDay =
  ({ scope, day }: ScopeDay): RunFilter =>
  ({ and }) =>
    and({ scope, day });

const isAttempt =
  ({ scope, day, userId }: Attempt): RunFilter =>
  ({ and }) =>
    and({ scope, day, user_id: userId });

/** The day's seed is in it, so it says nothing once the day's course is gone. */
function markOf({ scope, userId }: Attempt, course: string): string {
  return createHash("sha256")
    .update(JSON.stringify([scope, course, userId]))
    .digest("hex");
}

/** Call before someone's runs are erased, so that today's maze, which they have seen, does not count for them again. */
export async function markFirstAttempts(db: Database, userId: string, now: number): Promise<void> {
  const day = dayOf(now);
  const seen = await db
    .selectFrom("daily_runs as run")
    .innerJoin("daily_mazes as maze", (join) =>
      join.onRef("maze.scope", "=", "run.scope").onRef("maze.day", "=", "run.day"),
    )
    .select(["run.scope", "setup"])
    .where("user_id", "=", userId)
    .where("run.day", "=", day)
    .execute();
  for (const { scope, setup } of seen)
    await db
      .insertInto("daily_marks")
      .values({ day, mark: markOf({ scope, day, userId }, setup) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Keys decide every race between nodes: the first row for a day's course, or for an attempt, is the one. */
export class DailyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The day's course, which is `candidate` if it had none. */
  async settleCourse({ scope, day }: ScopeDay, candidate: Course): Promise<Course> {
    await this.#db
      .insertInto("daily_mazes")
      .values({ scope, day, version: COURSE_VERSION, setup: JSON.stringify(candidate) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { setup } = await this.#db
      .selectFrom("daily_mazes")
      .select("setup")
      .where(({ and }) => and({ scope, day, version: COURSE_VERSION }))
      .executeTakeFirstOrThrow();
    return JSON.parse(setup);
  }

  /** Whether its runner has been forgotten since they made it. */
  async isMarked(attempt: Attempt): Promise<boolean> {
    const { scope, day } = attempt;
    const course = await this.#db
      .selectFrom("daily_mazes")
      .select("setup")
      .where(({ and }) => and({ scope, day }))
      .executeTakeFirst();
    if (course === undefined) return false;
    const marks = this.#db.selectFrom("daily_marks").select("day");
    return (
      (await marks.where(({ and }) => and({ day, mark: markOf(attempt, course.setup) })).execute()).length > 0
    );
  }

  /**
   * Resolves to whether this is the first. It is spent only by `confirm`: until then, the same lobby may claim it
   * again, and so may any other once that lobby has ended.
   */
  async claim(
    { scope, day, userId }: Attempt,
    name: string,
    startedAt: number,
    lobbyId: string,
  ): Promise<boolean> {
    const claimed = { user_name: name, started_at: startedAt, pending_in: lobbyId };
    const isFree = sql<boolean>`daily_runs.pending_in = ${lobbyId}
      or (daily_runs.pending_in is not null and not exists (select 1 from lobbies where id = daily_runs.pending_in))`;
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto("daily_runs")
      .values({ scope, day, user_id: userId, ...claimed })
      .onConflict((conflict) =>
        conflict.columns(["scope", "day", "user_id"]).doUpdateSet(claimed).where(isFree),
      )
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  confirm(attempt: Attempt): Compilable {
    return this.#db.updateTable("daily_runs").set({ pending_in: null }).where(isAttempt(attempt));
  }

  /** Like `keepGhost`, it does nothing the second time, or for someone who was erased meanwhile. */
  finish(attempt: Attempt, timeMs: number, matchId: string): Compilable {
    return this.#db
      .updateTable("daily_runs")
      .set({ time_ms: timeMs, match_id: matchId })
      .where(isAttempt(attempt))
      .where("time_ms", "is", null);
  }

  /** Every finisher's is kept, so that the next best takes over when someone is erased. */
  keepGhost(attempt: Attempt, entries: readonly number[]): Compilable {
    const values = [sql.lit(LOG_VERSION).as("version"), sql.val(JSON.stringify(entries)).as("entries")];
    return this.#db
      .insertInto("daily_ghosts")
      .columns(["scope", "day", "user_id", "version", "entries"])
      .expression(
        this.#db
          .selectFrom("daily_runs")
          .select(["scope", "day", "user_id", ...values])
          .where(isAttempt(attempt)),
      )
      .onConflict((conflict) => conflict.doNothing());
  }

  /** Undefined if it was never begun, and null if it was not finished. */
  async timeOf(attempt: Attempt): Promise<number | null | undefined> {
    const query = this.#db.selectFrom("daily_runs").select("time_ms").where(isAttempt(attempt));
    return (await query.where("pending_in", "is", null).executeTakeFirst())?.time_ms;
  }

  async fastest(when: ScopeDay): Promise<DailyRun[]> {
    const runs = await this.#db
      .selectFrom("daily_runs")
      .select(["user_id as userId", "user_name as name", "time_ms as timeMs"])
      .where(onDay(when))
      .where("time_ms", "is not", null)
      .orderBy("time_ms")
      .orderBy("started_at")
      .limit(LISTED_RUNS)
      .$narrowType<{ timeMs: number }>()
      .execute();
    return runs.map((run) => ({ ...run, place: 1 + runs.findIndex(({ timeMs }) => timeMs === run.timeMs) }));
  }

  async countFinishers(when: ScopeDay, fasterThanMs?: number): Promise<number> {
    const query = this.#db
      .selectFrom("daily_runs")
      .select(({ fn }) => fn.count("time_ms").as("total"))
      .where(onDay(when));
    const narrowed = fasterThanMs === undefined ? query : query.where("time_ms", "<", fasterThanMs);
    return Number((await narrowed.executeTakeFirstOrThrow()).total);
  }

  async finishedDays(scope: string, userId: string): Promise<number[]> {
    const rows = await this.#db
      .selectFrom("daily_runs")
      .select("day")
      .where(({ and }) => and({ scope, user_id: userId }))
      .where("time_ms", "is not", null)
      .orderBy("day")
      .execute();
    return rows.map(({ day }) => day);
  }

  /** Each earlier day on which anybody began a run, in rising order. */
  async daysBefore({ scope, day }: ScopeDay): Promise<{ day: number; hasFinisher: boolean }[]> {
    const rows = await this.#db
      .selectFrom("daily_runs")
      .select(({ fn }) => ["day", fn.count("time_ms").as("finishers")])
      .where("scope", "=", scope)
      .where("day", "<", day)
      .groupBy("day")
      .orderBy("day")
      .execute();
    return rows.map((row) => ({ day: row.day, hasFinisher: Number(row.finishers) > 0 }));
  }

  async matchOf(attempt: Attempt): Promise<MatchToDraw | null> {
    const row = await this.#db
      .selectFrom("results")
      .select(["match_id", "roster", "result"])
      .where("match_id", "in", this.#db.selectFrom("daily_runs").select("match_id").where(isAttempt(attempt)))
      .where("version", "=", LOG_VERSION)
      .executeTakeFirst();
    return row
      ? { matchId: row.match_id, roster: JSON.parse(row.roster), result: JSON.parse(row.result) }
      : null;
  }

  async bestGhost({ scope, day }: ScopeDay): Promise<Ghost | null> {
    const row = await this.#db
      .selectFrom("daily_runs as run")
      .innerJoin("daily_ghosts as ghost", (join) =>
        join
          .onRef("ghost.scope", "=", "run.scope")
          .onRef("ghost.day", "=", "run.day")
          .onRef("ghost.user_id", "=", "run.user_id"),
      )
      .select(["user_name as name", "time_ms as timeMs", "entries"])
      .where("run.scope", "=", scope)
      .where("run.day", "=", day)
      .where("version", "=", LOG_VERSION)
      .orderBy("time_ms")
      .orderBy("started_at")
      .limit(1)
      .$narrowType<{ timeMs: number }>()
      .executeTakeFirst();
    return row === undefined ? null : { ...row, entries: JSON.parse(row.entries) };
  }

  async removeMarksBefore(day: number): Promise<void> {
    await this.#db.deleteFrom("daily_marks").where("day", "<", day).execute();
  }

  /** The times stay, since streaks are made of them. */
  async removeCoursesBefore(day: number): Promise<void> {
    await this.#db.deleteFrom("daily_mazes").where("day", "<", day).execute();
    await this.#db.deleteFrom("daily_ghosts").where("day", "<", day).execute();
  }
}
