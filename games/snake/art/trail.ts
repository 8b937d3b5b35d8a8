import { moved } from "moulin/game";
import type { SnakeState } from "../rules/rules.ts";
import { headOf, type Snake } from "../rules/snake.ts";
import { type Cell, cellAt, neighbour, pointOf, type SnakeWorld, TICKS_PER_SECOND } from "../rules/world.ts";
import { type Coils, wayBetween } from "./body.ts";

/** How far a crashing head gets into the cell that kills it, and into one that another head is entering. */
const BUMP = 0.15;
const LUNGE = 0.55;
/** A correction is played at this many times the snake's speed. Past `JUMP` cells, it is not worth playing. */
const RUSH = 4;
const JUMP = 6;

/** The way that a snake has come. Places on it are counted in the round's steps. */
export interface Trail {
  /** Newest first. */
  readonly cells: readonly Cell[];
  /** The step that leads into the first cell. */
  readonly top: number;
  /** Where the head is. */
  readonly at: number;
  readonly length: number;
}

export const cellOfStep = ({ cells, top }: Trail, step: number): Cell | undefined => cells[top - step];

/** A step is decided as the head leaves the middle of a cell, and is drawn until the next one is due. */
export function trailAt(world: SnakeWorld, state: SnakeState, snake: Snake, progress: number): Trail {
  const { body, crash, heading } = snake;
  const sinceStart = (state.tick + progress - state.startTick) / world.ticksPerStep;
  const at = Math.max(0, Math.min(state.steps, sinceStart));
  if (crash === null) return { cells: body, top: state.steps, at, length: body.length };
  const fatal = cellAt(world, moved(pointOf(world, headOf(snake)), heading));
  const isLunge = crash.headOn && !state.snakes.some((other) => headOf(other) === fatal);
  const stop = crash.step - 1 + (isLunge ? LUNGE : BUMP);
  return { cells: [fatal, ...body], top: crash.step, at: Math.min(at, stop), length: body.length };
}

/** A state does not say which cell a gliding tail is leaving, so a fresh trail guesses the one straight behind. */
function fresh(world: SnakeWorld, trail: Trail): Trail {
  const [inner = 0, tail = 0] = trail.cells.slice(-2);
  const behind = neighbour(world, tail, wayBetween(world, inner, tail));
  return behind === null ? trail : { ...trail, cells: [...trail.cells, behind] };
}

/** The last step up to which the drawn trail is still right. */
function forkOf(drawn: Trail, target: Trail): number {
  const last = Math.min(drawn.top, target.top);
  for (let step = last - JUMP; step <= last; step++) {
    const [was, is] = [cellOfStep(drawn, step), cellOfStep(target, step)];
    if (was !== undefined && is !== undefined && was !== is) return step - 1;
  }
  return last;
}

/**
 * The trail to draw next. It follows a good prediction exactly. After a wrong one, the head whips back to
 * where the two ways part and darts along the right one, so the snake stays whole and never jumps.
 */
export function followTrail(
  world: SnakeWorld,
  drawn: Trail | undefined,
  target: Trail,
  elapsedMs: number,
): Trail {
  const reach = (RUSH * elapsedMs * TICKS_PER_SECOND) / 1000 / world.ticksPerStep;
  if (
    drawn === undefined ||
    Math.abs(target.at - drawn.at) > JUMP ||
    drawn.top < target.top - target.cells.length
  )
    return fresh(world, target);
  const fork = forkOf(drawn, target);
  if (drawn.at - reach > fork) return { ...drawn, at: drawn.at - reach };

  const from = Math.min(drawn.at, fork);
  const left = reach - (drawn.at - from);
  const at = Math.max(from - left, Math.min(from + left, target.at));
  // The tail stays put while the snake grows.
  const length = Math.max(
    drawn.length - reach,
    Math.min(target.length, drawn.length + Math.max(0, at - from)),
  );
  const older = drawn.cells.slice(drawn.top - target.top + target.cells.length);
  return { cells: [...target.cells, ...older.slice(0, JUMP)], top: target.top, at, length };
}

export function coilsOf({ cells, top, at, length }: Trail, seat: number, meals: readonly number[]): Coils {
  const entered = Math.ceil(at);
  return {
    seat,
    path: cells.slice(top - entered),
    lag: entered - at,
    length,
    bulges: meals.map((meal) => at - meal),
  };
}
