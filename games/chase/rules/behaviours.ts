import { Direction, opposite, type Point, pick, type Random, randomBelow } from "moulin/game";
import { neighbour, pointOf, shortestWay } from "./board.ts";
import type { Level } from "./level.ts";
import { chaseTarget, type Personality, squaredDistance } from "./targets.ts";

export interface Pose {
  readonly tile: number;
  readonly facing: Direction;
}

/** The board, as one ghost sees it. */
export interface Surroundings {
  readonly level: Level;
  /** The ways that neither a wall nor another ghost shuts, in the order of ties. Never empty. */
  readonly open: readonly Direction[];
  readonly corner: Point;
  /** The tile of the level's first ghost. */
  readonly hunter: number;
  readonly random: Random;
}

/** Picks one of the open ways, or none to stay. */
type Choose = (ghost: Pose, mouse: Pose, surroundings: Surroundings) => Direction;

/** The aggressive ghost searches this many tiles at most, which keeps a move cheap on any level. */
const SEARCHED_TILES = 160;
/** Nor does it search at all for a mouse further than this many tiles in a straight line. */
const SCENT = 24;
/** A fleeing ghost turns back from a mouse within this many tiles. */
const PANIC = 5;

/** A ghost turns back only where nothing else is open. */
function onwards({ facing }: Pose, open: readonly Direction[]): readonly Direction[] {
  return open.length === 1 ? open : open.filter((way) => way !== opposite(facing));
}

/** The way to the tile that costs least. A tie goes to the first. */
function cheapest(level: Level, ghost: Pose, ways: readonly Direction[], cost: (tile: number) => number) {
  let best: Direction = Direction.none;
  let lowest = Number.POSITIVE_INFINITY;
  for (const way of ways) {
    const price = cost(neighbour(level, ghost.tile, way));
    if (price >= lowest) continue;
    best = way;
    lowest = price;
  }
  return best;
}

function towards(target: Point, ghost: Pose, { level, open }: Surroundings): Direction {
  return cheapest(level, ghost, onwards(ghost, open), (tile) =>
    squaredDistance(pointOf(level, tile), target),
  );
}

function isWithin(tiles: number, level: Level, ghost: Pose, mouse: Pose): boolean {
  return squaredDistance(pointOf(level, ghost.tile), pointOf(level, mouse.tile)) <= tiles * tiles;
}

function chaseAs(personality: Personality): Choose {
  return (ghost, mouse, surroundings) => {
    const { level, corner, hunter } = surroundings;
    const target = chaseTarget(personality, {
      ghost: pointOf(level, ghost.tile),
      corner,
      hunter: pointOf(level, hunter),
      mouse: pointOf(level, mouse.tile),
      mouseFacing: mouse.facing,
    });
    return towards(target, ghost, surroundings);
  };
}

const random: Choose = (ghost, _mouse, surroundings) =>
  pick(surroundings.random, onwards(ghost, surroundings.open)) ?? Direction.none;

const aggressive: Choose = (ghost, mouse, surroundings) => {
  const { level } = surroundings;
  const ways = onwards(ghost, surroundings.open);
  if (ways.length > 1 && isWithin(SCENT, level, ghost, mouse)) {
    const way = shortestWay(level, ghost.tile, ways, mouse.tile, SEARCHED_TILES);
    if (way !== Direction.none) return way;
  }
  // A straight line alone could keep it in one loop for good.
  if (randomBelow(surroundings.random, 4) === 0) return random(ghost, mouse, surroundings);
  return towards(pointOf(level, mouse.tile), ghost, surroundings);
};

const fleeing: Choose = (ghost, mouse, { level, open }) => {
  const threat = pointOf(level, mouse.tile);
  const ways = isWithin(PANIC, level, ghost, mouse) ? open : onwards(ghost, open);
  const way = cheapest(level, ghost, ways, (tile) => -squaredDistance(pointOf(level, tile), threat));
  // Cornered, it cowers.
  return neighbour(level, ghost.tile, way) === mouse.tile ? Direction.none : way;
};

const scatter: Choose = (ghost, _mouse, surroundings) => towards(surroundings.corner, ghost, surroundings);

const leaving: Choose = (ghost, _mouse, { level, open }) =>
  cheapest(level, ghost, open, (tile) => level.stepsToFood[tile] ?? 0);

export const BEHAVIOURS = {
  random,
  aggressive,
  fleeing,
  hunter: chaseAs("hunter"),
  ambusher: chaseAs("ambusher"),
  flanker: chaseAs("flanker"),
  shy: chaseAs("shy"),
  scatter,
  leaving,
};

export type Behaviour = keyof typeof BEHAVIOURS;
