// One step of every snake. Each stage reads only what the stage before left, so seat order decides nothing.
import { type Random, randomBelow } from "moulin/game";
import { type Crash, EMPTY, gridOf, headOf, isAlive, type Snake } from "./snake.ts";
import { APPLE_POINTS, type Cell, neighbour, type SnakeWorld, SURVIVAL_POINTS } from "./world.ts";

export interface Field {
  /** By seat. */
  readonly snakes: readonly Snake[];
  readonly apples: readonly Cell[];
  /** The steps taken in this round. */
  readonly steps: number;
  readonly seed: number;
}

function turned(snake: Snake): Snake {
  if (!isAlive(snake)) return snake;
  const [heading = snake.heading, ...turns] = snake.turns;
  return { ...snake, heading, turns, movedByComputer: snake.movedByComputer || snake.computer };
}

function scored(snake: Snake, points: number): Snake {
  return { ...snake, score: snake.score + points, roundScore: snake.roundScore + points };
}

function fed(world: SnakeWorld, snake: Snake, step: number): Snake {
  return {
    ...scored(snake, APPLE_POINTS),
    eaten: snake.eaten + 1,
    growth: snake.growth + world.growthPerApple,
    meals: [...snake.meals, step],
  };
}

function withTailMoved(snake: Snake): Snake {
  return snake.growth > 0
    ? { ...snake, growth: snake.growth - 1 }
    : { ...snake, body: snake.body.slice(0, -1) };
}

/** Every empty cell is as likely as any other, whoever ate. */
function replenished(world: SnakeWorld, field: Field): Field {
  if (field.apples.length >= world.appleCount) return field;
  const grid = gridOf(world, field.snakes, field.apples);
  if (!grid.includes(EMPTY)) return field;
  const random: Random = { seed: field.seed };
  let cell = randomBelow(random, grid.length);
  while (grid[cell] !== EMPTY) cell = randomBelow(random, grid.length);
  return replenished(world, { ...field, apples: [...field.apples, cell], seed: random.seed });
}

export function slither(world: SnakeWorld, field: Field): Field {
  const step = field.steps + 1;
  const before = field.snakes.map(turned);
  const targets = before.map((snake) =>
    isAlive(snake) ? neighbour(world, headOf(snake), snake.heading) : null,
  );
  const rivalFor = (seat: number): number =>
    targets.findIndex((target, other) => other !== seat && target === targets[seat]);
  const meals = targets.map((target, seat) =>
    target !== null && field.apples.includes(target) && rivalFor(seat) === -1 ? target : null,
  );
  const shifted = before.map((snake, seat) =>
    withTailMoved(meals[seat] === null ? snake : fed(world, snake, step)),
  );
  const grid = gridOf(world, shifted, []);

  function crashAt(target: Cell, snake: Snake, seat: number): Crash | null {
    const owner = (grid[target] ?? EMPTY) - 1;
    const blocker = before[owner];
    if (blocker !== undefined)
      return { step, into: owner, headOn: target === headOf(blocker) && targets[owner] === headOf(snake) };
    return rivalFor(seat) === -1 ? null : { step, into: rivalFor(seat), headOn: true };
  }

  const after = before.map((snake, seat): Snake => {
    const [target = null, moving = snake] = [targets[seat], shifted[seat]];
    if (!isAlive(snake)) return snake;
    const crash = target === null ? { step, into: null, headOn: false } : crashAt(target, snake, seat);
    if (target === null || crash !== null) return { ...snake, turns: [], crash };
    const body = [target, ...moving.body];
    return { ...moving, body, meals: moving.meals.filter((meal) => step - meal <= body.length) };
  });
  const outlived = after.filter(({ crash }) => crash?.step === step).length;
  return replenished(world, {
    snakes: after.map((snake) => (isAlive(snake) ? scored(snake, outlived * SURVIVAL_POINTS) : snake)),
    apples: field.apples.filter((apple) => !meals.includes(apple)),
    steps: step,
    seed: field.seed,
  });
}
