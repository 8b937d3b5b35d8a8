import type { GameId } from "../../shared/games/contract.ts";
import {
  type BoardTerms,
  type Career,
  countsWins,
  type Entry,
  type Placing,
  type RecordBoard,
  type Stats,
} from "../../shared/records.ts";
import type { Database, Schema } from "../store/schema.ts";
import { figureOf } from "./merit.ts";
import { ALL_TIME } from "./periods.ts";
import { PLACE, PLAYERS } from "./tallies.ts";

/** One scope's records in one period. */
export interface Season {
  readonly scope: string;
  readonly period: number;
}

type BoardRow = Pick<Schema["record_boards"], "board_id" | "terms" | "file_name" | "plays">;

function readBoard({ board_id, terms, file_name, plays }: BoardRow): RecordBoard {
  return { ...(JSON.parse(terms) as BoardTerms), id: board_id, fileName: file_name, plays };
}

function placingOf({ measure }: RecordBoard, place: number, merit: number, plays: number): Placing {
  return {
    place: countsWins(measure) && merit === 0 ? null : place,
    figure: figureOf(measure, merit),
    plays,
  };
}

/** Reads the running totals. No query's work grows with the number of matches, or of other players. */
export class RecordStore {
  readonly #db: Database;

  readonly #gameIds: readonly GameId[];

  /** The records of any other game stay stored, and are not shown. */
  constructor(db: Database, gameIds: readonly GameId[]) {
    this.#gameIds = gameIds;
    this.#db = db;
  }

  async board(scope: string, id: string): Promise<RecordBoard | undefined> {
    const query = this.#db.selectFrom("record_boards").selectAll().where("scope", "=", scope);
    const row = await query.where("board_id", "=", id).executeTakeFirst();
    return row && this.#gameIds.includes(row.game_id) ? readBoard(row) : undefined;
  }

  /** Most played first. */
  async boards(scope: string, gameId: GameId | undefined, limit: number): Promise<RecordBoard[]> {
    const all = this.#db.selectFrom("record_boards").selectAll().where("scope", "=", scope);
    const wanted = all.where("game_id", "in", gameId === undefined ? this.#gameIds : [gameId]);
    return (await wanted.orderBy("plays", "desc").orderBy("board_id").limit(limit).execute()).map(readBoard);
  }

  /**
   * By board id, the file names that this person may know: of a file that they have played, that is published here,
   * or that was played in one of these channels.
   */
  async fileNames(
    scope: string,
    boards: readonly RecordBoard[],
    userId: string,
    channelIds: readonly string[],
  ): Promise<Map<string, string>> {
    const named = boards.filter(({ fileName }) => fileName !== "");
    if (named.length === 0) return new Map();
    const db = this.#db;
    const ids = named.map(({ id }) => id);
    const [seen, played, published] = await Promise.all([
      db
        .selectFrom("record_file_names")
        .selectAll()
        .where("scope", "=", scope)
        .where("board_id", "in", ids)
        .execute(),
      db
        .selectFrom("record_totals")
        .select("board_id")
        .where((row) => row.and({ user_id: userId, scope, period: ALL_TIME }))
        .where("board_id", "in", ids)
        .execute(),
      db.selectFrom("published").select("name").distinct().where("shelf", "=", scope).execute(),
    ]);
    const known = named.filter(
      ({ id, fileName }) =>
        played.some((row) => row.board_id === id) || published.some(({ name }) => name === fileName),
    );
    return new Map([
      ...known.map(({ id, fileName }) => [id, fileName] as const),
      ...seen
        .filter((row) => channelIds.includes(row.channel_id))
        .map((row) => [row.board_id, row.file_name] as const),
    ]);
  }

  /** Best first, and among equals whoever got there first. */
  async top({ scope, period }: Season, board: RecordBoard, limit: number): Promise<Entry[]> {
    const rows = await this.#db
      .selectFrom("record_totals as totals")
      .select(({ selectFrom }) => [
        "user_id",
        "merit",
        "plays",
        selectFrom("record_players as named")
          .select("user_name")
          .whereRef("named.user_id", "=", "totals.user_id")
          .whereRef("named.scope", "=", "totals.scope")
          .as("name"),
      ])
      .where("scope", "=", scope)
      .where("board_id", "=", board.id)
      .where("period", "=", period)
      .orderBy("merit", "desc")
      .orderBy("achieved_at")
      .orderBy("user_id")
      .limit(limit)
      .execute();
    return rows
      .map(({ user_id, name, merit, plays }) => {
        const place = 1 + rows.findIndex((other) => other.merit === merit);
        return { userId: user_id, name: name ?? "", ...placingOf(board, place, merit, plays) };
      })
      .filter(({ place }) => place !== null);
  }

  async players({ scope, period }: Season, board: RecordBoard): Promise<number> {
    const row = await this.#db
      .selectFrom("record_totals as totals")
      .select(PLAYERS.as("players"))
      .where("scope", "=", scope)
      .where("board_id", "=", board.id)
      .where("period", "=", period)
      .orderBy("merit", "desc")
      .limit(1)
      .executeTakeFirst();
    return row?.players ?? 0;
  }

  async placing({ scope, period }: Season, board: RecordBoard, userId: string): Promise<Placing | undefined> {
    const row = await this.#db
      .selectFrom("record_totals as totals")
      .select(["merit", "plays", PLACE.as("place")])
      .where("user_id", "=", userId)
      .where("scope", "=", scope)
      .where("period", "=", period)
      .where("board_id", "=", board.id)
      .executeTakeFirst();
    return row && placingOf(board, row.place, row.merit, row.plays);
  }

  /** On the boards that this person has played most. */
  async placings(
    { scope, period }: Season,
    userId: string,
    gameId: GameId | undefined,
    limit: number,
  ): Promise<Stats["placings"]> {
    const theirs = this.#db
      .selectFrom("record_totals as own")
      // Unlike an inner join, this makes SQLite start from the person's rows rather than from all boards.
      .crossJoin("record_boards as boards")
      .whereRef("boards.scope", "=", "own.scope")
      .whereRef("boards.board_id", "=", "own.board_id")
      .selectAll("own")
      .select(["terms", "file_name", "boards.plays as board_plays"])
      .where("user_id", "=", userId)
      .where("own.scope", "=", scope)
      .where("period", "=", period);
    const chosen = theirs
      .where("game_id", "in", gameId === undefined ? this.#gameIds : [gameId])
      .orderBy("own.plays", "desc")
      .orderBy("own.board_id")
      .limit(limit);
    const rows = await this.#db
      .selectFrom(chosen.as("totals"))
      .selectAll()
      .select([PLACE.as("place"), PLAYERS.as("players")])
      .orderBy("plays", "desc")
      .orderBy("board_id")
      .execute();
    return rows.map((row) => {
      const board = readBoard({ ...row, plays: row.board_plays });
      return { board, players: row.players, ...placingOf(board, row.place, row.merit, row.plays) };
    });
  }

  /** Most played first. */
  async careers({ scope, period }: Season, userId: string): Promise<Career[]> {
    const rows = await this.#db
      .selectFrom("record_careers")
      .selectAll()
      .where("user_id", "=", userId)
      .where("scope", "=", scope)
      .where("period", "=", period)
      .orderBy("plays", "desc")
      .orderBy("game_id")
      .execute();
    return rows
      .filter(({ game_id }) => this.#gameIds.includes(game_id))
      .map(({ game_id, plays, wins }) => ({ gameId: game_id, plays, wins }));
  }

  async name(scope: string, userId: string): Promise<string | null> {
    const query = this.#db.selectFrom("record_players").select("user_name").where("user_id", "=", userId);
    return (await query.where("scope", "=", scope).executeTakeFirst())?.user_name ?? null;
  }
}
