import { type Computer, type Direction, hasBit, opposite, type Random, randomBelow } from "moulin/game";
import { exitsOf, flood, NO_TILE, neighbour, TIE_ORDER } from "./board.ts";
import { solidGhosts } from "./ghosts.ts";
import type { Level } from "./level.ts";
import { TICKS_PER_SECOND } from "./pace.ts";
import type { ChaseState, Mouse } from "./state.ts";
import { nearestTile, tileAhead } from "./walker.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

/** A way that stays ahead of the ghosts for this many steps is safe. No search goes further. */
const HORIZON = 12;
/** By how many steps it wants to beat a ghost to a tile. */
const MARGIN = 1;
/** With less light than this left, ghosts are a danger again. */
const FADING_TICKS = 1.25 * TICKS_PER_SECOND;
/** The steps of safety that it asks for when fed. As a quarry in Versus it is rash enough to be caught. */
const CAUTION = { partner: HORIZON + 4, quarry: 5 };
const LEAST_CAUTION = 2;
/** After each spell of this length with no grain eaten, it asks for one step less of safety. */
const PATIENCE_TICKS = TICKS_PER_SECOND;
/** What it would go out of its way for, in steps. */
const APPEAL = { food: 0, bonus: 8, ghost: 10, friendsFood: -6 };

/** The steps to every tile within the horizon, for which `canEnter` holds all the way. */
function explore(
  level: Level,
  sources: readonly number[],
  canEnter: (tile: number, steps: number) => boolean = () => true,
): Map<number, number> {
  const reached = new Map(sources.filter((tile) => canEnter(tile, 0)).map((tile) => [tile, 0]));
  for (const [tile, steps] of reached) {
    if (steps === HORIZON) break;
    for (const way of TIE_ORDER) {
      const next = neighbour(level, tile, way);
      if (next !== NO_TILE && !reached.has(next) && canEnter(next, steps + 1)) reached.set(next, steps + 1);
    }
  }
  return reached;
}

/** For each way out of the mouse's tile: how far it is safe, and the best thing to be had along it. */
function weighWays(level: Level, state: ChaseState, mouse: Mouse) {
  const here = nearestTile(level, mouse);
  const isHunting = state.lanternTicks > FADING_TICKS;
  const ghosts = solidGhosts(state).map((ghost) => tileAhead(level, ghost));
  const threats = isHunting ? [] : solidGhosts(state);
  const pursuers = threats.filter(({ nature }) => nature !== "fleeing");
  const danger = explore(
    level,
    pursuers.map((ghost) => tileAhead(level, ghost)),
  );
  // One that flees by nature is only in the way.
  for (const ghost of threats) danger.set(ghost.tile, 0).set(tileAhead(level, ghost), 0);
  const friends = state.mice.filter((other) => other !== mouse && !other.caught);
  const friendSteps = explore(
    level,
    friends.map((friend) => tileAhead(level, friend)),
  );
  const isPressed = (danger.get(here) ?? HORIZON) < HORIZON / 2;

  const appealOf = (tile: number, steps: number): number | null => {
    if (isHunting && ghosts.includes(tile)) return APPEAL.ghost;
    if (state.bonus?.tile === tile) return APPEAL.bonus;
    if (hasBit(state.lanterns, tile) && isPressed) return APPEAL.ghost;
    if (!hasBit(state.food, tile)) return null;
    return (friendSteps.get(tile) ?? HORIZON) < steps ? APPEAL.friendsFood : APPEAL.food;
  };

  return exitsOf(level, here).map((way) => {
    const canEnter = (tile: number, steps: number): boolean =>
      tile !== here && steps + MARGIN < (danger.get(tile) ?? Number.POSITIVE_INFINITY);
    let safety = 0;
    let gain: number | null = null;
    for (const [tile, steps] of explore(level, [neighbour(level, here, way)], canEnter)) {
      safety = Math.max(safety, hasBit(state.lanterns, tile) ? HORIZON : steps + 1);
      const appeal = appealOf(tile, steps);
      if (appeal !== null) gain = Math.max(gain ?? 0, 2 * HORIZON + appeal - steps);
    }
    // A dead end is safe if there is time to come out of it again.
    if (2 * safety + MARGIN < (danger.get(here) ?? Number.POSITIVE_INFINITY) - 2) safety = HORIZON;
    return { way, safety: Math.min(safety, HORIZON), gain };
  });
}

/** Plays a mouse. A computer's ghost needs no inputs: it follows its behaviour. */
export function createComputer(world: ChaseWorld, seat: number, random: Random): Computer<ChaseState> {
  let decidedAt = NO_TILE;
  let lastFoodLeft = 0;
  let hungryTicks = 0;
  let trail: { level: Level; goal: number; steps: readonly number[] } | null = null;

  /** Leads to food beyond the horizon. It searches again only when that food has gone, or it has strayed. */
  function stepsToFarFood(level: Level, state: ChaseState, here: number): readonly number[] {
    if (trail?.level !== level || !hasBit(state.food, trail.goal) || trail.steps[here] === -1) {
      const isFood = (tile: number): boolean => hasBit(state.food, tile);
      const goal = flood(level, [here], isFood).tiles.find(isFood) ?? here;
      trail = { level, goal, steps: flood(level, [goal], (tile) => tile === here).steps };
    }
    return trail.steps;
  }

  function decide(level: Level, state: ChaseState, mouse: Mouse, here: number): Direction | null {
    const ways = weighWays(level, state, mouse);
    const far = ways.every(({ gain }) => gain === null) ? stepsToFarFood(level, state, here) : null;
    // Playing safe for ever would never take the last grains from under a ghost's nose.
    const fed = world.mode === "versus" ? CAUTION.quarry : CAUTION.partner;
    const caution = Math.max(LEAST_CAUTION, fed - Math.floor(hungryTicks / PATIENCE_TICKS));
    const rated = ways.map(({ way, safety, gain }) => {
      const isNearer = far !== null && far[neighbour(level, here, way)] === (far[here] ?? 0) - 1;
      const whim = randomBelow(random, 3) - (way === opposite(mouse.facing) ? 3 : 0);
      return { way, merit: 1000 * Math.min(safety, caution) + 4 * (gain ?? (isNearer ? 2 : 0)) + whim };
    });
    return rated.sort((a, b) => b.merit - a.merit)[0]?.way ?? null;
  }

  return {
    think(state: ChaseState): number | null {
      const mouse = state.mice.find((each) => each.seat === seat);
      if (state.phase !== "playing" || mouse === undefined || mouse.caught) return null;
      hungryTicks = state.foodLeft === lastFoodLeft ? hungryTicks + 1 : 0;
      lastFoodLeft = state.foodLeft;
      const level = levelOf(world, state);
      const here = nearestTile(level, mouse);
      if (here === decidedAt && mouse.progress > 0) return null;
      decidedAt = here;
      const way = decide(level, state, mouse, here);
      return way === state.players[seat]?.wanted ? null : way;
    },
  };
}
