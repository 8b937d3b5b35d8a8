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
export interface ActorGroup {
  readonly type: number;
  readonly spec: ActorType;
  actors: Actor[];
  seed: number;
}

export interface Draft extends Meter {
  readonly plan: Plan;
  readonly frame: number;
  readonly groups: readonly ActorGroup[];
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
  const groups = plan.map.actors.map((spec, type) => ({
    type,
    spec,
    actors: run.actors[type]?.slice() ?? [],
    seed: run.seeds[type] ?? 0,
  }));
  return {
    plan,
    frame,
    groups,
    happenings: run.happenings.filter((each) => each.frame > frame - HAPPENING_FRAMES),
    bounced: {},
    score: run.score,
    lives: run.lives,
    safeUntil: run.safeUntil,
    ending: null,
    nextId: run.nextId,
    actorsLeft: groups.reduce((left, { actors }) => left - actors.length, budget.actors),
    operationsLeft: budget.operations,
  };
}

export function runOf(draft: Draft): Run {
  const { frame, score, lives, safeUntil, ending, groups, happenings, nextId, bounced } = draft;
  const [actors, seeds] = [groups.map((group) => group.actors), groups.map((group) => group.seed)];
  return { frame, score, lives, safeUntil, ending, actors, happenings, nextId, seeds, bounced };
}

export function groupNamed({ plan, groups }: Draft, name: string): ActorGroup {
  const group = groups[plan.typeByName.get(name) ?? -1];
  if (group === undefined) throw new Error(`The map was not checked: it has no actor "${name}".`);
  return group;
}

export const hasRoom = ({ actors, spec }: ActorGroup): boolean => actors.length < spec.spawn.max_num;

export function addActor(draft: Draft, group: ActorGroup, { x, y, heading, color }: Omit<Actor, "id">): void {
  spend(draft, COST.change);
  if (--draft.actorsLeft < 0) throw new OverBudget("actors");
  // Adding 0 turns -0, which JSON would not keep, into 0.
  group.actors.push({ id: draft.nextId++, x: x + 0, y: y + 0, heading, color });
}

const soundOf = (each: Occurrence): string => (each.kind === "sound" ? each.sound : each.kind);

export function announce(draft: Draft, occurrence: Occurrence): void {
  const { frame, happenings } = draft;
  spend(draft, COST.look * happenings.length);
  const isEcho = (each: Happening): boolean => each.frame === frame && soundOf(each) === soundOf(occurrence);
  if (occurrence.kind !== "removed" && happenings.some(isEcho)) return;
  if (happenings.push({ frame, ...occurrence }) > MAX_HAPPENINGS) happenings.shift();
}
