import { COST, spend } from "./budget.ts";
import { applyConsequence, type Match, type Party } from "./consequences.ts";
import { type ActorGroup, type Draft, groupNamed } from "./draft.ts";
import type { Condition, Rule } from "./map.ts";
import { neighbourTest, touches } from "./neighbours.ts";
import type { Actor } from "./state.ts";

/** `equals` forgives this much rounding. */
const TOLERANCE = 1e-6;
/** Pixels of radius for each unit of `collision_field`. */
const FIELD_PIXELS = 10;

type ActorRule = Exclude<Rule, { trigger: "score" }>;

function passes(value: number, condition: Condition | undefined, mark: number | undefined): boolean {
  if (mark === undefined) return true;
  if (condition === "equals") return Math.abs(value - mark) <= TOLERANCE;
  return condition === "greater" ? value > mark : value < mark;
}

const reachOf = ({ spec }: ActorGroup): number => FIELD_PIXELS * spec.components.collision_field;

function testOf(draft: Draft, rule: ActorRule, group: ActorGroup): (actor: Actor) => boolean {
  if (rule.trigger === "collision")
    return neighbourTest(draft, groupNamed(draft, rule.actor2).actors, reachOf(group));
  return ({ x, y }) => passes(x, rule.x_cond, rule.x_pos) && passes(y, rule.y_cond, rule.y_pos);
}

function oldest(draft: Draft, group: ActorGroup, test: (actor: Actor) => boolean): Party | undefined {
  spend(draft, COST.look * group.actors.length);
  const actor = group.actors.find(test);
  return actor && { group, actor };
}

function stillHeld(
  draft: Draft,
  group: ActorGroup,
  ids: readonly number[],
  holds: (actor: Actor) => boolean,
): number[] {
  if (ids.length === 0) return [];
  spend(draft, COST.index * (ids.length + group.actors.length));
  const wanted = new Set(ids);
  return group.actors.filter((actor) => wanted.has(actor.id) && holds(actor)).map(({ id }) => id);
}

function matchOf(draft: Draft, rule: ActorRule, index: number, bounced: readonly number[]): Match | null {
  const group = groupNamed(draft, rule.actor1);
  if (group.actors.length === 0) return null;
  const holds = testOf(draft, rule, group);
  const first = oldest(draft, group, holds);
  if (first === undefined) return null;
  const held = stillHeld(draft, group, bounced, holds);
  const mayBounce = !held.includes(first.actor.id);
  if (rule.consequences.some(({ name }) => name === "bounce_x" || name === "bounce_y"))
    draft.bounced[index] = mayBounce ? [...held, first.actor.id] : held;
  if (rule.trigger === "position") return { first, mayBounce };
  const isTouched = (other: Actor): boolean => touches(first.actor, other, reachOf(group));
  return { first, second: oldest(draft, groupNamed(draft, rule.actor2), isTouched), mayBounce };
}

/** Fires the rule for its first match, if it has one. `bounced` is what it remembered in the last frame. */
export function checkRule(draft: Draft, rule: Rule, index: number, bounced: readonly number[] = []): void {
  spend(draft, 2 * COST.change);
  if (rule.trigger === "score" && draft.score < rule.win_score) return;
  const match = rule.trigger === "score" ? { mayBounce: false } : matchOf(draft, rule, index, bounced);
  if (match !== null)
    for (const consequence of rule.consequences) applyConsequence(draft, consequence, match);
}
