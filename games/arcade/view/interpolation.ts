import type { Point } from "moulin/game";
import type { Moment } from "moulin/game/ui";
import type { Actor, Run } from "../rules/state.ts";

/** What a screen shows on one frame: a moment between two states of a run. For a still, give one run twice. */
export interface Sight extends Moment<Run> {
  /** The run whose score, sounds and bursts count, where `from` is only a prediction. */
  readonly known?: Run;
  /** Changes when the screen turns to another player's run. */
  readonly channel?: number;
  /** The actor types to point out as the player's own. */
  readonly pointAt?: readonly number[];
}

export type Place = Pick<Actor, "x" | "y" | "heading">;

/** By id, how far from its place each actor is still drawn after wrong predictions. A teleport is not glided. */
function errorsOf(corrections: NonNullable<Moment<Run>["corrections"]>, type: number): Map<number, Point> {
  const errors = new Map<number, Point>();
  for (const { before, after, weight } of corrections) {
    const drawn = new Map(before.actors[type]?.map((actor) => [actor.id, actor]));
    for (const { id, x, y, teleportedAt } of after.actors[type] ?? []) {
      const wrong = drawn.get(id);
      if (wrong === undefined || wrong.teleportedAt !== teleportedAt) continue;
      const sum = errors.get(id) ?? { x: 0, y: 0 };
      errors.set(id, { x: sum.x + (wrong.x - x) * weight, y: sum.y + (wrong.y - y) * weight });
    }
  }
  return errors;
}

/** Visits a type's actors, oldest first, each where it is at this moment. Ids rise along both lists. */
export function eachActor(
  { from, to, progress, corrections = [] }: Moment<Run>,
  type: number,
  visit: (actor: Actor, place: Place, next: Actor) => void,
): void {
  const later = to.actors[type] ?? [];
  const errors = corrections.length > 0 ? errorsOf(corrections, type) : undefined;
  let index = 0;
  for (const actor of from.actors[type] ?? []) {
    while ((later[index]?.id ?? Infinity) < actor.id) index++;
    const found = later[index];
    const next = found?.id === actor.id && found.teleportedAt === actor.teleportedAt ? found : actor;
    const turn = ((next.heading - actor.heading + 540) % 360) - 180;
    const error = errors?.get(actor.id);
    const x = actor.x + (next.x - actor.x) * progress + (error?.x ?? 0);
    const y = actor.y + (next.y - actor.y) * progress + (error?.y ?? 0);
    // A bounce is not a turn.
    visit(actor, { x, y, heading: actor.heading + (Math.abs(turn) < 45 ? turn * progress : 0) }, next);
  }
}
