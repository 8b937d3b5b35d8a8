import { TICKS_PER_SECOND } from "./pace.ts";
import { realtimeRules, showBanner } from "./realtime.ts";
import { finish } from "./result.ts";
import { openLevel } from "./setup.ts";
import { type Draft, playerOf } from "./state.ts";
import type { ChaseWorld } from "./world.ts";

const ROUND_TICKS = 45 * TICKS_PER_SECOND;
/** For a mouse that clears the level, for each second left. */
const SECOND_POINTS = 20;

function judge(_world: ChaseWorld, draft: Draft): void {
  if (draft.foodLeft === 0) {
    const points = SECOND_POINTS * Math.floor(draft.ticksLeft / TICKS_PER_SECOND);
    playerOf(draft, draft.round).score += points;
    draft.happenings = draft.happenings.map((each) => (each.kind === "cleared" ? { ...each, points } : each));
    showBanner(draft, "cleared");
  } else if (draft.ticksLeft === 0) showBanner(draft, "timeUp");
}

function carryOn(world: ChaseWorld, draft: Draft): void {
  if (draft.round === draft.players.length - 1) finish(draft, "ranked");
  else {
    draft.round++;
    openLevel(world, draft, 0);
  }
}

export const versusRules = realtimeRules({ lives: 1, timeLimit: () => ROUND_TICKS, judge, carryOn });
