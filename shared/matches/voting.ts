// Which game comes next. The server decides by this, and the screens show it beforehand.
import { type GameId, offers } from "../games/offers.ts";
import type { Table } from "./table.ts";

export interface Vote {
  /** The voter's. */
  readonly id: string;
  readonly gameId: GameId;
}

/** Starts the leading game without the host. */
export interface Countdown {
  /** By the server's clock. */
  readonly endsAt: number;
  /** More votes no longer bring it forward. */
  readonly isFirm?: true;
}

/** The game with most votes. A tie goes to the host's vote, then to the table's game, then to the earliest vote. */
export function leadingGame({ gameId, votes = [] }: Table, ownerId: string): GameId {
  const countOf = (game: GameId): number => votes.filter((vote) => vote.gameId === game).length;
  const hostsGame = votes.find(({ id }) => id === ownerId)?.gameId ?? gameId;
  return [gameId, ...votes.map((vote) => vote.gameId)].reduce(
    (leader, game) => (countOf(game) > countOf(leader) ? game : leader),
    hostsGame,
  );
}

/** The table with its leading game on it. The host's options are set aside, and come back with their game. */
export function withLeadingGame(table: Table, ownerId: string): Table {
  const gameId = leadingGame(table, ownerId);
  if (gameId === table.gameId) return table;
  const { [gameId]: options = offers[gameId].defaultOptions, ...others } = table.setAside ?? {};
  return { ...table, gameId, options, setAside: { ...others, [table.gameId]: table.options } };
}
