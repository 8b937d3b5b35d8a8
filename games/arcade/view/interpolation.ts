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

/** Visits a type's actors, oldest first, each where it is at this moment. Ids rise along both lists. */
export function eachActor(
  { from, to, progress }: Moment<Run>,
  type: number,
  visit: (actor: Actor, place: Place, next: Actor) => void,
): void {
  const later = to.actors[type] ?? [];
  let index = 0;
  for (const actor of from.actors[type] ?? []) {
    while ((later[index]?.id ?? Infinity) < actor.id) index++;
    const found = later[index];
    const next = found?.id === actor.id && found.teleportedAt === actor.teleportedAt ? found : actor;
    const turn = ((next.heading - actor.heading + 540) % 360) - 180;
    const x = actor.x + (next.x - actor.x) * progress;
    const y = actor.y + (next.y - actor.y) * progress;
    // A bounce is not a turn.
    visit(actor, { x, y, heading: actor.heading + (Math.abs(turn) < 45 ? turn * progress : 0) }, next);
  }
}
