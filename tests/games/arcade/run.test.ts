import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neighbourTest, touches } from "../../../games/arcade/rules/neighbours.ts";
import { GRACE_FRAMES, HAPPENING_FRAMES } from "../../../games/arcade/rules/state.ts";
import { cosine, normalHeading, sine } from "../../../shared/games/angles.ts";
import {
  actor,
  crowd,
  forward,
  lattice,
  onPlace,
  onScore,
  onTouch,
  places,
  play,
  playText,
  ringed,
  WORKLOADS,
} from "../../support/arcade-runs.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const ids = (run, type) => run.actors[type].map(({ id }) => id);

test("our sine is the sine, and headings stay below 360", () => {
  check(fc.double({ min: -720, max: 720, noNaN: true }), (degrees) => {
    expect(sine(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
    expect(cosine(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
  });
  expect([0, 90, 180, 270, -360].map(sine)).toEqual([0, 1, 0, -1, 0]);
  expect([-0, -360, -1e-20, 360, -90].map(normalHeading)).toEqual([0, 0, 0, 0, 270]);
});

describe("the original's bugs are gone", () => {
  test("each entry has its own param, and a key fires all of its bindings", () => {
    const inputs = [forward(50), { action: "strife_right", param: 7 }].map((each) => ({ key: "w", ...each }));
    const runAt = play([actor("a", { inputs, updates: [forward(1)] })], [], { keysOn: () => ["w"] });
    expect(places(runAt(1))).toEqual([[14, 101]]);
  });

  test("equals forgives rounding", () => {
    const runAt = play(
      [actor("a", { updates: [forward(0.1)] })],
      [onPlace("a", "y", "equals", 0.3, "point")],
    );
    expect([runAt(2).score, runAt(3).score, runAt(9).score]).toEqual([0, 1, 1]);
  });

  test("an actor touches others of its type, but not itself", () => {
    const runAt = play([actor("a", { most: 2, period: 2 })], [onTouch("a", "a", "point", "remove_actor")]);
    expect([runAt(3).score, runAt(4).score, ids(runAt(4), 0)]).toEqual([0, 1, [0]]);
  });

  test("the first ending stands, its rule finishes, and no other runs", () => {
    const runAt = play([actor("a")], [onScore(0, "game_won", "point", "game_over"), onScore(0, "point")]);
    expect(runAt(5)).toMatchObject({ frame: 0, score: 1, ending: { outcome: "won" } });
  });

  test("each of two balls bounces once, and again on its next visit", () => {
    const balls = crowd("a", lattice(2, 1), { updates: [forward(10)] });
    const walls = [
      onPlace("a", "y", "greater", 25, "bounce_y"),
      onPlace("a", "y", "lesser", -25, "bounce_y"),
    ];
    const runAt = play([balls], walls);
    const heights = Array.from({ length: 200 }, (_, frame) => places(runAt(frame)).map(([, y]) => y));
    expect(Math.max(...heights.flat().map(Math.abs))).toBe(40);
    expect(heights.slice(-30).flat()).toContain(0);
  });
});

describe("collisions", () => {
  test("the oldest first actor takes the oldest second, not the nearest", () => {
    const prey = crowd("b", [
      [500, 0],
      [109, 0],
      [100, 0],
      [0, 1],
    ]);
    const runAt = play(
      [
        crowd("a", [
          [-90, 0],
          [100, 0],
          [0, 0],
        ]),
        prey,
      ],
      [onTouch("a", "b", "remove_actor")],
    );
    expect([0, 1, 2].map((frame) => ids(runAt(frame), 1))).toEqual([[3, 5, 6], [3, 6], [3]]);
  });

  test("the grid agrees with trying every pair", () => {
    const coordinate = fc.oneof(
      fc.integer({ min: -12, max: 12 }),
      fc.double({ min: -60, max: 60, noNaN: true }),
    );
    const spots = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 80, size: "max" });
    check(spots, fc.constantFrom(0, 0.5, 1, 5, 13, 40, 2000), (all, reach) => {
      const actors = all.map((spot, id) => ({ id, ...spot }));
      const others = actors.filter(({ id, x, y }) => id % 4 > 0 && x * x + y * y > 30);
      const holds = neighbourTest({ operationsLeft: Infinity }, others, reach);
      expect(actors.map(holds)).toEqual(
        actors.map((one) => others.some((other) => touches(one, other, reach))),
      );
    });
  });

  test.each(Object.keys(WORKLOADS))("%s: ten times the actors count about ten times the work", (name) => {
    const [few, many] = [200, 2000].map((count) => {
      const { actors, ending, score } = playText(WORKLOADS[name](count))(1);
      expect([ending, score]).toEqual([null, 0]);
      const meter = { operationsLeft: 0x1000_0000 };
      actors[0].some(neighbourTest(meter, actors[1], { mingled: 28, stacked: 10 }[name] ?? 2000));
      return 0x1000_0000 - meter.operationsLeft;
    });
    expect(many / few).toBeLessThan(12);
  });
});

describe("what we add to the format", () => {
  test("a touch costs one life, and the last life ends the run", () => {
    const runAt = play([actor("a"), actor("b")], [onTouch("a", "b", "lose_life")], { lives: 2 });
    expect(runAt(GRACE_FRAMES - 1)).toMatchObject({ lives: 1, ending: null });
    expect(runAt(GRACE_FRAMES)).toMatchObject({ lives: 0, ending: { outcome: "lost", cause: "lives" } });
  });

  test.each(["won", "lost"])("a time limit ends the run as %s", (outcome) => {
    const runAt = play([actor("a")], [], { time_limit: { seconds: 3, outcome } });
    expect(runAt(200)).toMatchObject({ frame: 100, ending: { outcome, cause: "time" } });
  });

  test("shots leave from the shooter, wait for the reload and keep to their cap", () => {
    const inputs = [{ key: "space", action: "shoot", param: 4, actor: "shot" }];
    const shots = actor("shot", { when: "shot", most: 2, updates: [forward(10)] });
    const keysOn = (frame) => (frame > 0 ? ["space"] : []);
    const runAt = play([shots, actor("a", { at: [[5, 7]], heading: 90, inputs })], [], { keysOn });
    expect([0, 1, 4, 5, 9].map((frame) => places(runAt(frame)).join(" "))).toEqual([
      "",
      "5,7",
      "35,7",
      "45,7 5,7",
      "85,7 45,7",
    ]);
  });

  test("those placed at the start are not replaced, and the view is told what happened", () => {
    const then = [
      "remove_self",
      "remove_self",
      "bounce_x",
      { name: "sound", sound: "coin" },
      "point",
      "point",
    ];
    const runAt = play([crowd("a", lattice(2, 9))], [onPlace("a", "x", "greater", 5, ...then)]);
    expect(runAt(0).happenings.map(({ kind }) => kind)).toEqual(["removed", "bounce", "sound", "point"]);
    expect(runAt(1).happenings[0]).toMatchObject({ frame: 0, type: 0, actor: { id: 1, x: 9 } });
    expect(runAt(HAPPENING_FRAMES)).toMatchObject({ score: 2, happenings: [], actors: [[{ id: 0 }]] });
  });

  test("a teleport is marked, and leaves nothing that JSON would change", () => {
    const map = [actor("a", { heading: -360, updates: [forward(10)] })];
    const runAt = play(map, [onPlace("a", "y", "greater", 15, { name: "move_to", x: "-0", y: 0 })]);
    expect(runAt(2).actors[0]).toEqual([{ id: 0, x: 0, y: 0, heading: 0, color: 0, teleportedAt: 2 }]);
    expect(JSON.parse(JSON.stringify(runAt(3)))).toEqual(runAt(3));
  });
});

test("a type's spawns follow the seed, whatever the player does", () => {
  const spots = { at: lattice(16, 20), colors: ["red", "blue", "green"] };
  const eater = actor("eater", { field: 20, at: [[0, -390]], inputs: [{ key: "w", ...forward(100) }] });
  const actors = [actor("coin", spots), eater, actor("rain", { ...spots, most: 99, period: 2 })];
  const rain = (options) => {
    const run = play(actors, [onTouch("eater", "coin", "remove_actor", "point")], options)(40);
    return { score: run.score, drops: run.actors[2].map(({ x, y, color }) => [x, y, color]) };
  };
  const [idle, busy] = [rain({}), rain({ keysOn: (frame) => (frame < 4 ? ["w"] : []) })];
  expect([idle.score, busy.score > 30, busy.drops]).toEqual([0, true, idle.drops]);
  expect(rain({ seed: 2 }).drops).not.toEqual(idle.drops);
});

describe("budgets", () => {
  test("2,000 may live, and one more stops the run", () => {
    const run = play(["a", "b", "c", "d"].map((name) => actor(name, { most: 600 })))(600);
    expect([run.frame, run.actors.flat().length, run.ending.cause]).toEqual([499, 2000, "actors"]);
  });

  test("a frame of too much work is not played", () => {
    expect(playText(ringed(2000, 20))(5)).toMatchObject({ frame: -1, ending: { cause: "operations" } });
  });
});
