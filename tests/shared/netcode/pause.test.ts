import { expect, test } from "vitest";
import { steerInput } from "../../../games/maze/rules/input.ts";
import { mazeSetup, wayOut } from "../../support/maze.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

const timeOf = ({ from, progress }) => from.tick + progress;

test.each([1, 2, 3, 4, 5])("after a pause on a slow line, the first input is on time (seed %i)", (seed) => {
  const link = simulatedLink(mazeSetup(), { roundTripMs: 200, jitterMs: 40, seed });
  const { client, simulation } = link;
  const shown = () => [client.predicted(link.clientMs()), client.confirmed(link.clientMs())].map(timeOf);
  link.runUntil(4000);
  link.hold(null);
  const pausedTick = simulation.tick;
  link.runUntil(9000);
  expect([client.heldForMs(link.clientMs()), ...shown()]).toEqual([Infinity, pausedTick, pausedTick]);

  link.hold(1800);
  link.runUntil(10_500);
  expect(shown()).toEqual([pausedTick, pausedTick]);
  client.input(steerInput(wayOut(client.world, client.world.start)), link.clientMs());
  for (let latest = shown(); link.nowMs < 13_000; latest = shown()) {
    link.runUntil(link.nowMs + 16);
    for (const [index, time] of shown().entries()) {
      expect(time - latest[index]).toBeGreaterThanOrEqual(0);
      expect(time - latest[index]).toBeLessThan(1);
    }
    if (link.nowMs === 10_996) client.input(0, link.clientMs());
  }
  expect(client.state.knights[0]).not.toMatchObject(client.world.start);
  expect(client.stats).toMatchObject({ corrections: 0, resyncs: 0 });
});
