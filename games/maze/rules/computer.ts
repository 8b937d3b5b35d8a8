// The computer player. It decides from what its knight's map shows, and reads the way out only by a lantern.

import {
  type Computer,
  DIRECTIONS,
  Direction,
  hasBit,
  moved,
  type Point,
  type Random,
  randomBelow,
  shuffled,
} from "moulin/game";
import { effectsOn, isBarred, isUntaken, litWay, portcullisSpot } from "./effects.ts";
import { PING_INPUT, steerInput } from "./input.ts";
import type { Knight } from "./knight.ts";
import { tilesApart } from "./pickups.ts";
import { COUNTDOWN_TICKS, type MazeState } from "./rules.ts";
import { cellIndex, type Island, isCell, isWalkable, Terrain, terrainAt } from "./terrain.ts";
import type { MazeWorld } from "./world.ts";

/**
 * Divided by the maze's side, the longest pause for thought at a fork, in ticks. A small maze has few
 * wrong turns, so only longer pauses keep a runner beatable there.
 */
const HESITATION = 240;
/** A step of detour is worth this many steps nearer to the windmill. */
const DETOUR_COST = 1.5;
/** A pickup in the next cell is worth this many steps. */
const PICKUP_LURE = 8;
/** In tiles: a nearer rival would slip under a portcullis, and a further one would hardly wait. */
const PURSUIT = { nearest: 4, furthest: 12 } as const;

interface Route {
  readonly tile: Point;
  readonly cameFrom: Route | null;
  readonly lastStep: Direction;
  readonly length: number;
}

function openSides(island: Island, tile: Point): Direction[] {
  return DIRECTIONS.filter((side) => isWalkable(island, moved(tile, side)));
}

function stepsOf(route: Route): Direction[] {
  const steps: Direction[] = [];
  for (let part = route; part.cameFrom !== null; part = part.cameFrom) steps.unshift(part.lastStep);
  return steps;
}

function hasPickupFor(world: MazeWorld, knight: Knight, tile: Point): boolean {
  return world.pickups.some((pickup, index) => tilesApart(pickup, tile) === 0 && isUntaken(knight, index));
}

/** Whether a rival is close behind, on ground that this knight has covered. The map shows as much. */
function isPursued(world: MazeWorld, { knights }: MazeState, knight: Knight): boolean {
  return knights.some((rival) => {
    const gap = tilesApart(rival, knight);
    const isOnTrail = isCell(world, rival) && hasBit(knight.explored, cellIndex(world, rival));
    const isBehind = rival.x + rival.y < knight.x + knight.y;
    return isOnTrail && isBehind && gap >= PURSUIT.nearest && gap <= PURSUIT.furthest;
  });
}

/** The steps through known ground to a gate if one was found, else to the most promising new cell. */
function plan(world: MazeWorld, from: Knight, maps: readonly Knight[], random: Random): Direction[] {
  const routes: Route[] = [{ tile: from, cameFrom: null, lastStep: Direction.none, length: 0 }];
  let best: { route: Route; cost: number } | undefined;
  for (const route of routes) {
    const { tile, cameFrom, length } = route;
    if (terrainAt(world, tile) === Terrain.gate) return stepsOf(route);
    const sides = openSides(world, tile);
    if (isCell(world, tile) && !maps.some((knight) => hasBit(knight.explored, cellIndex(world, tile)))) {
      const remaining = world.windmill.x - tile.x + world.windmill.y - tile.y;
      const lure = hasPickupFor(world, from, tile) ? PICKUP_LURE : 0;
      const cost = length * DETOUR_COST + remaining + randomBelow(random, 6) - lure;
      // Anyone can see that the next cell is a dead end.
      if ((sides.length > 1 || lure > 0) && (best === undefined || cost < best.cost)) best = { route, cost };
      continue;
    }
    for (const side of shuffled(random, sides)) {
      const next = moved(tile, side);
      if (next.x === cameFrom?.tile.x && next.y === cameFrom.tile.y) continue;
      routes.push({ tile: next, cameFrom: route, lastStep: side, length: length + 1 });
    }
  }
  return best === undefined ? [] : stepsOf(best.route);
}

export function createRunner(world: MazeWorld, seat: number, random: Random): Computer<MazeState> {
  let steps: Direction[] = [];
  let pauseTicks = 0;

  function nextDirection(state: MazeState, knight: Knight): Direction {
    // A tap left by the person whose seat this was takes the knight off any plan.
    if (knight.tapped !== Direction.none) return Direction.none;
    const felt = effectsOn(world, state.effects ?? [], seat, state.tick + 1);
    if (felt.some(({ kind }) => kind === "lantern")) {
      steps = litWay(world, knight);
      pauseTicks = 0;
    } else if (steps.length === 0) {
      steps = plan(world, knight, world.mode === "together" ? state.knights : [knight], random);
      pauseTicks =
        openSides(world, knight).length > 2 ? randomBelow(random, Math.ceil(HESITATION / world.cells)) : 0;
    }
    // There is only one route, so there is nothing to do at a portcullis but wait.
    if (steps[0] !== undefined && isBarred(felt, moved(knight, steps[0]))) return Direction.none;
    if (pauseTicks === 0) return steps.shift() ?? Direction.none;
    pauseTicks--;
    return Direction.none;
  }

  const wouldDrop = (state: MazeState, knight: Knight): boolean =>
    knight.kit?.hasPortcullis === true &&
    isPursued(world, state, knight) &&
    portcullisSpot(world, state.effects ?? [], knight) !== undefined;

  return {
    think(state: MazeState): number | null {
      const knight = state.knights[seat];
      if (knight === undefined || knight.arrivalTick !== null) return null;
      if (state.tick < COUNTDOWN_TICKS) return null;
      if (knight.stepTicks > 0) return wouldDrop(state, knight) ? PING_INPUT : null;
      const direction = nextDirection(state, knight);
      return direction === knight.wanted ? null : steerInput(direction);
    },
  };
}
