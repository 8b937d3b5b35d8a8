import { expect, test } from "vitest";
import { manifest } from "../../../../games/snake/manifest.ts";
import { hudState } from "../../../../games/snake/view/hud-state.ts";
import { playOut, startSnake } from "../../../support/snake.ts";

test("the clock says why it was cut, from the first person's crash to the end of the round", () => {
  const choices = { edges: "walls", computers: [false, false, true] };
  const { world } = startSnake(choices);
  const cuts = [];
  playOut([null, "cunning", "cunning"], choices, (state) => {
    const { timeCut, secondsLeft } = hudState(world, state, 1, state.tick);
    if (timeCut !== cuts.at(-1)?.timeCut) cuts.push({ timeCut, secondsLeft });
  });
  expect(cuts.slice(0, 2)).toEqual([
    { timeCut: null, secondsLeft: 60 },
    { timeCut: "waiting", secondsLeft: 15 },
  ]);
  expect(cuts.at(-1).timeCut).toBeNull();
});

test("one computer snake joins any party with a free seat", () => {
  expect([1, 7, 8].map((people) => manifest.computerSeats({ computers: "one" }, people))).toEqual([1, 1, 0]);
});
