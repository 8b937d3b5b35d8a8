import { type Compilable, type RawBuilder, sql } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import { userIdsOf } from "../../shared/matches/seating.ts";
import type { Sitter } from "../../shared/matches/table.ts";
import { LOG_VERSION } from "../../shared/netcode/match-log.ts";
import type { Checkpoint } from "../../shared/netcode/referee.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import type { Origin } from "../identity/identity.ts";
import { inGroups } from "./groups.ts";
import { type Database, type MatchColumns, originColumns, readOrigin } from "./schema.ts";

/** What is known of a match as it starts. */
export interface MatchHead {
  readonly id: string;
  readonly lobbyId: string;
  readonly origin: Origin;
  readonly setup: MatchSetup;
  /** Kept beside the log, so that a name can be erased. */
  readonly roster: readonly Sitter[];
  readonly startedAt: number;
}

/** A stretch of a log. It replaces the page that starts at the same position. */
export interface Page {
  readonly matchId: string;
  /** The index, in the whole log, of the first of `entries`. */
  readonly position: number;
  readonly lastStep: number;
  readonly entries: readonly number[];
}

/** What records need to know of a match, and its log does not say. */
export interface Remarks {
  readonly fileName?: string;
  /** It went on from a saved game, which keeps no trace of an undo. */
  readonly isResumed?: boolean;
  /** How often each seat's person has paused it. */
  readonly pauses?: readonly number[];
}

export interface StoredMatch {
  readonly remarks?: Remarks;
  readonly head: MatchHead;
  readonly lastStep: number;
  readonly entries: number[];
  readonly checkpoint: Checkpoint | null;
  readonly endedAt: number | null;
}

function matchColumns({ id, lobbyId, origin, roster }: MatchHead): MatchColumns {
  return {
    ...originColumns(origin),
    match_id: id,
    version: LOG_VERSION,
    lobby_id: lobbyId,
    roster: JSON.stringify(roster),
  };
}

/** True in SQL until the match's result is stored. */
export function isUnrecorded(matchId: string): RawBuilder<boolean> {
  return sql`not exists (select 1 from results where results.match_id = ${matchId})`;
}

/** Match logs and results. The methods that return statements leave them to the writer. */
export class JournalStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async find(matchId: string): Promise<StoredMatch | undefined> {
    const db = this.#db;
    const pages = await db
      .selectFrom("match_pages")
      .selectAll()
      .where("match_id", "=", matchId)
      .orderBy("position")
      .execute();
    const checkpoint = await db
      .selectFrom("checkpoints")
      .select("content")
      .where("match_id", "=", matchId)
      .executeTakeFirst();
    // Last, so that a log which is being removed is not found with its pages gone.
    const row = await db
      .selectFrom("match_logs")
      .selectAll()
      .where("match_id", "=", matchId)
      .executeTakeFirst();
    if (row?.version !== LOG_VERSION) return undefined;
    return {
      endedAt: row.ended_at,
      remarks: row.remarks === null ? undefined : JSON.parse(row.remarks),
      head: {
        id: matchId,
        lobbyId: row.lobby_id,
        origin: readOrigin(row),
        setup: JSON.parse(row.setup),
        roster: JSON.parse(row.roster),
        startedAt: row.started_at,
      },
      lastStep: pages.at(-1)?.last_step ?? 0,
      entries: pages.flatMap((page): number[] => JSON.parse(page.entries)),
      checkpoint: checkpoint ? JSON.parse(checkpoint.content) : null,
    };
  }

  /** Their results stay. */
  async removeLogsEndedBy(time: number): Promise<void> {
    const cutShort = this.#db
      .selectFrom("match_logs")
      .select("match_id")
      .where("ended_at", "<=", time)
      .where(sql<boolean>`not exists (select 1 from results where results.match_id = match_logs.match_id)`);
    await this.#db
      .deleteFrom("sitters")
      .where("match_id", "in", cutShort)
      .where("guest_seated_at", "is", null)
      .execute();
    await this.#db.deleteFrom("match_logs").where("ended_at", "<=", time).execute();
  }

  open(head: MatchHead): Compilable {
    return this.#db
      .insertInto("match_logs")
      .values({
        ...matchColumns(head),
        setup: JSON.stringify(head.setup),
        started_at: head.startedAt,
        is_listed: Number(head.setup.daily === undefined),
      })
      .onConflict((conflict) => conflict.doNothing());
  }

  /** Notes who is in a match's roster, so that they can be found and forgotten. */
  noteSitters({ id, roster, startedAt }: MatchHead): Compilable[] {
    const rows = userIdsOf(roster).map((userId) => ({
      user_id: userId,
      match_id: id,
      guest_seated_at: userId.startsWith(GUEST_PREFIX) ? startedAt : null,
    }));
    return inGroups(rows).map((group) =>
      this.#db
        .insertInto("sitters")
        .values(group)
        .onConflict((conflict) => conflict.doNothing()),
    );
  }

  savePages(pages: readonly Page[]): Compilable[] {
    const rows = pages.map(({ matchId, position, lastStep, entries }) => ({
      match_id: matchId,
      position,
      last_step: lastStep,
      entries: JSON.stringify(entries),
    }));
    return inGroups(rows).map((group) =>
      this.#db
        .insertInto("match_pages")
        .values(group)
        .onConflict((conflict) =>
          conflict.columns(["match_id", "position"]).doUpdateSet(({ ref }) => ({
            last_step: ref("excluded.last_step"),
            entries: ref("excluded.entries"),
          })),
        ),
    );
  }

  saveCheckpoints(checkpoints: readonly { matchId: string; checkpoint: Checkpoint }[]): Compilable[] {
    const rows = checkpoints.map(({ matchId, checkpoint }) => ({
      match_id: matchId,
      content: JSON.stringify(checkpoint),
    }));
    return inGroups(rows).map((group) =>
      this.#db
        .insertInto("checkpoints")
        .values(group)
        .onConflict((conflict) =>
          conflict.column("match_id").doUpdateSet(({ ref }) => ({ content: ref("excluded.content") })),
        ),
    );
  }

  saveRemarks(matchId: string, remarks: Remarks): Compilable {
    return this.#db
      .updateTable("match_logs")
      .set({ remarks: JSON.stringify(remarks) })
      .where("match_id", "=", matchId);
  }

  /** The whole log is then saved as its first page, so the other pages go. */
  end(matchId: string, endedAt: number): Compilable[] {
    const db = this.#db;
    return [
      this.markEnded(matchId, endedAt),
      db.deleteFrom("match_pages").where("match_id", "=", matchId).where("position", ">", 0),
      db.deleteFrom("checkpoints").where("match_id", "=", matchId),
    ];
  }

  markEnded(matchId: string, endedAt: number): Compilable {
    return this.#db
      .updateTable("match_logs")
      .set({ ended_at: endedAt })
      .where("match_id", "=", matchId)
      .where("ended_at", "is", null);
  }

  /** A match that is replayed to its end after a crash gets here again, and changes nothing. */
  saveResult(head: MatchHead, result: MatchResult, endedAt: number): Compilable {
    return this.#db
      .insertInto("results")
      .values({
        ...matchColumns(head),
        game_id: head.setup.gameId,
        options: JSON.stringify(head.setup.options),
        result: JSON.stringify(result),
        ended_at: endedAt,
      })
      .onConflict((conflict) => conflict.doNothing());
  }
}
