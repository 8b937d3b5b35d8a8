import type { Facts, MatchResult } from "moulin/game";
import { TICKS_PER_SECOND } from "./pace.ts";
import type { ChaseState, Draft } from "./state.ts";
import type { ChaseWorld } from "./world.ts";

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;

export function finish(draft: Draft, outcome: MatchResult["outcome"]): void {
  draft.phase = "over";
  draft.outcome = outcome;
}

/** `level` counts from 1, and `score` is everyone's together. */
export function progress(world: ChaseWorld, state: ChaseState): Facts {
  return {
    level: state.levelIndex + 1,
    levels: world.levels.length,
    score: state.players.reduce((sum, { score }) => sum + score, 0),
    foodLeft: state.foodLeft,
    ...(world.mode === "puzzle" && { turns: state.tick }),
  };
}

export function result(world: ChaseWorld, state: ChaseState): MatchResult | null {
  const { outcome, players, tick } = state;
  if (outcome === null) return null;
  const standings = players.map(({ score, movedByComputer }, seat) => ({
    seat,
    rank: 1 + players.filter((other) => other.score > score).length,
    timeMs: null,
    score,
    byComputer: movedByComputer,
  }));
  return {
    outcome,
    durationMs: world.mode === "puzzle" ? 0 : ((tick - COUNTDOWN_TICKS) * 1000) / TICKS_PER_SECOND,
    standings: standings.sort((a, b) => a.rank - b.rank),
    facts: progress(world, state),
  };
}
