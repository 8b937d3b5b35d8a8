import { describe, expect, test } from "vitest";
import { game as arcade } from "../../../games/arcade/game.ts";
import { arcadeRules as rules } from "../../../games/arcade/rules/index.ts";
import { keyInput, RELEASE_ALL } from "../../../games/arcade/rules/keys.ts";
import {
  CLOSING_TICKS,
  COUNTDOWN_TICKS,
  closingTicks,
  MATCH_TICKS,
} from "../../../games/arcade/rules/rules.ts";
import { gameText as arcadeGameText } from "../../../games/arcade/text/en/lobby.ts";
import { actor, crowd, forward, lattice, mapText, onPlace } from "../../support/arcade-runs.ts";

const down = (key, seat = 0) => ({ kind: "input", seat, input: keyInput(key, true) });
const up = (key, seat = 0) => ({ kind: "input", seat, input: keyInput(key, false) });
const steered = (name, key, param = 10) => actor(name, { inputs: [{ key, ...forward(param) }] });
const seatsOf = (text) => arcade.maxSeats(arcade.defaultOptions, arcade.file.check(text).facts);

/** A match whose countdown has run out. */
function begin(file, players = 1, options = arcade.defaultOptions) {
  const setup = {
    gameId: "arcade",
    rulesVersion: 1,
    seed: 5,
    options,
    computers: Array(players).fill(false),
    file: file && arcade.file.check(file).cleanText,
  };
  const world = rules.createWorld(setup);
  const match = {
    world,
    state: rules.createState(world, setup),
    tick(events = [], ticks = 1) {
      for (let tick = 0; tick < ticks; tick++)
        match.state = rules.step(world, match.state, tick ? [] : events);
      return match.state.runs[0].actors.flat().map(({ y }) => y);
    },
    finish() {
      while (rules.result(world, match.state) === null) match.tick();
      return rules.result(world, match.state);
    },
  };
  match.tick([], COUNTDOWN_TICKS);
  return match;
}

describe("keys", () => {
  const walking = mapText([steered("a", "w")]);

  test("a key fires as it goes down, and on every frame until it comes up", () => {
    const { tick } = begin(walking);
    expect([tick([down("w")]), tick([down("w")], 3), tick([up("w")], 5)].flat()).toEqual([10, 40, 40]);
  });

  test("a tap within one tick fires once, however often it is sent", () => {
    expect(begin(walking).tick([down("w"), up("w"), down("w"), up("w")], 5)).toEqual([10]);
  });

  test("a long step repeats slowly enough to be tapped", () => {
    const { tick } = begin(mapText([steered("a", "w", 40)]));
    expect([tick([down("w")], 6), tick(), tick([], 6)].flat()).toEqual([40, 80, 120]);
  });

  test.each([
    { kind: "input", seat: 0, input: RELEASE_ALL },
    { kind: "driver", seat: 0, computer: true },
  ])("everything is let go on an event of kind $kind", (event) => {
    const { tick } = begin(walking);
    expect([tick([down("w")]), tick([event], 5)].flat()).toEqual([10, 10]);
  });
});

describe("a team", () => {
  const trio = mapText([steered("a", "w"), steered("b", "t"), steered("c", "i")]);
  const pressAll = (seat) => ["w", "t", "i"].map((key) => down(key, seat));

  test.each([
    [1, 0, [10, 10, 10]],
    [2, 0, [10, 0, 10]],
    [2, 1, [0, 10, 0]],
    [3, 2, [0, 0, 10]],
  ])("of %i: seat %i steers only its own", (players, seat, heights) => {
    expect(begin(trio, players).tick(pressAll(seat))).toEqual(heights);
  });

  test("one player's hop does not slow another's glide on the same key", () => {
    const { tick } = begin(mapText([steered("a", "w", 40), steered("b", "w")]), 2);
    expect(tick([down("w", 0), down("w", 1)], 6)).toEqual([40, 60]);
  });

  test("types that shoot different things are different pieces", () => {
    const gun = (name, shot) =>
      actor(name, { inputs: [{ key: "w", action: "shoot", param: 1, actor: shot }] });
    const seatsWith = (shot) => seatsOf(mapText([gun("a", "x"), gun("b", shot), actor("x"), actor("y")]));
    expect(["x", "y"].map(seatsWith)).toEqual([8, 2]);
  });

  test("wins together, with one score", () => {
    const goal = onPlace("b", "y", "greater", 25, "point", "game_won");
    const match = begin(mapText([steered("a", "w"), steered("b", "t")], [goal]), 2);
    match.tick([down("t", 1)]);
    const result = match.finish();
    expect(result).toMatchObject({
      outcome: "won",
      durationMs: 90,
      standings: Array(2).fill({ rank: 1, score: 1 }),
    });
    expect(arcadeGameText.headline(result)).toBe("Victory, with 1 point!");
  });

  test("has a seat for each role, and a paddle of several types is one role", () => {
    const pieces = (length) => Array.from({ length }, (_, index) => steered(`p${index}`, "w", index));
    const seats = [0, 1, 3, 20].map((roles) => seatsOf(mapText([actor("rock"), ...pieces(roles)])));
    expect(seats).toEqual([8, 8, 3, 8]);
    expect(["duo", "breaker"].map((map) => arcade.maxSeats({ map }))).toEqual([2, 8]);
    expect(begin(mapText([steered("a", "w"), steered("b", "w")]), 2).tick([down("w")])).toEqual([10, 10]);
  });
});

describe("a race", () => {
  const inputs = [forward(10), forward(-10), { action: "strife_right", param: 10 }].map((each, index) => ({
    key: "wsd"[index],
    ...each,
  }));
  const course = mapText(
    [actor("a", { inputs })],
    [
      onPlace("a", "x", "equals", 10, "point"),
      onPlace("a", "y", "greater", 25, "game_won"),
      onPlace("a", "y", "lesser", -25, "game_over"),
    ],
  );

  test("ranks by winning, then score, then time", () => {
    const match = begin(course, 6);
    match.tick([down("s", 0), down("w", 4), down("d", 2), down("s", 2)], 2);
    match.tick([down("w", 1), down("w", 5)]);
    const { outcome, standings } = match.finish();
    expect(outcome).toBe("ranked");
    expect(standings.map(({ seat, rank }) => `${rank}: ${seat}`)).toEqual([
      "1: 4",
      "2: 1",
      "2: 5",
      "4: 2",
      "5: 3",
      "6: 0",
    ]);
    expect(arcadeGameText.standing(standings[0], { standings })).toBe("0 points, won in 0.09 s");
  });

  test.each([
    ["w", "won"],
    ["s", "lost"],
  ])("closes soon after %s has %s it", (key, outcome) => {
    const match = begin(course, 2);
    expect(closingTicks(match.state)).toBeNull();
    match.tick([down(key)], 3);
    expect(closingTicks(match.state)).toBe(CLOSING_TICKS[outcome]);
    expect(match.finish().durationMs).toBe((3 + CLOSING_TICKS[outcome]) * 30);
  });

  test("a loss leaves the others all of the map's own time", () => {
    const time_limit = { seconds: 60, outcome: "won" };
    const match = begin(JSON.stringify({ ...JSON.parse(course), time_limit }), 2);
    match.tick([down("s")], 3);
    expect(closingTicks(match.state)).toBeNull();
    expect(match.finish().standings).toMatchObject([
      { seat: 1, timeMs: 60_000 },
      { seat: 0, timeMs: null },
    ]);
  });

  test("a racer who goes over their share stops only their own run", () => {
    const gun = actor("a", { inputs: [{ key: "w", action: "shoot", param: 0, actor: "b" }] });
    const time_limit = { seconds: 12, outcome: "won" };
    const match = begin(mapText([gun, actor("b", { most: 999, when: "shot" })], [], { time_limit }), 8);
    match.tick([down("w")]);
    const result = match.finish();
    expect(match.state.runs.map(({ ending }) => ending.cause)).toEqual(["actors", ...Array(7).fill("time")]);
    expect(result.standings.at(-1)).toMatchObject({ seat: 0, rank: 8 });
    expect(arcadeGameText.headline(result)).toBeNull();
  });

  test.each([
    [249, 8],
    [250, 7],
    [300, 6],
    [1999, 1],
  ])("with a hero and %i more at the start, it seats %i", (count, seats) => {
    const file = mapText([steered("a", "w"), crowd("b", lattice(count, 1))]);
    expect(seatsOf(file)).toBe(seats);
    expect(begin(file, seats).state.runs[0].ending).toBeNull();
  });

  test("shares one budget, and says so when it is exceeded", () => {
    const swarm = mapText([actor("a", { most: 300 })], [], { time_limit: { seconds: 12, outcome: "won" } });
    expect(begin(swarm, 6).finish().facts.cause).toBe("time");
    expect(arcadeGameText.headline(begin(swarm, 8).finish())).toBe(
      "The map went over its budget of 250 live actors for each of 8 racers",
    );
  });
});

test.each([
  [undefined, [0]],
  [2, [0, 10]],
  [9, [0, 10, 20]],
])("at the start, a max_num of %s fills the first positions", (most, heights) => {
  const at = [0, 10, 20].map((y) => [0, y]);
  expect(begin(mapText([actor("a", { at, most, when: "start" })])).tick()).toEqual(heights);
});

test("a map with no ending is closed in the end", () => {
  const result = begin(mapText([actor("a")])).finish();
  expect([result.durationMs, arcadeGameText.headline(result)]).toEqual([
    MATCH_TICKS * 30,
    "Time is up, with 0 points",
  ]);
});

test.each(arcade.optionChoices.map)(
  "%s is the same for a full table of idle players, within budget",
  (map) => {
    const { standings, facts } = begin(undefined, arcade.maxSeats({ map }), { map }).finish();
    expect(new Set(standings.map(({ rank }) => rank))).toEqual(new Set([1]));
    expect(["rule", "lives", "time"]).toContain(facts.cause);
  },
);
