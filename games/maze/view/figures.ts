// Turns the match into what is drawn: where each knight is, and what it is doing.

import { Direction, moved, type Point } from "moulin/game";
import type { Moment, ShownRealtime } from "moulin/game/ui";
import { runsAcross } from "../art/joins.ts";
import { cheeringSpot, onHeadland } from "../art/layout.ts";
import { BOOTED_TICKS_PER_STEP } from "../rules/effects.ts";
import { type Knight, knightPosition, TICKS_PER_STEP } from "../rules/knight.ts";
import { type MazeState, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { MazeWorld } from "../rules/world.ts";

export type MazeMatch = ShownRealtime<MazeWorld, MazeState>;

/** In tiles a second. */
export function topSpeed({ pickups }: MazeWorld): number {
  return TICKS_PER_SECOND / (pickups.length > 0 ? BOOTED_TICKS_PER_STEP : TICKS_PER_STEP);
}

export interface Figure {
  /** In tiles. */
  readonly position: Point;
  readonly facing: Direction;
  readonly action: "idle" | "walk" | "cheer";
}

export function tickOf({ from, to, progress }: Moment<MazeState>): number {
  return from.tick + (to.tick - from.tick) * progress;
}

/** The seats that have arrived, earliest first. */
export function arrivalOrder({ knights }: MazeState): number[] {
  const tick = (seat: number): number => knights[seat]?.arrivalTick ?? 0;
  const arrived: number[] = [];
  knights.forEach((knight, seat) => {
    if (knight.arrivalTick !== null) arrived.push(seat);
  });
  return arrived.sort((a, b) => tick(a) - tick(b));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function isMoving(from: Knight, to: Knight): boolean {
  return from.stepTicks > 0 || to.stepTicks > 0;
}

function headingOf(from: Point, to: Point): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y))
    return to.x > from.x ? Direction.right : Direction.left;
  return to.y > from.y ? Direction.down : Direction.up;
}

/** The rules stop a knight at the gate. From there it runs on to the mill's yard, for show. */
function lapOfHonour(world: MazeWorld, gate: Point, place: number, ticks: number): Figure {
  const outside = moved(gate, runsAcross(gate) ? Direction.right : Direction.down);
  let from = gate;
  let tiles = ticks / TICKS_PER_STEP;
  for (const to of [
    outside,
    onHeadland(world, 0, 0),
    onHeadland(world, 0, 1.6),
    cheeringSpot(world, place),
  ]) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (tiles < length)
      return { position: between(from, to, tiles / length), facing: headingOf(from, to), action: "walk" };
    tiles -= length;
    from = to;
  }
  return { position: from, facing: Direction.down, action: "cheer" };
}

/** A figure for each seat. An arrival waits for the server's word. */
export function figuresAt(match: MazeMatch, nowMs: number): Figure[] {
  const confirmed = match.confirmed(nowMs);
  const order = arrivalOrder(confirmed.from);
  const isOver = confirmed.from.tick >= confirmed.from.endTick;
  return confirmed.from.knights.map((knight, seat): Figure => {
    if (knight.arrivalTick !== null) {
      const ticks = isOver ? Number.POSITIVE_INFINITY : tickOf(confirmed) - knight.arrivalTick;
      return lapOfHonour(match.world, knight, order.indexOf(seat), ticks);
    }
    const moment = knight.computer ? confirmed : match.momentFor(seat, nowMs);
    const from = moment.from.knights[seat] ?? knight;
    const to = moment.to.knights[seat] ?? knight;
    return {
      position: between(knightPosition(from), knightPosition(to), moment.progress),
      facing: to.facing,
      action: isMoving(from, to) && !isOver ? "walk" : "idle",
    };
  });
}
