import { expect, test } from "vitest";
import { snakeRules } from "../../../games/snake/rules/index.ts";
import { cellAt } from "../../../games/snake/rules/world.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { lying, playOut, snakeSetup, startSnake } from "../../support/snake.ts";

const { up, right, down, left } = Direction;
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  ["wrap", 19],
  ["walls", 17],
])("with %s, a cunning snake beats a gentle one from either seat", (edges, least) => {
  const wins = seeds(20).filter((seed) => {
    const skills = seed % 2 ? ["gentle", "cunning"] : ["cunning", "gentle"];
    const [first, second] = playOut(skills, { seed, edges }).result.standings;
    return skills[first.seat] === "cunning" && second.rank === 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(least);
});

test("alone, both eat, and the cunning one eats far more", () => {
  const [gentle, cunning] = ["gentle", "cunning"].map(
    (skill) => seeds(3).reduce((sum, seed) => sum + playOut([skill], { seed }).result.facts.apples, 0) / 3,
  );
  expect(gentle).toBeGreaterThan(10);
  expect(cunning).toBeGreaterThan(2 * gentle);
});

function cunningChoice(shapes, apple) {
  const { world, state } = startSnake({ seats: 2, edges: "walls" });
  const snakes = shapes.map((shape) => lying(world, ...shape));
  const computer = snakeRules.createComputer({ ...world, skill: "cunning" }, 0, { seed: 1 });
  return computer.think({ ...state, snakes, apples: [cellAt(world, apple)] });
}

test("a cunning snake leaves an apple in a dead end, or next to a rival's head", () => {
  expect(
    cunningChoice(
      [
        ["2,0 2,1 1,1 0,1 0,2 0,3 0,4", up],
        ["15,15 16,15", left],
      ],
      { x: 1, y: 0 },
    ),
  ).toBe(right);
  expect([up, down]).toContain(
    cunningChoice(
      [
        ["4,5 3,5", right],
        ["6,5 7,5", left],
      ],
      { x: 5, y: 5 },
    ),
  );
});

test("a computer thinks once a step, and sends its turn on the tick after the step before", () => {
  const waits = new Set();
  playOut(["cunning", "gentle"], {}, (state, events) => {
    if (events.length > 0 && state.steps > 0) waits.add(state.startTick + state.steps * 4 - state.tick);
  });
  expect([...waits]).toEqual([3]);
});

test("a computer stands in for a dropped player, and the standings say so", () => {
  const simulation = new Simulation(snakeRules, snakeSetup({ edges: "walls" }), 1);
  simulation.setDriver(0, true);
  while (simulation.result === null) simulation.advance();
  expect(simulation.result.standings[0].byComputer).toBe(true);
  expect(simulation.result.facts.apples).toBeGreaterThan(3);
});
