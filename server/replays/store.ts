import { type RawBuilder, sql } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import { LOG_VERSION } from "../../shared/netcode/match-log.ts";
import { readSetup } from "../matches/journal-store.ts";
import type { Database } from "../store/schema.ts";

export interface Finished {
  readonly matchId: string;
  readonly gameId: string;
  readonly roster: readonly Player[];
  readonly endedAt: number;
}

export interface LoggedMatch {
  readonly setup: MatchSetup;
  readonly result: MatchResult;
  readonly lastStep: number;
  readonly logLength: number;
}

/** Who asks for a replay, and from where. */
export interface Viewer {
  readonly userId: string;
  readonly lobbyId: string | null;
  readonly guildId: string | null;
  /** Those that they can certainly see. */
  readonly channelIds: readonly string[];
}

/** The ways in which a row of `logs` is theirs to see, each of which an index serves. */
function waysToSee({ userId, lobbyId, guildId, channelIds }: Viewer): RawBuilder<boolean>[] {
  const inChannels = channelIds.length === 0 ? sql`1 = 0` : sql`logs.channel_id in (${sql.join(channelIds)})`;
  return [
    sql`logs.lobby_id = ${lobbyId}`,
    sql`logs.match_id in (select match_id from sitters where user_id = ${userId})`,
    // A backend's lobby belongs to a whole server.
    guildId === null
      ? sql`${inChannels}`
      : sql`logs.guild_id = ${guildId} and (logs.channel_id is null or ${inChannels})`,
  ];
}

/** Reads the logs of finished matches, each of which is one page. It is sent as stored, and never parsed here. */
export class ReplayStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Newest first. */
  async recent(viewer: Viewer, limit: number): Promise<Finished[]> {
    const found = await Promise.all(waysToSee(viewer).map((way) => this.#recentWhere(way, limit)));
    const byId = new Map(found.flat().map((match) => [match.matchId, match]));
    return [...byId.values()].sort((a, b) => b.endedAt - a.endedAt).slice(0, limit);
  }

  async #recentWhere(condition: RawBuilder<boolean>, limit: number): Promise<Finished[]> {
    const rows = await this.#db
      .selectFrom("match_logs as logs")
      .innerJoin("results", "results.match_id", "logs.match_id")
      .select(["logs.match_id", "logs.roster", "results.game_id", "results.ended_at"])
      .where(condition)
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

  /** Undefined unless the viewer may see the match. It has a log until that expires, and a result from its end on. */
  async roster(
    table: "match_logs" | "results",
    matchId: string,
    viewer: Viewer,
  ): Promise<Player[] | undefined> {
    const { rows } = await sql<{ roster: string }>`select roster from ${sql.table(table)} as logs
      where match_id = ${matchId} and (${sql.join(waysToSee(viewer), sql` or `)})`.execute(this.#db);
    return rows[0] && JSON.parse(rows[0].roster);
  }

  /** Undefined unless the match has both a log and a result. */
  async head(matchId: string): Promise<LoggedMatch | undefined> {
    const row = await this.#firstPage(matchId)
      .innerJoin("match_logs as logs", "logs.match_id", "pages.match_id")
      .leftJoin("match_files", "hash", "file_hash")
      .select(["logs.setup", "content", "results.result", "pages.last_step"])
      .select(sql<number>`length(pages.entries)`.as("length"))
      .where("logs.version", "=", LOG_VERSION)
      .executeTakeFirst();
    if (row === undefined) return undefined;
    const { result, last_step: lastStep, length: logLength } = row;
    return { setup: readSetup(row), result: JSON.parse(result), lastStep, logLength };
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
