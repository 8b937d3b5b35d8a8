// A frame in the making. Only `advanceRun` holds one, so the rules as a whole never mutate a state.
import { type Budget, COST, type Meter, OverBudget, spend } from "./budget.ts";
import type { ActorType } from "./map.ts";
import type { Plan } from "./plan.ts";
import {
  type Actor,
  type Ending,
  HAPPENING_FRAMES,
  type Happening,
  type Occurrence,
  type Run,
} from "./state.ts";

const MAX_HAPPENINGS = 32;

/** An actor type and its instances. */
export interface Troop {
  readonly type: number;
  readonly spec: ActorType;
  actors: Actor[];
  seed: number;
}

export interface Draft extends Meter {
  readonly plan: Plan;
  readonly frame: number;
  readonly troops: readonly Troop[];
  readonly happenings: Happening[];
  readonly bounced: Record<number, readonly number[]>;
  score: number;
  lives: number;
  safeUntil: number;
  ending: Ending | null;
  nextId: number;
  actorsLeft: number;
}

export function draftOf(plan: Plan, run: Run, budget: Budget): Draft {
  const frame = run.frame + 1;
  const troops = plan.map.actors.map((spec, type) => ({
    type,
    spec,
    actors: run.actors[type]?.slice() ?? [],
    seed: run.seeds[type] ?? 0,
  }));
  return {
    plan,
    frame,
    troops,
    happenings: run.happenings.filter((each) => each.frame > frame - HAPPENING_FRAMES),
    bounced: {},
    score: run.score,
    lives: run.lives,
    safeUntil: run.safeUntil,
    ending: null,
    nextId: run.nextId,
    actorsLeft: troops.reduce((left, { actors }) => left - actors.length, budget.actors),
    operationsLeft: budget.operations,
  };
}

export function runOf(draft: Draft): Run {
  const { frame, score, lives, safeUntil, ending, troops, happenings, nextId, bounced } = draft;
  const [actors, seeds] = [troops.map((troop) => troop.actors), troops.map((troop) => troop.seed)];
  return { frame, score, lives, safeUntil, ending, actors, happenings, nextId, seeds, bounced };
}

export function troopNamed({ plan, troops }: Draft, name: string): Troop {
  const troop = troops[plan.typeByName.get(name) ?? -1];
  if (troop === undefined) throw new Error(`The map was not checked: it has no actor "${name}".`);
  return troop;
}

export const hasRoom = ({ actors, spec }: Troop): boolean => actors.length < spec.spawn.max_num;

export function addActor(draft: Draft, troop: Troop, { x, y, heading, color }: Omit<Actor, "id">): void {
  spend(draft, COST.change);
  if (--draft.actorsLeft < 0) throw new OverBudget("actors");
  // Adding 0 turns -0, which JSON would not keep, into 0.
  troop.actors.push({ id: draft.nextId++, x: x + 0, y: y + 0, heading, color });
}

const soundOf = (each: Occurrence): string => (each.kind === "sound" ? each.sound : each.kind);

export function announce(draft: Draft, occurrence: Occurrence): void {
  const { frame, happenings } = draft;
  spend(draft, COST.look * happenings.length);
  const isEcho = (each: Happening): boolean => each.frame === frame && soundOf(each) === soundOf(occurrence);
  if (occurrence.kind !== "removed" && happenings.some(isEcho)) return;
  if (happenings.push({ frame, ...occurrence }) > MAX_HAPPENINGS) happenings.shift();
}
