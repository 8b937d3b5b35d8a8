// What a finished match earns, and for whom.
import { createHash } from "node:crypto";
import type { GameId, MatchResult } from "../../shared/games/contract.ts";
import { FORGOTTEN_ID } from "../../shared/games/players.ts";
import type { Games } from "../../shared/games/registry.ts";
import { type BoardTerms, countsWins } from "../../shared/records.ts";
import { scopeOf } from "../identity.ts";
import { claimsIn, isOutsider, type Played } from "./claims.ts";
import { meritOf } from "./merit.ts";

export interface Mark {
  readonly userId: string;
  readonly merit: number;
}

export interface MarkedBoard {
  readonly id: string;
  readonly terms: BoardTerms;
  readonly marks: readonly Mark[];
}

export interface Verdict {
  readonly matchId: string;
  readonly scope: string;
  readonly channelId: string | null;
  readonly gameId: GameId;
  readonly fileName: string;
  readonly people: readonly { readonly id: string; readonly name: string; readonly hasWon: boolean }[];
  readonly boards: readonly MarkedBoard[];
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** Null for a match that leaves no trace in the records. */
export function judge(games: Games, played: Played, result: MatchResult): Verdict | null {
  const { setup, head } = played;
  const { gameId, file } = setup;
  const game = games.get(gameId);
  const claimed = claimsIn(game, played, result);
  const isListed = (userId: string): boolean => userId !== FORGOTTEN_ID && !isOutsider(played, userId);
  const players = head.roster.flatMap((player) => (player && isListed(player.id) ? [player] : []));
  if (claimed.length === 0 || players.length === 0) return null;

  const fileHash = file === undefined ? undefined : digest(file);
  const boards = claimed
    .map(({ contest, claims }): MarkedBoard => {
      const { measure, team } = contest;
      const options = Object.fromEntries(
        Object.entries(contest.options).sort(([a], [b]) => (a < b ? -1 : 1)),
      );
      const rulesVersion = Math.min(setup.rulesVersion, game.lastChangedIn?.(options) ?? setup.rulesVersion);
      const terms = { version: 1, gameId, rulesVersion, measure, options, team, fileHash } as const;
      const marks = claims
        .filter(({ userId, obstacle }) => obstacle === null && isListed(userId))
        .map(({ userId, figure }) => ({ userId, merit: meritOf(measure, figure) }));
      return { id: digest(JSON.stringify(terms)), terms, marks };
    })
    .filter(({ marks }) => marks.length > 0);
  const wins = boards.flatMap(({ terms, marks }) => (countsWins(terms.measure) ? marks : []));
  return {
    matchId: head.id,
    scope: scopeOf(head.origin),
    channelId: head.origin.channelId,
    gameId,
    fileName: played.remarks?.fileName ?? "",
    people: players.map(({ id, name }) => ({
      id,
      name,
      hasWon: wins.some(({ userId, merit }) => userId === id && merit > 0),
    })),
    boards,
  };
}
