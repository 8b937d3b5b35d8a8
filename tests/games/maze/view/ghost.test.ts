import { expect, test } from "vitest";
import { mazeRules } from "../../../../games/maze/rules/index.ts";
import { knightPosition } from "../../../../games/maze/rules/knight.ts";
import { GhostRun } from "../../../../games/maze/view/ghost-run.ts";
import { MatchClient } from "../../../../shared/netcode/match-client.ts";
import { tickEntries } from "../../../../shared/netcode/match-log.ts";
import { Simulation } from "../../../../shared/netcode/simulation.ts";
import { mazeSetup, wayOut } from "../../../support/maze.ts";

function race(isPractice) {
  const setup = { ...mazeSetup(), daily: { day: 1, isPractice } };
  const simulation = new Simulation(mazeRules, setup, 1);
  const match = new MatchClient(mazeRules, simulation.snapshot(0), () => {}, 0);
  const knights = [...match.state.knights];
  const entries = [];
  while (knights.at(-1).arrivalTick === null) {
    simulation.submit(0, { tick: 0, receipt: 1, input: wayOut(match.world, knights.at(-1)) });
    const { tick, events } = simulation.advance();
    entries.push(...tickEntries(tick, events));
    knights.push(...simulation.checkpoint.state.knights);
  }
  while (simulation.result === null) simulation.advance();
  return {
    knights,
    run: new GhostRun(match, { name: "Ada", timeMs: simulation.result.durationMs, entries }),
  };
}

test("in practice, a ghost retraces its run tick by tick, and is gone at the gate", () => {
  const { knights, run } = race(true);
  const drawn = knights.map((_, tick) => run.figureAt(tick, knights[0])?.position ?? null);
  expect(drawn).toEqual([...knights.slice(0, -1).map(knightPosition), null]);
});

test("in a run that counts, it shows only where the player has been", () => {
  const { knights, run } = race(false);
  const isSeen = (tick, playerTick) => run.figureAt(tick, knights[playerTick]) !== null;
  expect([isSeen(0, 0), isSeen(90, 0), isSeen(90, 78), isSeen(78, 90)]).toEqual([true, false, false, true]);
});
