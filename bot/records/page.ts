import type { Games } from "../../shared/games/registry.ts";
import { type BoardQuery, PERIODS } from "../../shared/records.ts";

const PREFIX = "records1";

/** What an answer shows. A component holds all of it, so it still works after a restart. */
export interface Page extends BoardQuery {
  /** Set for this person's stats, and otherwise it is a leaderboard. */
  readonly userId?: string;
}

/** `slot` tells apart the components of one message that lead to the same page. */
export function pageId({ gameId, boardId, period, userId }: Page, slot: string): string {
  return [PREFIX, gameId, boardId, period, userId, slot].join(":");
}

export function readPage(games: Games, gameId?: string | null, period?: string | null): Page {
  return {
    gameId: games.find(gameId)?.id,
    period: PERIODS.find((known) => known === period),
  };
}

export function readPageId(games: Games, id: string): Page | undefined {
  const [prefix, gameId, boardId, period, userId] = id.split(":");
  if (prefix !== PREFIX) return undefined;
  return { ...readPage(games, gameId, period), boardId: boardId || undefined, userId: userId || undefined };
}
