import type { Clock } from "../../shared/clock.ts";
import type { GameId } from "../../shared/games/registry.ts";
import type { RecordsDesk } from "../../shared/lobby-desk.ts";
import type { Board, BoardQuery, Leaderboard, Stats, StatsQuery } from "../../shared/matches/records.ts";
import { type Origin, scopeOf } from "../identity/identity.ts";
import { periodKey } from "./periods.ts";
import type { RecordStore } from "./record-store.ts";

const TOP = 10;
const BOARDS_OFFERED = 25;
const BOARDS_SEARCHED = 100;
const PLACINGS = 8;

/** Leaderboards and stats. Every answer is about the one scope that is asked from. */
export class Records implements RecordsDesk {
  readonly #clock: Clock;
  readonly #store: RecordStore;

  constructor(clock: Clock, store: RecordStore) {
    this.#clock = clock;
    this.#store = store;
  }

  boards(origin: Origin, gameId?: GameId): Promise<Board[]> {
    return this.#store.boards(scopeOf(origin), gameId, BOARDS_SEARCHED);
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
    return {
      period,
      board,
      boards: boards.some(({ id }) => id === board.id) ? boards : [...boards, board],
      top,
      own: placing && name !== null ? { userId, name, ...placing } : null,
      players,
    };
  }

  async stats(origin: Origin, { userId, gameId, period = "all" }: StatsQuery): Promise<Stats> {
    const season = { scope: scopeOf(origin), period: periodKey(period, this.#clock.now()) };
    const [name, careers, placings] = await Promise.all([
      this.#store.name(season.scope, userId),
      this.#store.careers(season, userId),
      this.#store.placings(season, userId, gameId, PLACINGS),
    ]);
    return {
      period,
      name,
      careers: careers.filter((each) => each.gameId === (gameId ?? each.gameId)),
      placings,
    };
  }
}
