import { checkContract, startMatch } from "moulin/game/testing";
import { expect, test } from "vitest";
import game from "./game.ts";

test("the rules are deterministic, and their state is JSON", () => checkContract(game));

test("only the player whose turn it is may roll", () => {
  const match = startMatch(game, { seats: 2 });
  expect(() => match.act(1, "roll")).toThrow("not-your-turn");
  match.act(0, "roll");
  expect(match.view(1).rolls).toBe(1);
});

test("a player who waits too long loses the turn", () => {
  const match = startMatch(game, { seats: 2 });
  match.wait(20_000);
  expect(match.state.turn).toBe(1);
});

test("the first to reach the target wins", () => {
  const match = startMatch(game, { seats: 3, options: { target: 100 } });
  while (match.result === null) match.think(match.state.turn);
  expect(match.result.standings[0].score).toBeGreaterThanOrEqual(100);
});
