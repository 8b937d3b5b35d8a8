// The state of one run of a map. It is JSON data, and what a frame leaves alone is shared with the next.
import type { Budget } from "./budget.ts";
import type { SOUNDS } from "./map.ts";

export const FRAME_MS = 30;
/** After a lost life, no other is lost for this long. */
export const GRACE_FRAMES = 50;
/** A happening is kept this long, so that a view which skips a few states misses none. */
export const HAPPENING_FRAMES = 10;

export interface Actor {
  /** Never used twice in a run. */
  readonly id: number;
  /** From the middle of the screen, y upwards. */
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise from straight up. */
  readonly heading: number;
  /** An index into its type's `spawn.colors`. */
  readonly color: number;
  /** The frame of its last `move_to`, across which a view does not interpolate. */
  readonly teleportedAt?: number;
  /** By the `slot` of a shooting action: the frame from which it can shoot again. */
  readonly loadedAt?: Readonly<Record<number, number>>;
}

export type Occurrence =
  | { readonly kind: "sound"; readonly sound: (typeof SOUNDS)[number] }
  /** By a rule. An actor that strays off the screen goes quietly. `type` indexes the map's actors. */
  | { readonly kind: "removed"; readonly type: number; readonly actor: Actor }
  | { readonly kind: "point" | "bounce" | "shot" | "life-lost" };

/** Something for a view to show or sound. Apart from removals, a frame has no two alike. */
export type Happening = Occurrence & { readonly frame: number };

export type Outcome = "won" | "lost";

/** `time` is the map's own limit, and `closed` is the match's. The last are the budget that was exceeded. */
export type Cause = "rule" | "lives" | "time" | "closed" | keyof Budget;

export interface Ending {
  readonly outcome: Outcome;
  readonly cause: Cause;
}

export interface Run {
  /** The last frame played: -1 at the start, when there are no actors yet. */
  readonly frame: number;
  readonly score: number;
  readonly lives: number;
  /** No life is lost before this frame. */
  readonly safeUntil: number;
  /** Null while the run goes on. */
  readonly ending: Ending | null;
  /** For each of the map's actor types, its instances, oldest first. */
  readonly actors: readonly (readonly Actor[])[];
  /** Oldest first. */
  readonly happenings: readonly Happening[];
  readonly nextId: number;
  /** Each type draws from its own generator, so its nth spawn is the same whatever the player does. */
  readonly seeds: readonly number[];
  /** By rule: the ids of those it has bounced, for as long as it goes on holding for them. */
  readonly bounced: Readonly<Record<number, readonly number[]>>;
}

export function isOverBudget(cause: Cause | undefined): cause is keyof Budget {
  return cause === "actors" || cause === "operations";
}
