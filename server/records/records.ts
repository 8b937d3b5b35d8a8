import type { RecordsApi } from "../../shared/bot-api.ts";
import type { Clock } from "../../shared/clock.ts";
import type { GameId } from "../../shared/games/contract.ts";
import type { BoardQuery, Leaderboard, RecordBoard, Stats, StatsQuery } from "../../shared/records.ts";
import { type Origin, scopeOf } from "../identity.ts";
import type { Guilds } from "../launch/guilds.ts";
import { periodKey } from "./periods.ts";
import type { RecordStore } from "./store.ts";

const TOP = 10;
const BOARDS_OFFERED = 25;
const BOARDS_SEARCHED = 100;
const PLACINGS = 8;

/** Leaderboards and stats. Every answer is about the one scope that is asked from. */
export class Records implements RecordsApi {
  readonly #clock: Clock;
  readonly #store: RecordStore;

  readonly #guilds: Pick<Guilds, "visibleChannelIds">;

  constructor(clock: Clock, store: RecordStore, guilds: Pick<Guilds, "visibleChannelIds">) {
    this.#clock = clock;
    this.#store = store;
    this.#guilds = guilds;
  }

  async boards(origin: Origin, askerId: string, gameId?: GameId): Promise<RecordBoard[]> {
    const boards = await this.#store.boards(scopeOf(origin), gameId, BOARDS_SEARCHED);
    return boards.map(await this.#namer(origin, askerId, boards));
  }

  async leaderboard(origin: Origin, userId: string, query: BoardQuery): Promise<Leaderboard> {
    const store = this.#store;
    const scope = scopeOf(origin);
    const { period = "week", gameId, boardId } = query;
    const named = boardId === undefined ? undefined : await store.board(scope, boardId);
    const board = named ?? (await store.boards(scope, gameId, 1))[0];
    if (board === undefined) return { period, board: null, boards: [], top: [], own: null, players: 0 };

    const season = { scope, period: periodKey(period, this.#clock.now()) };
    const top = await store.top(season, board, TOP);
    if (top.length === 0 && query.period === undefined)
      return this.leaderboard(origin, userId, { boardId: board.id, period: "all" });
    const [boards, players, placing, name] = await Promise.all([
      store.boards(scope, board.gameId, BOARDS_OFFERED),
      store.players(season, board),
      store.placing(season, board, userId),
      store.name(scope, userId),
    ]);
    const offered = boards.some(({ id }) => id === board.id) ? boards : [...boards, board];
    const withName = await this.#namer(origin, userId, offered);
    return {
      period,
      board: withName(board),
      boards: offered.map(withName),
      top,
      own: placing && name !== null ? { userId, name, ...placing } : null,
      players,
    };
  }

  async stats(
    origin: Origin,
    askerId: string,
    { userId, gameId, period = "all" }: StatsQuery,
  ): Promise<Stats> {
    const season = { scope: scopeOf(origin), period: periodKey(period, this.#clock.now()) };
    const [name, careers, placings] = await Promise.all([
      this.#store.name(season.scope, userId),
      this.#store.careers(season, userId),
      this.#store.placings(season, userId, gameId, PLACINGS),
    ]);
    const withName = await this.#namer(
      origin,
      askerId,
      placings.map(({ board }) => board),
    );
    return {
      period,
      name,
      careers: careers.filter((each) => each.gameId === (gameId ?? each.gameId)),
      placings: placings.map((placing) => ({ ...placing, board: withName(placing.board) })),
    };
  }

  /** A file's name is as private as the channel in which it was played. */
  async #namer(
    origin: Origin,
    askerId: string,
    boards: readonly RecordBoard[],
  ): Promise<(board: RecordBoard) => RecordBoard> {
    const channelIds = await this.#guilds.visibleChannelIds(origin);
    const names = await this.#store.fileNames(scopeOf(origin), boards, askerId, channelIds);
    return (board) => ({ ...board, fileName: names.get(board.id) ?? "" });
  }
}
