// What a finished match earns, and for whom.
import { createHash } from "node:crypto";
import { type Game, type MatchResult, rulesOf, type Standing } from "../../shared/games/contract.ts";
import type { Contest } from "../../shared/games/ranking.ts";
import { type GameId, type Games, isGameId } from "../../shared/games/registry.ts";
import { type BoardTerms, countsWins, MOST_PAUSES } from "../../shared/matches/records.ts";
import { winnersOf } from "../../shared/matches/standings.ts";
import { FORGOTTEN_ID } from "../../shared/matches/table.ts";
import { type MatchLog, ticksOf, turnsOf } from "../../shared/netcode/match-log.ts";
import { scopeOf } from "../identity/identity.ts";
import type { MatchHead, Remarks } from "../store/journal-store.ts";
import { meritOf } from "./merit.ts";

export interface Played extends MatchLog {
  readonly head: Pick<MatchHead, "id" | "origin" | "roster">;
  readonly remarks?: Remarks;
}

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
  readonly gameId: GameId;
  readonly fileName: string;
  readonly people: readonly { readonly id: string; readonly name: string; readonly hasWon: boolean }[];
  readonly boards: readonly MarkedBoard[];
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

function hasUndone(played: Played, { ranking }: Game): boolean {
  if (played.remarks?.isResumed) return true;
  for (const [, action] of turnsOf(played))
    if (action === "undo" || ranking?.retryMoves?.includes(action)) return true;
  return false;
}

/** For each seat that a computer took over, how long after the start it first did. */
function standInTimes(played: Played, countdownTicks: number, ticksPerSecond: number): Map<number, number> {
  const times = new Map<number, number>();
  let tick = -countdownTicks;
  for (const events of ticksOf(played, 0)) {
    tick++;
    for (const event of events)
      if (event.kind === "driver" && event.computer && !times.has(event.seat))
        times.set(event.seat, (tick * 1000) / ticksPerSecond);
  }
  return times;
}

/** The standings that people reached with no help. */
function unaidedIn(played: Played, game: Game, { standings }: MatchResult): Standing[] {
  const rules = rulesOf(game, played.setup);
  if (rules === null || (rules.kind === "turns" && hasUndone(played, game))) return [];
  const standIns =
    rules.kind === "realtime" && game.ranking?.hidesStandIns
      ? standInTimes(played, rules.countdownTicks, rules.ticksPerSecond)
      : undefined;
  return standings.filter(({ seat, byComputer, timeMs }) => {
    const leftAtMs = standIns?.get(seat);
    const hasStayed = leftAtMs === undefined || (timeMs !== null && leftAtMs > timeMs);
    return Boolean(played.head.roster[seat]) && !byComputer && hasStayed;
  });
}

/** Null where this standing earns nothing. On a board of wins, a loss is 0. */
function figureIn(
  contest: Contest,
  result: MatchResult,
  unaided: readonly Standing[],
  own: Standing,
): number | null {
  if (!countsWins(contest.measure)) return contest.figureOf?.(own) ?? null;
  const rivals = (contest.measure === "wins" ? unaided : result.standings).filter((other) => other !== own);
  if (rivals.length === 0) return null;
  return Number(winnersOf(result).includes(own) && rivals.some(({ rank }) => rank > own.rank));
}

function marksIn(
  contest: Contest,
  played: Played,
  result: MatchResult,
  unaided: readonly Standing[],
): Mark[] {
  if (contest.team !== undefined && unaided.length < contest.team) return [];
  if (!countsWins(contest.measure) && (played.remarks?.pauses ?? 0) > MOST_PAUSES) return [];
  return unaided.flatMap((standing) => {
    const userId = played.head.roster[standing.seat]?.id ?? FORGOTTEN_ID;
    const figure = figureIn(contest, result, unaided, standing);
    if (userId === FORGOTTEN_ID || figure === null || Number.isNaN(figure)) return [];
    return [{ userId, merit: meritOf(contest.measure, figure) }];
  });
}

/** Null for a match that leaves no trace in the records. */
export function judge(games: Games, played: Played, result: MatchResult): Verdict | null {
  const { setup, head } = played;
  const { gameId, rulesVersion, file } = setup;
  if (!isGameId(gameId) || setup.daily) return null;
  const game = games[gameId];
  const contests = game.ranking?.contests(setup, result) ?? [];
  const sitters = head.roster.flatMap((sitter) => (sitter && sitter.id !== FORGOTTEN_ID ? [sitter] : []));
  if (contests.length === 0 || sitters.length === 0) return null;

  const unaided = unaidedIn(played, game, result);
  const fileHash = file === undefined ? undefined : digest(file);
  const boards = contests
    .map((contest): MarkedBoard => {
      const { measure, team } = contest;
      const options = Object.fromEntries(
        Object.entries(contest.options).sort(([a], [b]) => (a < b ? -1 : 1)),
      );
      const terms = { version: 1, gameId, rulesVersion, measure, options, team, fileHash } as const;
      return { id: digest(JSON.stringify(terms)), terms, marks: marksIn(contest, played, result, unaided) };
    })
    .filter(({ marks }) => marks.length > 0);
  const wins = boards.flatMap(({ terms, marks }) => (countsWins(terms.measure) ? marks : []));
  return {
    matchId: head.id,
    scope: scopeOf(head.origin),
    gameId,
    fileName: played.remarks?.fileName ?? "",
    people: sitters.map(({ id, name }) => ({
      id,
      name,
      hasWon: wins.some(({ userId, merit }) => userId === id && merit > 0),
    })),
    boards,
  };
}
