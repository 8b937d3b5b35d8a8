// The computer player. It decides from what its knight's map shows, and never reads the way out.

import { hasBit } from "../bits.ts";
import type { Computer } from "../contract.ts";
import { DIRECTIONS, Direction, moved, type Point } from "../grid.ts";
import { type Random, randomBelow, shuffled } from "../random.ts";
import { steerInput } from "./input.ts";
import type { Knight } from "./knight.ts";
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

/** The steps through known ground to a gate if one was found, else to the most promising new cell. */
function plan(world: MazeWorld, from: Point, maps: readonly Knight[], random: Random): Direction[] {
  const routes: Route[] = [{ tile: from, cameFrom: null, lastStep: Direction.none, length: 0 }];
  let best: { route: Route; cost: number } | undefined;
  for (const route of routes) {
    const { tile, cameFrom, length } = route;
    if (terrainAt(world, tile) === Terrain.gate) return stepsOf(route);
    const sides = openSides(world, tile);
    if (isCell(world, tile) && !maps.some((knight) => hasBit(knight.explored, cellIndex(world, tile)))) {
      const remaining = world.windmill.x - tile.x + world.windmill.y - tile.y;
      const cost = length * DETOUR_COST + remaining + randomBelow(random, 6);
      // Anyone can see that the next cell is a dead end.
      if (sides.length > 1 && (best === undefined || cost < best.cost)) best = { route, cost };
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
    if (steps.length === 0) {
      steps = plan(world, knight, world.mode === "together" ? state.knights : [knight], random);
      pauseTicks =
        openSides(world, knight).length > 2 ? randomBelow(random, Math.ceil(HESITATION / world.cells)) : 0;
    }
    if (pauseTicks === 0) return steps.shift() ?? Direction.none;
    pauseTicks--;
    return Direction.none;
  }

  return {
    think(state: MazeState): number | null {
      const knight = state.knights[seat];
      if (knight === undefined || knight.arrivalTick !== null) return null;
      if (state.tick < COUNTDOWN_TICKS || knight.stepTicks > 0) return null;
      const direction = nextDirection(state, knight);
      return direction === knight.wanted ? null : steerInput(direction);
    },
  };
}
