import { sql } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import type { Sitter } from "../../shared/matches/table.ts";
import { LOG_VERSION } from "../../shared/netcode/match-log.ts";
import type { Origin } from "../identity/identity.ts";
import { type Database, readOrigin } from "./schema.ts";

/** What decides who may watch a match. */
export interface Audience {
  readonly lobbyId: string;
  readonly origin: Origin;
  readonly roster: readonly Sitter[];
}

export interface Finished {
  readonly matchId: string;
  readonly gameId: string;
  readonly roster: readonly Sitter[];
  readonly endedAt: number;
}

export interface LoggedMatch {
  readonly setup: MatchSetup;
  readonly result: MatchResult;
  readonly lastStep: number;
  readonly logLength: number;
}

export type ListedBy = "lobby_id" | "guild_id" | "channel_id";

/** Reads the logs of finished matches, each of which is one page. It is sent as stored, and never parsed here. */
export class ReplayStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Newest first. */
  async recent(column: ListedBy, id: string, limit: number): Promise<Finished[]> {
    const rows = await this.#db
      .selectFrom("match_logs as logs")
      .innerJoin("results", "results.match_id", "logs.match_id")
      .select(["logs.match_id", "logs.roster", "results.game_id", "results.ended_at"])
      .where(`logs.${column}`, "=", id)
      .where("logs.ended_at", "is not", null)
      .where("logs.version", "=", LOG_VERSION)
      .where("logs.is_listed", "=", 1)
      .orderBy("logs.ended_at", "desc")
      .limit(limit)
      .execute();
    return rows.map((row) => ({
      matchId: row.match_id,
      gameId: row.game_id,
      roster: JSON.parse(row.roster),
      endedAt: row.ended_at,
    }));
  }

  /** A match has a log from its start until that expires, and a result from its end on. */
  async audience(table: "match_logs" | "results", matchId: string): Promise<Audience | undefined> {
    const row = await this.#db
      .selectFrom(table)
      .select(["lobby_id", "guild_id", "channel_id", "roster"])
      .where("match_id", "=", matchId)
      .executeTakeFirst();
    return row && { lobbyId: row.lobby_id, origin: readOrigin(row), roster: JSON.parse(row.roster) };
  }

  /** Undefined unless the match has both a log and a result. */
  async head(matchId: string): Promise<LoggedMatch | undefined> {
    const row = await this.#firstPage(matchId)
      .innerJoin("match_logs as logs", "logs.match_id", "pages.match_id")
      .select(["logs.setup", "results.result", "pages.last_step"])
      .select(sql<number>`length(pages.entries)`.as("length"))
      .where("logs.version", "=", LOG_VERSION)
      .executeTakeFirst();
    if (row === undefined) return undefined;
    const { setup, result, last_step: lastStep, length: logLength } = row;
    return { setup: JSON.parse(setup), result: JSON.parse(result), lastStep, logLength };
  }

  /** `length` characters of the entries' JSON, from the one at `from`. */
  async part(matchId: string, from: number, length: number): Promise<string | undefined> {
    const row = await this.#firstPage(matchId)
      .select(sql<string>`substr(pages.entries, ${sql.lit(from + 1)}, ${sql.lit(length)})`.as("part"))
      .executeTakeFirst();
    return row?.part;
  }

  #firstPage(matchId: string) {
    return this.#db
      .selectFrom("match_pages as pages")
      .innerJoin("results", "results.match_id", "pages.match_id")
      .where("pages.match_id", "=", matchId)
      .where("pages.position", "=", 0);
  }
}
