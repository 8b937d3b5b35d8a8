import type { Behaviour } from "./behaviours.ts";
import type { ChaseState, Draft, Ghost } from "./state.ts";
import { isPersonality } from "./targets.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

/** A level with little food has no rush until this part of it is all that is left. */
const RUSH_SHARE = 4;

export function isScattering(world: ChaseWorld, state: ChaseState): boolean {
  let ticks = state.waveTicks;
  const wave = levelOf(world, state).pace.waveSeconds.findIndex((seconds) => {
    ticks -= seconds * world.ticksPerSecond;
    return ticks < 0;
  });
  return wave % 2 === 0;
}

/** 0, or 1 when food runs low, or 2 at half of that. Only the first ghost rushes, as a hunter. */
export function rushOf(world: ChaseWorld, state: ChaseState, ghost: Ghost): number {
  if (ghost.nature !== "hunter" || ghost !== state.ghosts[0]) return 0;
  const { pace, foodCount } = levelOf(world, state);
  const low = Math.min(pace.rushFood, Math.floor(foodCount / RUSH_SHARE));
  return Number(state.foodLeft <= low) + Number(2 * state.foodLeft <= low);
}

function followsWaves(world: ChaseWorld, state: ChaseState, ghost: Ghost): boolean {
  return isPersonality(ghost.nature) && rushOf(world, state, ghost) === 0;
}

/** What a ghost would be doing now, were it on no errand. */
export function calling(world: ChaseWorld, state: ChaseState, ghost: Ghost): Behaviour {
  if (state.lanternTicks > 0) return "fleeing";
  return followsWaves(world, state, ghost) && isScattering(world, state) ? "scatter" : ghost.nature;
}

/** Burns the lantern down, or else runs the clock of scatter and chase, whose every change turns ghosts back. */
export function advanceWaves(world: ChaseWorld, draft: Draft): void {
  if (draft.lanternTicks > 0) {
    draft.lanternTicks--;
    return;
  }
  const wasScattering = isScattering(world, draft);
  draft.waveTicks++;
  if (isScattering(world, draft) === wasScattering) return;
  for (const ghost of draft.ghosts)
    if (ghost.mood === "roaming" && followsWaves(world, draft, ghost)) ghost.turnsBack = true;
}
