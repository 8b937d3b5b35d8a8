import { createHash } from "node:crypto";
import { type Compilable, type RawBuilder, sql } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import { type Player, userIdsOf } from "../../shared/games/players.ts";
import { LOG_VERSION, type LogValue } from "../../shared/netcode/match-log.ts";
import type { Checkpoint } from "../../shared/netcode/simulation.ts";
import type { Origin } from "../identity.ts";
import { inGroups } from "../store/groups.ts";
import { type Database, type MatchColumns, originColumns, readOrigin } from "../store/schema.ts";

/** What is known of a match as it starts. */
export interface MatchHead {
  readonly id: string;
  readonly lobbyId: string;
  readonly origin: Origin;
  readonly setup: MatchSetup;
  /** Kept beside the log, so that a name can be erased. */
  readonly roster: readonly Player[];
  readonly startedAt: number;
  /** The user whose share of the CPU and the disk it counts for. */
  readonly startedBy: string | null;
}

/** A stretch of a log. It replaces the page that starts at the same position. */
export interface Page {
  readonly matchId: string;
  /** The index, in the whole log, of the first of `entries`. */
  readonly position: number;
  readonly lastStep: number;
  readonly entries: readonly LogValue[];
}

/** What records need to know of a match, and its log does not say. */
export interface Remarks {
  readonly fileName?: string;
  /** It went on from a saved game that does not say whether a move was undone. */
  readonly isResumed?: boolean;
  /** It went on from a saved game in which one was. */
  readonly hadUndo?: boolean;
  /** As in its result. */
  readonly stoppedBy?: number | null;
  /** How often each seat's person has paused it. */
  readonly pauses?: readonly number[];
  /** It may hold the words of someone who has been forgotten, so its log goes when it ends. */
  readonly hasNoReplay?: true;
}

export interface StoredMatch {
  readonly remarks?: Remarks;
  readonly head: MatchHead;
  readonly lastStep: number;
  readonly entries: LogValue[];
  readonly checkpoint: Checkpoint | null;
  readonly endedAt: number | null;
}

/** What a match's rows and their indexes take, beside its events. */
const MATCH_BYTES = 2048;

export const hashOfFile = (text: string): string => createHash("sha256").update(text).digest("hex");

/** JSON in ASCII alone, since a replay is read in parts, and databases count characters otherwise than clients do. */
export function entriesText(entries: readonly LogValue[]): string {
  return JSON.stringify(entries).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The setup in a row of `match_logs`, with its file's `content` from `match_files`. */
export function readSetup({ setup, content }: { setup: string; content: string | null }): MatchSetup {
  return { ...JSON.parse(setup), ...(content !== null && { file: content }) };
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
      .leftJoin("match_files", "hash", "file_hash")
      .selectAll("match_logs")
      .select("content")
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
        setup: readSetup(row),
        roster: JSON.parse(row.roster),
        startedAt: row.started_at,
        startedBy: row.started_by,
      },
      lastStep: pages.at(-1)?.last_step ?? 0,
      entries: pages.flatMap((page): LogValue[] => JSON.parse(page.entries)),
      checkpoint: checkpoint ? JSON.parse(checkpoint.content) : null,
    };
  }

  /** Their results stay. */
  async removeLogsEndedBy(time: number): Promise<void> {
    await this.#db.deleteFrom("match_logs").where("ended_at", "<=", time).execute();
  }

  /** A file that a match has begun with since `time` stays, since that match's log may be on its way. */
  removeFilesUnusedSince(time: number, hash?: string): Compilable {
    const unused = this.#db
      .deleteFrom("match_files")
      .where("used_at", "<=", time)
      .where(sql<boolean>`not exists (select 1 from match_logs where file_hash = match_files.hash)`);
    return hash === undefined ? unused : unused.where("hash", "=", hash);
  }

  open(head: MatchHead): Compilable[] {
    const { file, ...setup } = head.setup;
    const hash = file === undefined ? null : hashOfFile(file);
    const log = this.#db
      .insertInto("match_logs")
      .values({
        ...matchColumns(head),
        setup: JSON.stringify(setup),
        file_hash: hash,
        started_at: head.startedAt,
        started_by: head.startedBy,
        bytes: 0,
        is_listed: Number(setup.daily === undefined),
      })
      .onConflict((conflict) => conflict.doNothing());
    if (file === undefined || hash === null) return [log, ...this.#notePlayers(head)];
    const stored = this.#db
      .insertInto("match_files")
      .values({ hash, bytes: Buffer.byteLength(file), used_at: head.startedAt, content: file })
      .onConflict((conflict) => conflict.column("hash").doUpdateSet({ used_at: head.startedAt }));
    return [stored, log, ...this.#notePlayers(head)];
  }

  /** For a match that has no result, and so no replay. */
  remove(matchId: string): Compilable[] {
    return (["sitters", "match_logs"] as const).map((table) =>
      this.#db.deleteFrom(table).where("match_id", "=", matchId).where(isUnrecorded(matchId)),
    );
  }

  removeLog(matchId: string): Compilable {
    return this.#db.deleteFrom("match_logs").where("match_id", "=", matchId);
  }

  removeLaterPages(matchId: string): Compilable {
    return this.#db.deleteFrom("match_pages").where("match_id", "=", matchId).where("position", ">", 0);
  }

  /** For a roster that has grown. */
  saveRoster(head: MatchHead): Compilable[] {
    const roster = JSON.stringify(head.roster);
    return [
      this.#db.updateTable("match_logs").set({ roster }).where("match_id", "=", head.id),
      ...this.#notePlayers(head),
    ];
  }

  /** Notes who is in a match's roster, so that they can be found and forgotten. */
  #notePlayers({ id, roster }: MatchHead): Compilable[] {
    const rows = userIdsOf(roster).map((userId) => ({ user_id: userId, match_id: id }));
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
      entries: entriesText(entries),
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
  end(matchId: string, endedAt: number, entries: readonly LogValue[]): Compilable[] {
    const db = this.#db;
    return [
      db
        .updateTable("match_logs")
        .set({ ended_at: endedAt, bytes: MATCH_BYTES + JSON.stringify(entries).length })
        .where("match_id", "=", matchId)
        .where("ended_at", "is", null),
      this.removeLaterPages(matchId),
      db.deleteFrom("checkpoints").where("match_id", "=", matchId),
    ];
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
