// The rules of the records: what each seat of a finished match has reached, and what keeps it from counting.

import {
  type Contest,
  type Game,
  type MatchResult,
  type Rules,
  rulesOf,
  type Standing,
} from "../../shared/games/contract.ts";
import { winnersOf } from "../../shared/games/standings.ts";
import { haveAllOpened, OPENING_MS, timeAtTick } from "../../shared/games/under-way.ts";
import { ENTRY_LENGTH, eventAt, type MatchLog, turnsOf } from "../../shared/netcode/match-log.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { countsWins, MOST_PAUSES, type Obstacle } from "../../shared/records.ts";
import type { MatchHead, Remarks } from "../matches/journal-store.ts";

export interface Played extends MatchLog {
  readonly head: Pick<MatchHead, "id" | "origin" | "roster">;
  readonly remarks?: Remarks;
}

/** One person's figure in one contest. */
export interface Claim {
  readonly seat: number;
  readonly userId: string;
  /** On a board of wins, a loss is 0. */
  readonly figure: number;
  /** Null if it counts. */
  readonly obstacle: Obstacle | null;
}

export interface Claimed {
  readonly contest: Contest;
  readonly claims: readonly Claim[];
}

/** A guest types any name, so among Discord's names they could pass for a member. */
export function isOutsider({ head: { origin } }: Played, userId: string): boolean {
  return userId.startsWith(GUEST_PREFIX) && (origin.guildId ?? origin.channelId) !== null;
}

function secondTryIn(played: Played, { ranking }: Game): Obstacle | null {
  if (played.remarks?.isResumed) return "resumed";
  if (played.remarks?.hadUndo) return "undo";
  for (const [, action] of turnsOf(played)) {
    if (action === "undo") return "undo";
    if (ranking?.retryMoves?.includes(action)) return "retry";
  }
  return null;
}

/** Each time that a person left a seat or came back to it, with how long after the start that was. */
function driverChanges(
  { entries }: Played,
  rules: Rules | null,
): { atMs: number; seat: number; computer: boolean }[] {
  const changes = [];
  for (let at = 0; at < entries.length && rules !== null && rules.kind !== "turns"; at += ENTRY_LENGTH) {
    const [step, event] = [entries[at] as number, eventAt(entries, at)];
    if (event.kind === "driver")
      changes.push({ ...event, atMs: rules.kind === "actions" ? step : timeAtTick(rules, step) });
  }
  return changes;
}

/** The seats that people did not play unaided from start to finish, each with the reason. */
function lapsesIn(played: Played, game: Game, { standings }: MatchResult): Map<number, Obstacle> {
  const rules = rulesOf(game, played.setup);
  const secondTry = rules?.kind === "turns" ? secondTryIn(played, game) : null;
  const changes = game.ranking?.hidesStandIns ? driverChanges(played, rules) : [];
  const lapses = new Map<number, Obstacle>();
  for (const { seat, byComputer, timeMs } of standings) {
    const leftAtMs = changes.find((change) => change.computer && change.seat === seat)?.atMs;
    if (secondTry !== null) lapses.set(seat, secondTry);
    else if (byComputer) lapses.set(seat, "stand-in");
    else if (leftAtMs !== undefined && (timeMs === null || leftAtMs <= timeMs)) lapses.set(seat, "away");
  }
  return lapses;
}

/** Whether the match was given up before it had really begun, or so early that at most one person was left in it. */
function wasGivenUp(played: Played, game: Game, { standings }: MatchResult): boolean {
  const rules = rulesOf(game, played.setup);
  const { roster } = played.head;
  if (rules?.kind === "turns") {
    const moves = [...turnsOf(played)].flatMap(([seat, action]) =>
      action === "undo" ? [] : [[seat, action] as const],
    );
    return rules.rivalry !== undefined && !haveAllOpened(rules.rivalry, roster.length, moves);
  }
  const gone = new Set<number>();
  for (const { atMs, seat, computer } of driverChanges(played, rules)) {
    if (!computer) gone.delete(seat);
    else if (atMs < OPENING_MS) gone.add(seat);
  }
  // Someone who finished a short race, and then left, gave nothing up.
  for (const { seat, timeMs, byComputer } of standings) if (timeMs !== null && !byComputer) gone.delete(seat);
  return gone.size > 0 && roster.filter((player) => player !== null).length - gone.size < 2;
}

/** What keeps a team's figure off its board, even for a member who played their own seat unaided. */
function teamObstacle({ team }: Contest, { head }: Played, hasLapses: boolean): Obstacle | null {
  if (team === undefined) return null;
  if (head.roster.includes(null)) return "computer-teammate";
  return hasLapses ? "absent-teammate" : null;
}

/** A pause counts against whoever made it and their team, so that nobody can spoil a rival's best. */
function pauseObstacle({ measure, team }: Contest, { remarks }: Played, seat: number): Obstacle | null {
  const pauses = remarks?.pauses ?? [];
  const count = team === undefined ? (pauses[seat] ?? 0) : pauses.reduce((sum, each) => sum + each, 0);
  return !countsWins(measure) && count > MOST_PAUSES ? "pauses" : null;
}

/** Null where this standing has none. A rival is whoever sat down, so that leaving late denies nobody a win. */
function figureIn(contest: Contest, { head }: Played, result: MatchResult, own: Standing): number | null {
  if (!countsWins(contest.measure)) return contest.figureOf?.(own) ?? null;
  const rivals = result.standings.filter(
    (other) => other !== own && (contest.measure === "computer-wins" || head.roster[other.seat]),
  );
  if (rivals.length === 0) return null;
  return Number(winnersOf(result).includes(own) && rivals.some(({ rank }) => rank > own.rank));
}

/** None for a match of a kind that is never ranked. */
export function claimsIn(game: Game, played: Played, result: MatchResult): Claimed[] {
  const { setup, head } = played;
  if (setup.daily || rulesOf(game, setup) === null) return [];
  const lapses = lapsesIn(played, game, result);
  return (game.ranking?.contests(setup, result) ?? []).map((contest) => {
    const isVoid = countsWins(contest.measure) && wasGivenUp(played, game, result);
    const shared = isVoid ? "given-up" : teamObstacle(contest, played, lapses.size > 0);
    const claims = result.standings.flatMap((standing): Claim[] => {
      const { seat } = standing;
      const userId = head.roster[seat]?.id;
      const figure = figureIn(contest, played, result, standing);
      if (userId === undefined || figure === null || Number.isNaN(figure)) return [];
      const obstacle = isOutsider(played, userId)
        ? "guest"
        : (lapses.get(seat) ?? shared ?? pauseObstacle(contest, played, seat));
      return [{ seat, userId, figure, obstacle }];
    });
    return { contest, claims };
  });
}

/** By seat, why something that its person reached is not recorded. Undefined if nobody misses anything. */
export function obstaclesIn(
  game: Game,
  played: Played,
  result: MatchResult,
): (Obstacle | null)[] | undefined {
  const barred = claimsIn(game, played, result).flatMap(({ claims }) =>
    claims.filter((each) => each.obstacle),
  );
  if (barred.length === 0) return undefined;
  return played.head.roster.map((_, seat) => barred.find((claim) => claim.seat === seat)?.obstacle ?? null);
}
