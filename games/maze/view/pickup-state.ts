// What one seat is shown of the pickups. Nothing here draws.
import { type Direction, moved, type Point } from "moulin/game";
import {
  EFFECT_TICKS,
  type Effect,
  effectsOn,
  isUntaken,
  litWay,
  NOTICE_TICKS,
  portcullisSpot,
  ticksLeft,
} from "../rules/effects.ts";
import { type Pickup, tilesApart } from "../rules/pickups.ts";
import { type MazeState, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { MazeWorld } from "../rules/world.ts";

const SLIDE_TICKS = 3;

export interface WayMark extends Point {
  readonly heading: Direction;
}

export interface Barrier extends Effect {
  /** From 0, raised, to 1. It is down by the tick on which it first blocks, and until the last. */
  readonly shut: number;
  readonly isComing: boolean;
}

export interface PickupSight {
  readonly lying: readonly Pickup[];
  readonly way: readonly WayMark[];
  readonly barriers: readonly Barrier[];
}

/** A line of the HUD. `from` is the seat whose doing it is. */
export type PickupNote =
  | { readonly kind: "boots" | "lantern" | "barred"; readonly from: number; readonly seconds: number }
  | { readonly kind: "portcullis"; readonly isReady: boolean };

function wayFrom(world: MazeWorld, from: Point): WayMark[] {
  let tile = from;
  return litWay(world, from).map((heading) => {
    const mark = { x: tile.x, y: tile.y, heading };
    tile = moved(tile, heading);
    return mark;
  });
}

function barrierOf(effect: Effect, tick: number): Barrier[] {
  const age = tick - effect.tick - NOTICE_TICKS;
  const pastOpening = age - EFFECT_TICKS.portcullis + 1;
  if (effect.kind !== "portcullis" || pastOpening > 2 * SLIDE_TICKS) return [];
  const shut = 1 - Math.min(1, Math.max(0, -age, pastOpening) / SLIDE_TICKS);
  return [{ ...effect, shut, isComing: age < 0 }];
}

export function pickupSight(world: MazeWorld, state: MazeState, seat: number): PickupSight {
  const { effects = [], tick } = state;
  const knight = state.knights[seat];
  if (knight === undefined) return { lying: [], way: [], barriers: [] };
  const isLit = effectsOn(world, effects, seat, tick).some(({ kind }) => kind === "lantern");
  return {
    lying: world.pickups.filter((_, index) => isUntaken(knight, index)),
    way: isLit ? wayFrom(world, knight) : [],
    barriers: effects.flatMap((effect) => barrierOf(effect, tick)),
  };
}

export function pickupNotes(world: MazeWorld, state: MazeState, seat: number): PickupNote[] {
  const { effects = [], tick } = state;
  const knight = state.knights[seat];
  if (knight === undefined || knight.arrivalTick !== null || tick >= state.endTick) return [];
  const felt = effectsOn(world, effects, seat, tick).filter(
    (effect) => effect.kind !== "portcullis" || tilesApart(effect, knight) <= 3,
  );
  const notes = (["boots", "lantern", "portcullis"] as const).flatMap((kind): PickupNote[] => {
    const effect = felt.findLast((other) => other.kind === kind);
    if (effect === undefined) return [];
    const seconds = Math.ceil(ticksLeft(world, effect, seat, tick) / TICKS_PER_SECOND);
    return [{ kind: kind === "portcullis" ? "barred" : kind, from: effect.seat, seconds }];
  });
  if (!knight.kit?.hasPortcullis) return notes;
  return [...notes, { kind: "portcullis", isReady: portcullisSpot(world, effects, knight) !== undefined }];
}
