import { DIRECTIONS, Direction, moved, type Point, type Random, shuffled } from "moulin/game";
import type { Field } from "./movement.ts";
import type { Snake, Tally } from "./snake.ts";
import { cellAt, type SnakeWorld } from "./world.ts";

export const START_LENGTH = 4;
const FIRST_APPLE_STEPS = 6;
/** The column of a head that sets off to the right. */
const START_COLUMN = 5;
/** The rows of the first four such heads, and of the next four. */
const LANES = [4, 8];
/** Two snakes face each other across the board, and four make a pinwheel. */
const QUARTER_TURNS = [0, 2, 1, 3];

interface Place {
  readonly head: Point;
  readonly heading: Direction;
}

function quarterTurned(side: number, { head, heading }: Place): Place {
  return { head: { x: side - 1 - head.y, y: head.x }, heading: DIRECTIONS[heading % 4] ?? heading };
}

function placeAt({ side, isClassic }: SnakeWorld, index: number): Place {
  const y = isClassic ? side / 2 : (LANES[Math.floor(index / 4)] ?? 0);
  let place: Place = { head: { x: START_COLUMN, y }, heading: Direction.right };
  for (let turns = QUARTER_TURNS[index % 4] ?? 0; turns > 0; turns--) place = quarterTurned(side, place);
  return place;
}

function snakeAt(world: SnakeWorld, { head, heading }: Place, tally: Tally): Snake {
  const body = Array.from({ length: START_LENGTH }, (_, index) =>
    cellAt(world, moved(head, heading, -index)),
  );
  return { ...tally, body, heading, turns: [], growth: 0, meals: [], crash: null, roundScore: 0 };
}

/** A round's start. Places are drawn by lot, and each has the same clear run with an apple on it. */
export function lineUp(world: SnakeWorld, tallies: readonly Tally[], seed: number): Field {
  const random: Random = { seed };
  const places = tallies.map((_, index) => placeAt(world, index));
  const drawn = shuffled(random, places);
  return {
    snakes: tallies.map((tally, seat) => snakeAt(world, drawn[seat] as Place, tally)),
    apples: places.map(({ head, heading }) => cellAt(world, moved(head, heading, FIRST_APPLE_STEPS))),
    steps: 0,
    seed: random.seed,
  };
}
