import { cosine, normalHeading, randomBelow, sine } from "moulin/game";
import { COST, type Meter, spend } from "./budget.ts";
import { type ActorGroup, addActor, announce, type Draft, groupNamed, hasRoom } from "./draft.ts";
import type { Action, MOVES } from "./map.ts";
import type { Actor } from "./state.ts";

/** An actor is discarded once it is this far off the screen. */
const MARGIN = 200;

type Mover = (actor: Actor) => Actor;

function ahead(distance: number, meter: Meter): Mover {
  // A type's instances mostly share one heading, so the last step serves again.
  let [heading, stepX, stepY] = [-1, 0, 0];
  return (actor) => {
    if (actor.heading !== heading) {
      spend(meter, COST.aim);
      heading = actor.heading;
      stepX = distance * sine(heading);
      stepY = distance * cosine(heading);
    }
    return { ...actor, x: actor.x + stepX, y: actor.y + stepY };
  };
}

const MOVERS: Readonly<Record<(typeof MOVES)[number], (param: number, meter: Meter) => Mover>> = {
  forward: ahead,
  backward: (distance, meter) => ahead(-distance, meter),
  right: (degrees) => (actor) => ({ ...actor, heading: normalHeading(actor.heading + degrees) }),
  left: (degrees) => (actor) => ({ ...actor, heading: normalHeading(actor.heading - degrees) }),
  strife_left: (distance) => (actor) => ({ ...actor, x: actor.x - distance }),
  strife_right: (distance) => (actor) => ({ ...actor, x: actor.x + distance }),
};

function discardStrays(draft: Draft, group: ActorGroup): void {
  const { width, height } = draft.plan.map.screen;
  const isNear = ({ x, y }: Actor): boolean =>
    Math.abs(x) <= width / 2 + MARGIN && Math.abs(y) <= height / 2 + MARGIN;
  if (group.actors.every(isNear)) return;
  const kept = group.actors.filter(isNear);
  draft.actorsLeft += group.actors.length - kept.length;
  group.actors = kept;
}

function shoot(draft: Draft, group: ActorGroup, shots: ActorGroup, slot: number, reloadFrames: number): void {
  const { frame, nextId } = draft;
  // A type may shoot its own kind, and those that are new do not shoot yet.
  for (const [index, actor] of group.actors.slice().entries()) {
    if (!hasRoom(shots) || frame < (actor.loadedAt?.[slot] ?? 0)) continue;
    spend(draft, COST.change * (1 + Object.keys(actor.loadedAt ?? {}).length));
    group.actors[index] = { ...actor, loadedAt: { ...actor.loadedAt, [slot]: frame + reloadFrames } };
    // Shots are up to the player, so they leave the type's own generator alone.
    const color = randomBelow({ seed: draft.nextId }, shots.spec.spawn.colors.length);
    addActor(draft, shots, { x: actor.x, y: actor.y, heading: actor.heading, color });
  }
  if (draft.nextId > nextId) announce(draft, { kind: "shot" });
}

/** Applies an action to every instance of a type. */
export function act(draft: Draft, group: ActorGroup, action: Action, slot: number): void {
  spend(draft, COST.change * (1 + group.actors.length));
  discardStrays(draft, group);
  if (action.action === "shoot") shoot(draft, group, groupNamed(draft, action.actor), slot, action.param);
  else group.actors = group.actors.map(MOVERS[action.action](action.param, draft));
}
