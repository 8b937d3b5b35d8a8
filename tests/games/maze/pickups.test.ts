import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { game as maze } from "../../../games/maze/game.ts";
import { EFFECT_TICKS, effectsOn, litWay, NOTICE_TICKS } from "../../../games/maze/rules/effects.ts";
import { mazeRules } from "../../../games/maze/rules/index.ts";
import { PING_INPUT, steerInput } from "../../../games/maze/rules/input.ts";
import { knightPosition } from "../../../games/maze/rules/knight.ts";
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from "../../../games/maze/rules/rules.ts";
import { tileIndex } from "../../../games/maze/rules/terrain.ts";
import { rulesOf } from "../../../shared/games/contract.ts";
import { moved } from "../../../shared/games/grid.ts";
import { MAX_LEAD_MS } from "../../../shared/netcode/match-time.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { mazeSetup, wayOut } from "../../support/maze.ts";

/** Knights at the start of a maze whose only pickups lie on the way out, so many steps along it. */
function course(placed, { mode = "race", seats = 2 } = {}) {
  const setup = mazeSetup({ mode, size: "medium", pickups: "on", computers: Array(seats).fill(false) });
  const plain = mazeRules.createWorld(setup);
  const along = (steps) =>
    Array.from({ length: steps }).reduce((tile) => moved(tile, wayOut(plain, tile)), plain.start);
  const world = {
    ...plain,
    pickups: Object.entries(placed).map(([steps, kind]) => ({ ...along(+steps), kind })),
  };
  const left = (tile) => world.stepsToGate[tileIndex(world, tile)];
  const game = {
    world,
    state: { ...mazeRules.createState(world, setup), tick: COUNTDOWN_TICKS },
    progress: (seat) => left(world.start) - left(game.state.knights[seat]),
    feels: (seat) => effectsOn(world, game.state.effects, seat, game.state.tick).map(({ kind }) => kind),
    /** The `running` seats head for the way out, and the `dropping` ones press the action key. */
    run(ticks, running, dropping = []) {
      for (let tick = 0; tick < ticks; tick++) {
        const events = game.state.knights.flatMap((knight, seat) =>
          [steerInput(0), steerInput(running.includes(seat) ? wayOut(world, knight) : 0)]
            .filter(() => knight.stepTicks === 0)
            .concat(dropping.includes(seat) ? [PING_INPUT] : [])
            .map((input) => ({ kind: "input", seat, input })),
        );
        game.state = mazeRules.step(world, game.state, events);
      }
    },
  };
  return game;
}

test("pickups leave the maze as it was, are off by default, and a team gets no portcullis", () => {
  const worldOf = (options) => mazeRules.createWorld(mazeSetup(options));
  const kinds = (options) => [...new Set(worldOf(options).pickups.map(({ kind }) => kind))].sort();
  expect({ ...worldOf({ pickups: "on" }), pickups: [] }).toEqual(worldOf({}));
  expect(kinds({ pickups: "on" })).toEqual(["boots", "lantern", "portcullis"]);
  expect(kinds({ pickups: "on", mode: "together" })).toEqual(["boots", "lantern"]);
});

test("boots are half as fast again for five seconds, once for each knight", () => {
  const game = course({ 2: "boots" });
  game.run(6 + EFFECT_TICKS.boots, [0]);
  expect(game.progress(0)).toBe(52);
  game.run(30, [0, 1]);
  expect([game.progress(0), game.progress(1)]).toEqual([62, 14]);

  const idle = course({ 2: "boots" });
  idle.run(6, [0]);
  idle.run(EFFECT_TICKS.boots, []);
  expect(idle.feels(0)).toEqual([]);
});

test.each([
  ["race", []],
  ["together", ["boots", "lantern"]],
])("in %s, a rival or a friend gets %j of what another finds", (mode, shared) => {
  const game = course({ 2: "boots", 4: "lantern" }, { mode });
  game.run(10, [0]);
  expect([game.feels(0), game.feels(1)]).toEqual([["boots", "lantern"], []]);
  game.run(NOTICE_TICKS, []);
  expect(game.feels(1)).toEqual(shared);
});

test("a lantern shows the start of the shortest way, and no more", () => {
  const { world } = course({});
  const way = litWay(world, world.start);
  expect(way).toHaveLength(12);
  way.reduce((tile, side) => {
    expect(side).toBe(wayOut(world, tile));
    return moved(tile, side);
  }, world.start);
});

test("a portcullis holds a rival until it rises, and never its owner", () => {
  const game = course({ 2: "portcullis" });
  game.run(24, [0]);
  game.run(1, [], [0]);
  expect(game.state.knights[0]).toMatchObject({ ping: null, kit: { hasPortcullis: false } });
  game.run(NOTICE_TICKS + EFFECT_TICKS.portcullis - 1, [1]);
  expect([game.progress(1), game.feels(0)]).toEqual([6, []]);
  game.run(1, [1]);
  expect(game.progress(1)).toBe(7);
});

test("a knight that is under a portcullis as it falls walks on", () => {
  const game = course({ 2: "portcullis" });
  game.run(21, [0, 1]);
  game.run(1, [], [0]);
  game.run(NOTICE_TICKS + 1, []);
  expect(game.state.effects[0]).toMatchObject(knightPosition(game.state.knights[1]));
  game.run(3, [1]);
  expect(game.progress(1)).toBe(8);
});

test("a crowd that drops all it has on one spot cannot keep it shut", () => {
  const crowd = Array.from({ length: 24 }, (_, seat) => seat);
  const game = course({ 2: "portcullis" }, { seats: 25 });
  game.run(24, crowd);
  game.run(NOTICE_TICKS + EFFECT_TICKS.portcullis + 60, [24], crowd);
  expect(game.progress(24)).toBeGreaterThan(24);
  expect(crowd.filter((seat) => game.state.knights[seat].kit.hasPortcullis)).toHaveLength(23);
});

test.each(["race", "together"])(
  "in %s, no other knight's doing can change a step that is already predicted",
  (mode) => {
    // A client draws up to the tick after its lead.
    const lead = Math.ceil((MAX_LEAD_MS * TICKS_PER_SECOND) / 1000) + 1;
    const setup = mazeSetup({ mode, seed: 3, pickups: "on", computers: Array(6).fill(true) });
    const world = mazeRules.createWorld(setup);
    const simulation = new Simulation(mazeRules, setup, 1);
    const ticks = [];
    while (simulation.result === null)
      ticks.push({ state: simulation.checkpoint.state, ...simulation.advance() });
    const kinds = new Set(ticks.flatMap(({ state }) => state.effects.map(({ kind }) => kind)));
    expect(kinds.size).toBe(mode === "race" ? 3 : 2);
    for (let from = 0; from + lead < ticks.length; from += 3) {
      const own = ticks.slice(from, from + lead).map(({ events }) => events.filter(({ seat }) => seat === 0));
      const predicted = own.reduce(
        (state, events) => mazeRules.step(world, state, events),
        ticks[from].state,
      );
      expect(knightPosition(predicted.knights[0])).toEqual(
        knightPosition(ticks[from + lead].state.knights[0]),
      );
    }
  },
);

test("computer runners drop portcullises, wait at them, and all find the way out", () => {
  let drops = 0;
  for (let seed = 1; seed <= 8; seed++) {
    const setup = mazeSetup({ seed, pickups: "on", computers: Array(6).fill(true) });
    const patient = {
      ...mazeRules,
      createWorld: () => ({ ...mazeRules.createWorld(setup), closingSeconds: 300 }),
    };
    const simulation = new Simulation(patient, setup, 1);
    while (simulation.result === null)
      drops += simulation.advance().events.filter(({ input }) => input === PING_INPUT).length;
    expect(simulation.result.standings.map(({ timeMs }) => timeMs)).not.toContain(null);
  }
  expect(drops).toBeGreaterThan(8);
});

test("the pinned match of version 2 uses every pickup", () => {
  const { setup, ticks, events } = JSON.parse(
    readFileSync(new URL("../recordings/maze-v2.recording.json", import.meta.url), "utf8"),
  );
  const simulation = new Simulation(rulesOf(maze, setup), setup, 1);
  const kinds = new Set();
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.replay(events[tick] ?? []);
    for (const { kind } of simulation.checkpoint.state.effects) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual(["boots", "lantern", "portcullis"]);
});
