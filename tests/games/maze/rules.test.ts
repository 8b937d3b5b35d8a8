import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mazeRules } from "../../../games/maze/rules/index.ts";
import { PING_INPUT, steerInput } from "../../../games/maze/rules/input.ts";
import { COUNTDOWN_TICKS, TIME_LIMIT_TICKS } from "../../../games/maze/rules/rules.ts";
import { isWalkable, Terrain, tileIndex } from "../../../games/maze/rules/terrain.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { mazeSetup, wayOut } from "../../support/maze.ts";

const { up, right, down, left } = Direction;

/** Plays the rules by hand. `plan` redraws the island's top-left corner, with `.` for grass. */
function table(choices = {}, plan = undefined) {
  const setup = mazeSetup(choices);
  const world = mazeRules.createWorld(setup);
  if (plan) world.tiles.fill(Terrain.rampart);
  plan?.forEach((line, y) => {
    for (const [x, sign] of [...line].entries()) {
      if (sign === ".") world.tiles[tileIndex(world, { x: x + 2, y: y + 2 })] = Terrain.grass;
    }
  });
  const game = {
    world,
    state: mazeRules.createState(world, setup),
    step(...inputs) {
      game.state = mazeRules.step(
        world,
        game.state,
        inputs.map(([seat, input]) => ({ kind: "input", seat, input })),
      );
    },
    hold(input, ticks) {
      game.step([0, input]);
      game.wait(ticks - 1);
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.step();
    },
    /** Runs these seats along the shortest way until the first of them arrives, or for `ticks`. */
    run(seats, ticks = Number.POSITIVE_INFINITY) {
      for (let tick = 0; tick < ticks && game.state.knights[seats[0]].arrivalTick === null; tick++) {
        game.step(...seats.map((seat) => [seat, steerInput(wayOut(world, game.state.knights[seat]))]));
      }
      game.step(...seats.map((seat) => [seat, 0]));
    },
    finish() {
      while (mazeRules.result(world, game.state) === null) game.step();
      return mazeRules.result(world, game.state);
    },
    at: () => [game.state.knights[0].x - 2, game.state.knights[0].y - 2],
  };
  return game;
}

function started(choices, plan = undefined) {
  const game = table(choices, plan);
  game.wait(COUNTDOWN_TICKS);
  return game;
}

describe("walking", () => {
  const corridor = [".......", "####.##", "####.##"];

  test("nobody moves in the countdown, but a key held through it counts at once", () => {
    const game = table({}, corridor);
    game.hold(steerInput(right), COUNTDOWN_TICKS);
    expect(game.at()).toEqual([0, 0]);
    game.wait(1);
    expect(game.at()).toEqual([1, 0]);
  });

  test("a step takes 0.15 s", () => {
    const game = started({}, corridor);
    game.hold(steerInput(right), 12);
    expect([game.at(), game.state.knights[0].stepTicks]).toEqual([[4, 0], 0]);
  });

  test("a tap shorter than a tick is one step", () => {
    const game = started({}, corridor);
    game.step([0, steerInput(right)], [0, 0]);
    game.wait(12);
    expect(game.at()).toEqual([1, 0]);
  });

  test.each([
    ["a tile early", 8],
    ["on the spot", 11],
    ["a tile late", 14],
  ])("a turn pressed %s takes the opening", (_when, ticks) => {
    const game = started({}, corridor);
    game.hold(steerInput(right), ticks);
    game.hold(steerInput(down), 20);
    expect(game.at()).toEqual([4, 2]);
  });

  test("with two keys held, the knight runs on until the newer one opens", () => {
    const game = started({}, corridor);
    game.hold(steerInput(right), 1);
    game.hold(steerInput(down, right), 30);
    expect(game.at()).toEqual([4, 2]);
  });

  test("pushing at a wall turns the knight and no more", () => {
    const game = started({}, corridor);
    game.hold(steerInput(up), 10);
    game.hold(steerInput(left), 10);
    expect([game.at(), game.state.knights[0].facing]).toEqual([[0, 0], left]);
  });

  test("no inputs take a knight through a wall, or faster than a tile in three ticks", () => {
    const inputs = fc.array(fc.nat(mazeRules.inputCount - 1), { maxLength: 4 });
    const property = fc.property(
      fc.nat(),
      fc.array(inputs, { minLength: 200, maxLength: 200 }),
      (seed, ticks) => {
        const game = started({ seed });
        let steps = 0;
        for (const some of ticks) {
          const before = game.state.knights[0];
          game.step(...some.map((input) => [0, input]));
          const after = game.state.knights[0];
          steps += Math.abs(after.x - before.x) + Math.abs(after.y - before.y);
          expect(isWalkable(game.world, after)).toBe(true);
        }
        expect(steps).toBeLessThanOrEqual(Math.ceil(ticks.length / 3));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test("a ping marks the knight's tile, once a second at most", () => {
    const game = started({}, corridor);
    game.hold(PING_INPUT, 1);
    const first = game.state.knights[0].ping;
    game.hold(PING_INPUT, 19);
    expect([first, game.state.knights[0].ping]).toEqual([{ x: 2, y: 2, tick: COUNTDOWN_TICKS + 1 }, first]);
    game.hold(PING_INPUT, 1);
    expect(game.state.knights[0].ping.tick).toBe(first.tick + 20);
  });
});

describe("ending", () => {
  test("a race ranks by arrival, then by the way left when the closing countdown ends", () => {
    const game = started({ computers: [false, false, false, false] });
    game.run([0], 12);
    game.run([2]);
    const firstArrival = game.state.knights[2].arrivalTick;
    game.run([1]);
    const { outcome, standings } = game.finish();
    expect(game.state.tick).toBe(firstArrival + 20 * 20);
    expect(outcome).toBe("ranked");
    expect(standings.map(({ seat, rank, timeMs }) => [seat, rank, timeMs !== null])).toEqual([
      [2, 1, true],
      [1, 2, true],
      [0, 3, false],
      [3, 4, false],
    ]);
  });

  test("arriving on the same tick shares a rank", () => {
    const game = started({ computers: [false, false] });
    game.run([0, 1]);
    const routeMs = game.world.stepsToGate[tileIndex(game.world, game.world.start)] * 150;
    expect(game.finish().standings).toEqual(
      [0, 1].map((seat) => ({ seat, rank: 1, timeMs: routeMs, byComputer: false })),
    );
  });

  test("a race does not wait for computers once the people are in", () => {
    const game = started({ computers: [false, true] });
    game.run([0]);
    game.finish();
    expect(game.state.tick - game.state.knights[0].arrivalTick).toBe(60);
  });

  test("together is won only when all have arrived", () => {
    const game = started({ mode: "together", computers: [false, false] });
    game.run([0]);
    game.wait(2000);
    expect(mazeRules.result(game.world, game.state)).toBeNull();
    game.run([1]);
    const { outcome, durationMs, standings } = game.finish();
    expect([outcome, durationMs]).toEqual(["won", standings[1].timeMs]);
  });

  test("together is lost at the time limit", () => {
    const game = started({ mode: "together" });
    expect([game.finish().outcome, game.state.tick]).toEqual(["lost", TIME_LIMIT_TICKS]);
  });
});

describe("computer runners", () => {
  function playAlone(choices, game = mazeRules) {
    const simulation = new Simulation(game, mazeSetup({ computers: [true], ...choices }), 1);
    while (simulation.result === null) simulation.advance();
    return simulation.result;
  }

  test.each(["small", "medium", "large"])("find the way out of a %s maze, by detours", (size) => {
    const ratios = [1, 2, 3, 4, 5, 6].map((seed) => {
      const world = mazeRules.createWorld(mazeSetup({ seed, size }));
      const shortestMs = world.stepsToGate[tileIndex(world, world.start)] * 150;
      return playAlone({ seed, size }).standings[0].timeMs / shortestMs;
    });
    expect(Math.min(...ratios)).toBeGreaterThan(1);
    expect(Math.max(...ratios)).toBeGreaterThan(2);
  });

  test("who stand in are named in the result", () => {
    const simulation = new Simulation(mazeRules, mazeSetup({ computers: [false, false] }), 1);
    simulation.setDriver(1, true);
    while (simulation.result === null) simulation.advance();
    expect(simulation.result.standings).toMatchObject([
      { seat: 1, byComputer: true },
      { seat: 0, byComputer: false },
    ]);
  });

  test("never read the way out", () => {
    const blind = {
      ...mazeRules,
      createComputer: (world, seat, random) =>
        mazeRules.createComputer({ ...world, stepsToGate: null }, seat, random),
    };
    expect(playAlone({ seed: 3 }, blind)).toEqual(playAlone({ seed: 3 }));
  });

  test("all arrive together on a shared map", () => {
    expect(playAlone({ mode: "together", size: "medium", computers: Array(25).fill(true) }).outcome).toBe(
      "won",
    );
  });
});
