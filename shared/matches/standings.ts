import type { MatchResult, Standing } from "../games/contract.ts";

/** False for a runner who never arrived: they have a rank, but no medal. */
export function isPlaced({ timeMs, score }: Standing): boolean {
  return timeMs !== null || score !== undefined;
}

export function winnersOf({ standings }: MatchResult): Standing[] {
  return standings.filter((standing) => standing.rank === 1 && isPlaced(standing));
}
