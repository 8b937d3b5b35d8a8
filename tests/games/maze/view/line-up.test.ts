import { expect, test } from "vitest";
import { footOf } from "../../../../games/maze/art/layout.ts";
import { COUNTDOWN_TICKS } from "../../../../games/maze/rules/rules.ts";
import { linedUp } from "../../../../games/maze/view/line-up.ts";

test.each([2, 4, 25])("%i knights stand apart for the countdown, and are on the start at Go", (count) => {
  const world = { start: { x: 2, y: 2 } };
  const feet = Array(count).fill(footOf(world.start));
  const waiting = linedUp(world, feet, 1, 0);
  const gaps = waiting.flatMap((a, index) =>
    waiting.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(12);
  expect(waiting[1]).toEqual(feet[1]);
  expect(linedUp(world, feet, 1, COUNTDOWN_TICKS)).toEqual(feet);
});
