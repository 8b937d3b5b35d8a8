// One run of a map, frame by frame. Matches, the Workshop's preview and `moulin simulate` all play these.
import { randomBelow } from "moulin/game";
import { act } from "./actions.ts";
import { BUDGET, type Budget, COST, OverBudget, spend } from "./budget.ts";
import { type Draft, draftOf, runOf } from "./draft.ts";
import type { ArcadeMap } from "./map.ts";
import type { Plan } from "./plan.ts";
import { trySpawn } from "./spawning.ts";
import { FRAME_MS, type Run } from "./state.ts";
import { checkRule } from "./triggers.ts";

/** One firing of a key. */
export interface Press {
  readonly key: string;
  /** The actor types that obey it. Without this, all do. */
  readonly roles?: readonly number[];
}

export function startRun({ map }: Plan, seed: number): Run {
  const random = { seed };
  return {
    frame: -1,
    score: 0,
    lives: map.lives ?? 1,
    safeUntil: 0,
    ending: null,
    actors: map.actors.map(() => []),
    happenings: [],
    nextId: 0,
    seeds: map.actors.map(() => randomBelow(random, 0x7fff_ffff)),
    bounced: {},
  };
}

/** The frame on which the map's own time runs out, or null if it has no limit. */
export function lastFrameOf({ time_limit: limit }: ArcadeMap): number | null {
  return limit === undefined ? null : Math.ceil((limit.seconds * 1000) / FRAME_MS);
}

function obey(draft: Draft, { key, roles }: Press): void {
  for (const { type, action, slot } of draft.plan.keys.get(key)?.orders ?? []) {
    spend(draft, COST.look * (roles?.length ?? 1));
    const group = draft.groups[type];
    if (group !== undefined && (roles?.includes(type) ?? true)) act(draft, group, action, slot);
  }
}

function playFrame(draft: Draft, presses: readonly Press[], bounced: Run["bounced"]): void {
  const { map } = draft.plan;
  for (const group of draft.groups) {
    spend(draft, COST.change);
    for (const [slot, action] of group.spec.behaviors.updates.entries()) act(draft, group, action, slot);
    trySpawn(draft, group);
  }
  for (const press of presses) obey(draft, press);
  for (const [index, rule] of map.rules.entries()) {
    checkRule(draft, rule, index, bounced[index]);
    if (draft.ending !== null) return;
  }
  if (map.time_limit !== undefined && draft.frame === lastFrameOf(map))
    draft.ending = { outcome: map.time_limit.outcome, cause: "time" };
}

/** The state after one more frame. A frame that exceeds the budget is not played, and ends the run. */
export function advanceRun(
  plan: Plan,
  run: Run,
  presses: readonly Press[] = [],
  budget: Budget = BUDGET,
): Run {
  if (run.ending !== null) return run;
  const draft = draftOf(plan, run, budget);
  try {
    playFrame(draft, presses, run.bounced);
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return { ...run, ending: { outcome: "lost", cause: error.limit } };
  }
  return runOf(draft);
}
