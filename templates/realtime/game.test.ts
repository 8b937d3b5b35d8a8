import { checkContract, startMatch } from "moulin/game/testing";
import { expect, test } from "vitest";
import game, { SIDE } from "./game.ts";

test("the rules are deterministic, and their state is JSON", () => checkContract(game));

test("a knight runs where it is steered, and stays on the meadow", () => {
  const match = startMatch(game);
  const { x, y } = match.state.knights[0];
  match.act(0, "steer", { x: 1000, y: 0 });
  match.wait(100);
  expect(match.state.knights[0]).toMatchObject({ x: x + 6, y });
  match.wait(10_000);
  expect(match.state.knights[0].x).toBeLessThan(SIDE);
});

test("whoever picks the most apples in 45 seconds wins", () => {
  const match = startMatch(game);
  while (match.result === null) {
    match.think(1);
    match.wait(50);
  }
  expect(match.now).toBe(45_000);
  expect(match.result.standings[0].seat).toBe(1);
});
