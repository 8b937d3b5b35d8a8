import type { Point } from "moulin/game";
import type { Moment, ShownRealtime } from "moulin/game/ui";
import { type Coils, wayBetween } from "../art/body.ts";
import { angleOf, type Face, headPosition } from "../art/head.ts";
import { cellOfStep, coilsOf, followTrail, type Trail, trailAt } from "../art/trail.ts";
import { isRoundOver, type SnakeState } from "../rules/rules.ts";
import { headOf, type Snake } from "../rules/snake.ts";
import { type Cell, neighbour, type SnakeWorld, TICKS_PER_SECOND } from "../rules/world.ts";

export type SnakeMatch = ShownRealtime<SnakeWorld, SnakeState>;

/** The share of a right angle by which a head looks into a turn that is still to come. */
const GLANCE = 0.25;
const SWIVEL_MS = 35;
/** An apple is gone when the head is this close to it, in cells. */
const BITE = 0.45;
/** A crashed snake is in nobody's way, so it lingers only as a ghost. */
const GHOST_TICKS = 0.7 * TICKS_PER_SECOND;

export interface Meal {
  readonly step: number;
  readonly cell: Cell;
  readonly isSwallowed: boolean;
  readonly isConfirmed: boolean;
}

/** A snake as it is drawn on one frame. */
export interface Figure {
  readonly round: number;
  readonly trail: Trail;
  readonly coils: Coils;
  /** In cells. */
  readonly head: Point;
  readonly angle: number;
  readonly face: Face;
  readonly meals: readonly Meal[];
  /** It leaves `alive` only on the server's word. The crash that ends a round stays on show, `dazed`. */
  readonly life: "alive" | "dazed" | "ghost" | "gone";
}

/** The shorter way round from one angle to another. */
const swing = (from: number, to: number): number => to - from - Math.round(to - from);

function lifeOf(world: SnakeWorld, state: SnakeState, { crash }: Snake): Figure["life"] {
  if (crash === null) return "alive";
  if (isRoundOver(state) && crash.step === state.steps) return "dazed";
  const crashTick = state.startTick + (crash.step - 1) * world.ticksPerStep;
  return state.tick - crashTick < GHOST_TICKS ? "ghost" : "gone";
}

/** Where the head is going, and a little towards a turn just asked for, so that a key shows at once. */
function aimOf(world: SnakeWorld, { path }: Coils, snake: Snake, next: Snake): number {
  const ahead = angleOf(wayBetween(world, path[1] ?? null, path[0] ?? null));
  const turn = next.heading === snake.heading ? next.turns[0] : next.heading;
  return turn === undefined ? ahead : ahead + GLANCE * swing(ahead, angleOf(turn));
}

function faceOf(world: SnakeWorld, apples: readonly Cell[], snake: Snake, meals: readonly Meal[]): Face {
  const ahead = neighbour(world, headOf(snake), snake.heading);
  const isTempted = ahead !== null && apples.includes(ahead);
  return isTempted || meals.some((meal) => !meal.isSwallowed) ? "gaping" : "calm";
}

/**
 * Every snake is drawn from the prediction, rivals too. Drawn from confirmed states, a rival would be a
 * round trip behind the player's own snake, which would then crash into cells that look empty.
 * `known` is the confirmed state of the same round.
 */
export function figuresAt(
  world: SnakeWorld,
  known: SnakeState,
  { from, to, progress }: Moment<SnakeState>,
  drawn: readonly Figure[],
  elapsedMs: number,
): Figure[] {
  return from.snakes.map((snake, seat) => {
    const last = drawn[seat]?.round === from.round ? drawn[seat] : undefined;
    const confirmed = known.snakes[seat] ?? snake;
    const target = trailAt(world, from, snake, progress);
    const trail = followTrail(world, last?.trail, target, elapsedMs);
    const coils = coilsOf(trail, seat, snake.meals);
    const meals = snake.meals.map((step) => ({
      step,
      cell: cellOfStep(trail, step) ?? headOf(snake),
      isSwallowed: trail.at > step - BITE,
      isConfirmed: confirmed.meals.includes(step),
    }));
    const aim = aimOf(world, coils, snake, (to.round === from.round ? to.snakes[seat] : undefined) ?? snake);
    const angle = aim - swing(last?.angle ?? aim, aim) * Math.exp(-elapsedMs / SWIVEL_MS);
    const life = lifeOf(world, known, confirmed);
    const face = life === "alive" ? faceOf(world, known.apples, snake, meals) : "dazed";
    return { round: from.round, trail, coils, head: headPosition(world, coils), angle, face, meals, life };
  });
}

/** An apple appears on the server's word, and goes when a drawn head reaches it. */
export function applesOnShow(apples: readonly Cell[], figures: readonly Figure[]): Cell[] {
  const meals = figures.flatMap((figure) => figure.meals);
  const bitten = meals.filter((meal) => meal.isSwallowed && !meal.isConfirmed).map(({ cell }) => cell);
  const awaited = meals.filter((meal) => !meal.isSwallowed && meal.isConfirmed).map(({ cell }) => cell);
  return [...apples.filter((apple) => !bitten.includes(apple)), ...awaited];
}
