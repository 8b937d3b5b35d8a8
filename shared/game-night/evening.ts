// The points of an evening. docs/playing.md explains them to players.

import type { MatchResult, Standing } from "../games/contract.ts";
import { FORGOTTEN_ID, type Player } from "../games/players.ts";
import { isPlaced, winnersOf } from "../games/standings.ts";
import type { Evening, Score } from "./state.ts";

/** A contest averages about 6 a head at any size, and so does a team that wins half its matches. */
const POINTS = { first: 10, last: 2, won: 8, lost: 4, benched: 4 } as const;
export const MAX_SCORES = 100;

type Person = Pick<Score, "id" | "name">;

export interface Finish {
  readonly matchId: string;
  readonly roster: readonly Player[];
  readonly result: MatchResult;
  /** The ids of those who were there at the start, and for whom the game had no seat. */
  readonly bench: readonly string[];
  /** What it gives is added to what the others of its tournament gave. */
  readonly isOneOfMany?: boolean;
}

/** `people` are the standings that people earned unaided, this one among them. */
function pointsFor(standing: Standing, people: readonly Standing[], result: MatchResult): number {
  if (result.outcome !== "ranked") return POINTS[result.outcome];
  if (!isPlaced(standing, result)) return POINTS.last;
  const rivals = people.filter((other) => other !== standing);
  if (rivals.length === 0) {
    const [winner, equal] = winnersOf(result);
    return winner === standing && equal === undefined ? POINTS.won : POINTS.lost;
  }
  // A tie is half a win.
  const beaten = rivals.reduce((sum, { rank }) => sum + (1 + Math.sign(rank - standing.rank)) / 2, 0);
  const points = POINTS.last + Math.round(((POINTS.first - POINTS.last) * beaten) / rivals.length);
  // In a crowd, rounding would bring the runner-up level with the winner.
  return beaten < rivals.length ? Math.min(points, POINTS.first - 1) : points;
}

/** By user id. */
export function pointsOf({ roster, result, bench }: Finish): Map<string, number> {
  const people = result.standings.filter(({ seat, byComputer }) => roster[seat] && !byComputer);
  const gains = new Map<string, number>(bench.map((id) => [id, POINTS.benched]));
  for (const standing of result.standings) {
    const id = roster[standing.seat]?.id;
    if (id === undefined || id === FORGOTTEN_ID) continue;
    const playsBothSides = roster.filter((player) => player?.id === id).length > 1;
    if (standing.byComputer) gains.set(id, 0);
    else gains.set(id, playsBothSides ? POINTS.lost : pointsFor(standing, people, result));
  }
  return gains;
}

/** Adds a match, once. Past `MAX_SCORES`, the lowest of those who have left make room. */
export function eveningAfter(
  evening: Evening | undefined,
  finish: Finish,
  members: readonly Person[],
): Evening {
  const { matchId, roster } = finish;
  if (evening?.matchId === matchId) return evening;
  const before = evening?.scores ?? [];
  const gains = pointsOf(finish);
  const named = [...members, ...before, ...roster.flatMap((player) => player ?? [])];
  const scores = [...new Set([...before.map(({ id }) => id), ...gains.keys()])]
    .flatMap((id) => named.find((person) => person.id === id) ?? [])
    .map(({ id, name }) => {
      const gain = gains.get(id) ?? 0;
      const { points = 0, gained = 0 } = before.find((score) => score.id === id) ?? {};
      return { id, name, points: points + gain, gained: finish.isOneOfMany ? gained + gain : gain };
    })
    .sort((a, b) => b.points - a.points);
  const hasLeft = ({ id }: Person): number => Number(!members.some((member) => member.id === id));
  const kept = scores.toSorted((a, b) => hasLeft(a) - hasLeft(b)).slice(0, MAX_SCORES);
  return {
    version: 1,
    matches: (evening?.matches ?? 0) + 1,
    matchId,
    scores: scores.filter((score) => kept.includes(score)),
  };
}

/** From 1. Equal totals share a place. */
export function placeOf({ scores }: Evening, { points }: Score): number {
  return 1 + scores.filter((other) => other.points > points).length;
}
