import type { MatchResult, Standing } from "./contract.ts";

/** False for a runner who never arrived: they have a rank, but no medal. */
export function isPlaced({ timeMs, score }: Standing, { standings, hasNoWinner }: MatchResult): boolean {
  if (timeMs !== null || score !== undefined) return true;
  return !hasNoWinner && standings.every((other) => other.timeMs === null);
}

/** A team wins or loses as one, so no screen ranks its members. Nor does it rank someone alone. */
export function showsRanks({ outcome, standings }: MatchResult): boolean {
  return outcome === "ranked" && standings.length > 1;
}

export function winnersOf(result: MatchResult): Standing[] {
  return result.standings.filter((standing) => standing.rank === 1 && isPlaced(standing, result));
}

/** The result of a match that was stopped early. Whoever stopped it comes last, unless they had already finished. */
export function stoppedResult(
  { hasNoWinner: _, ...soFar }: MatchResult,
  stoppedBy: number | null,
): MatchResult {
  const stopper = soFar.standings.find(({ seat, timeMs }) => seat === stoppedBy && timeMs === null);
  if (stopper === undefined) return { ...soFar, stoppedBy };
  const others = soFar.standings.filter((standing) => standing !== stopper);
  const standings = [
    ...others.map((each) => ({ ...each, rank: 1 + others.filter(({ rank }) => rank < each.rank).length })),
    { ...stopper, rank: others.length + 1 },
  ];
  return { ...soFar, standings, stoppedBy };
}
