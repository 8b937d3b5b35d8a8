import { type Computer, type Direction, type Random, randomBelow, shuffled, sideways } from "moulin/game";
import { isRoundOver, type SnakeState } from "./rules.ts";
import { EMPTY, gridOf, headOf, isAlive, type Snake } from "./snake.ts";
import { type Cell, distance, neighbour, type SnakeWorld } from "./world.ts";

/** A gentle snake forgets about apples at one step in this many. */
const DAYDREAM_ODDS = 4;
/** A cunning snake looks no further than this for an apple. */
const FAR_STEPS = 60;
/** What a cunning snake would rather walk, in steps, than risk a head-on meeting or lack one cell of room. */
const HEAD_ON_COST = 100;
const CRAMP_COST = 200;

/** What anybody can see on the board. Rivals' queued turns are not looked at. */
interface Outlook {
  readonly world: SnakeWorld;
  readonly grid: Int8Array;
  readonly apples: readonly Cell[];
  readonly own: Snake;
  readonly rivalHeads: readonly Cell[];
}

/** How bad it is to step onto a free cell. */
type Cost = (cell: Cell) => number;

const isFree = (grid: Int8Array, cell: Cell | null): cell is Cell =>
  cell !== null && (grid[cell] ?? 0) <= EMPTY;

function nearest(world: SnakeWorld, from: Cell, cells: readonly Cell[]): number {
  return Math.min(2 * world.side, ...cells.map((cell) => distance(world, from, cell)));
}

/** Heads for the nearest apple as the crow flies, and sees no further than the next cell. */
function gentleCost({ world, apples }: Outlook, random: Random): Cost {
  return randomBelow(random, DAYDREAM_ODDS) === 0 ? () => 0 : (cell) => nearest(world, cell, apples);
}

/** Searches outwards until it has found both a goal and enough room. No cell is visited twice. */
function explore(
  { world, grid }: Outlook,
  from: Cell,
  goals: readonly Cell[],
  enough: number,
): [room: number, stepsToGoal: number] {
  const unvisited = grid.slice();
  unvisited[from] = 1;
  let [room, stepsToGoal] = [0, FAR_STEPS];
  for (let ring = [from], steps = 0; ring.length > 0 && (room < enough || steps < stepsToGoal); steps++) {
    room += ring.length;
    if (ring.some((cell) => goals.includes(cell))) stepsToGoal = Math.min(stepsToGoal, steps);
    const next: Cell[] = [];
    for (const cell of ring) {
      for (const beside of world.around[cell] ?? []) {
        if (!isFree(unvisited, beside)) continue;
        unvisited[beside] = 1;
        next.push(beside);
      }
    }
    ring = next;
  }
  return [room, stepsToGoal];
}

/** Goes for apples that it can reach first, and keeps out of dead ends and away from other heads. */
function cunningCost(outlook: Outlook): Cost {
  const { world, apples, own, rivalHeads } = outlook;
  const winnable = apples.filter(
    (apple) => distance(world, headOf(own), apple) < nearest(world, apple, rivalHeads),
  );
  const enough = 2 * own.body.length;
  return (cell) => {
    const [room, stepsToApple] = explore(outlook, cell, winnable.length > 0 ? winnable : apples, enough);
    const risk = nearest(world, cell, rivalHeads) === 1 ? HEAD_ON_COST : 0;
    return stepsToApple + risk + Math.max(0, enough - room) * CRAMP_COST;
  };
}

function chooseHeading(outlook: Outlook, random: Random): Direction {
  const { world, grid, own } = outlook;
  const cost = world.skill === "cunning" ? cunningCost(outlook) : gentleCost(outlook, random);
  // Straight on comes first, so that it wins a tie.
  const choices = [own.heading, ...shuffled(random, sideways(own.heading))];
  const costs = choices.map((direction) => {
    const cell = neighbour(world, headOf(own), direction);
    return isFree(grid, cell) ? cost(cell) : Number.POSITIVE_INFINITY;
  });
  return choices[costs.indexOf(Math.min(...costs))] ?? own.heading;
}

/** It thinks once a step, and as early as it can, so that players' screens know of a turn before it is due. */
export function createComputer(world: SnakeWorld, seat: number, random: Random): Computer<SnakeState> {
  let plannedTick = 0;
  return {
    think(state: SnakeState): number | null {
      const { snakes, apples } = state;
      const own = snakes[seat];
      const stepTick = state.startTick + state.steps * world.ticksPerStep;
      if (own === undefined || !isAlive(own) || isRoundOver(state) || plannedTick === stepTick) return null;
      plannedTick = stepTick;
      const rivalHeads = snakes.filter((snake) => snake !== own && isAlive(snake)).map(headOf);
      const heading = chooseHeading(
        { world, grid: gridOf(world, snakes, apples), apples, own, rivalHeads },
        random,
      );
      return heading === own.heading ? null : heading;
    },
  };
}
