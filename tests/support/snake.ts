import { game as snake } from "../../games/snake/game.ts";
import { snakeRules } from "../../games/snake/rules/index.ts";
import { cellAt } from "../../games/snake/rules/world.ts";

export function snakeSetup({ seats = 1, seed = 1, computers = Array(seats).fill(false), ...options } = {}) {
  return {
    gameId: "snake",
    rulesVersion: 1,
    seed,
    options: { ...snake.defaultOptions, ...options },
    computers,
  };
}

export function startSnake(choices = {}) {
  const setup = snakeSetup(choices);
  const world = snakeRules.createWorld(setup);
  return { setup, world, state: snakeRules.createState(world, setup) };
}

/** Plays to the result. Each seat is steered by a computer of the given skill, or with null by nobody. */
export function playOut(skills, choices = {}, watch = (_state, _events) => {}) {
  let { setup, world, state } = startSnake({ seats: skills.length, ...choices });
  const drivers = skills.map(
    (skill, seat) =>
      skill && snakeRules.createComputer({ ...world, skill }, seat, { seed: setup.seed * 8 + seat }),
  );
  while (snakeRules.result(world, state) === null) {
    const events = drivers
      .map((driver, seat) => ({ kind: "input", seat, input: driver?.think(state) }))
      .filter(({ input }) => input);
    state = snakeRules.step(world, state, events);
    watch(state, events);
  }
  return { setup, state, result: snakeRules.result(world, state) };
}

export const clockwise = (direction, times = 1) => ((direction + times - 1) % 4) + 1;

/** A snake from a list such as "5,2 4,2 3,2", head first. */
export function lying(world, points, heading, rest = {}) {
  const body = points.split(" ").map((point) => {
    const [x, y] = point.split(",").map(Number);
    return cellAt(world, { x, y });
  });
  return { ...startSnake().state.snakes[0], body, heading, ...rest };
}
