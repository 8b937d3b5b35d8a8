import type { MatchResult, Standing } from "moulin/game";
import { type ArcadeState, isMatchOver } from "./rules.ts";
import { FRAME_MS, isOverBudget, type Run } from "./state.ts";
import type { ArcadeWorld } from "./world.ts";

const hasWon = ({ ending }: Run): boolean => ending?.outcome === "won";
const timeMsOf = ({ frame }: Run): number => Math.max(0, frame) * FRAME_MS;

/** Winning counts first, then the score, and then winning sooner or lasting longer. */
function isAhead(run: Run, other: Run): boolean {
  if (hasWon(run) !== hasWon(other)) return hasWon(run);
  if (run.score !== other.score) return run.score > other.score;
  return hasWon(run) ? run.frame < other.frame : run.frame > other.frame;
}

/** From 1. Equal runs share a rank. */
export function rankOf(runs: readonly Run[], run: Run): number {
  return 1 + runs.filter((other) => isAhead(other, run)).length;
}

function standingOf(runs: readonly Run[], run: Run, seat: number): Standing {
  const timeMs = hasWon(run) ? timeMsOf(run) : null;
  return { seat, rank: rankOf(runs, run), timeMs, score: run.score, byComputer: false };
}

export function result(world: ArcadeWorld, state: ArcadeState): MatchResult | null {
  if (!isMatchOver(state)) return null;
  const { runs } = state;
  const standings = world.seats
    .map(({ run }, seat) => standingOf(runs, runs[run] as Run, seat))
    .sort((a, b) => a.rank - b.rank);
  const best = runs.reduce((leader, run) => (isAhead(run, leader) ? run : leader));
  // The budget is the match's cause only when it stopped every run.
  const causes = [best, ...runs].map(({ ending }) => ending?.cause ?? "closed");
  const cause = causes.find((each) => !isOverBudget(each)) ?? causes[0] ?? "closed";
  return {
    outcome: world.mode === "race" ? "ranked" : hasWon(best) ? "won" : "lost",
    durationMs: Math.max(...runs.map(timeMsOf)),
    standings,
    facts: { map: world.map.name, cause, score: best.score, runs: runs.length },
  };
}
