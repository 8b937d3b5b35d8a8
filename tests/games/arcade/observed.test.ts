// The values observed on Padloper itself, by their numbers in our notes on it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  actor,
  forward,
  onPlace,
  onScore,
  onTouch,
  places,
  play,
  playText,
} from "../../support/arcade-runs.ts";
import { hasReferenceMaps, REFERENCE_MAPS } from "../../support/maps.ts";

const walker = (details) => actor("a", { updates: [forward(10)], ...details });
const headingOf = (run, type = 0) => run.actors[type][0].heading;
const heights = (run) => places(run).map(([, y]) => y);
const endOf = (runAt) => [runAt(400).ending?.outcome, runAt(400).frame];

test.each([10, 1])("1: a new actor first moves on the next frame, whatever its speed (%i)", (speed) => {
  const runAt = play([walker({ speed })]);
  expect([0, 1, 10].map((frame) => places(runAt(frame))[0].join())).toEqual(["0,0", "0,10", "0,100"]);
});

test.each([
  [90, 100, 0],
  [180, 0, -100],
  [270, -100, 0],
])("2: heading %i is exact", (heading, x, y) => {
  expect(play([walker({ heading })])(10).actors[0]).toMatchObject([{ x, y }]);
});

test.each([
  [3, "forward", 10, 30, [50, 86.6025], 30],
  [3, "forward", 10, 45, [70.7107, 70.7107], 45],
  [3, "backward", 10, 30, [-50, -86.6025], 30],
  [4, "strife_left", 10, 90, [-100, 0], 90],
  [4, "strife_right", 10, 180, [100, 0], 180],
  [5, "right", 15, 0, [0, 0], 150],
  [5, "left", 15, 0, [0, 0], 210],
])("%i: %s %i from heading %i", (_case, action, param, heading, place, finalHeading) => {
  const run = play([actor("a", { heading, updates: [{ action, param }] })])(10);
  expect([places(run), headingOf(run)]).toEqual([[place], finalHeading]);
});

test("6: spawns come on multiples of the period, up to the cap", () => {
  const runAt = play([walker({ most: 3, period: 4 })]);
  expect([3, 4, 8, 12, 16].map((frame) => heights(runAt(frame)).join())).toEqual([
    "",
    "0",
    "40,0",
    "80,40,0",
    "120,80,40",
  ]);
});

test.each([
  [7, 3, 1, 7],
  [8, 1, 3, 9],
])("%i: only the first actor's field counts", (_case, field, otherField, frame) => {
  const other = actor("b", { at: [[0, 100]], size: 5, field: otherField });
  const runAt = play([walker({ field }), other], [onTouch("a", "b", "game_over")]);
  expect([endOf(runAt), heights(runAt(400))]).toEqual([["lost", frame], [frame * 10]]);
});

test("9: the field is a circle, rim included", () => {
  const actors = [actor("a", { field: 3 }), actor("b", { at: [[25, 25]] }), actor("c", { at: [[18, 24]] })];
  const runAt = play(actors, [onTouch("a", "b", "game_over"), onTouch("a", "c", "point")]);
  expect([runAt(0).score, runAt(4).score, runAt(4).ending]).toEqual([1, 5, null]);
});

test("10: a rule fires once a frame", () => {
  const runAt = play([actor("a"), actor("b", { most: 3, at: [[0, 5]] })], [onTouch("a", "b", "point")]);
  expect(runAt(4).score).toBe(5);
});

test("11: a bounce mirrors the heading", () => {
  const runAt = play([walker({ heading: 60 })], [onPlace("a", "x", "greater", 50, "bounce_x")]);
  expect([places(runAt(6)), headingOf(runAt(6))]).toEqual([[[51.9615, 30]], 300]);
  expect(places(runAt(10))).toEqual([[17.3205, 50]]);
});

test("12, without its bug: an actor that is still past the line does not bounce again", () => {
  const runAt = play([walker({ at: [[0, 100]] })], [onPlace("a", "y", "greater", 50, "bounce_y")]);
  expect([0, 1, 2, 3, 7].flatMap((frame) => heights(runAt(frame)))).toEqual([100, 90, 80, 70, 30]);
});

test("13 and 14: later rules see what earlier ones did", () => {
  const lap = onPlace("a", "y", "greater", "30", "point", { name: "move_to", x: 5, y: -20 });
  const runAt = play([walker()], [lap, onScore(2, "game_won")]);
  expect([runAt(3).score, runAt(4).score, places(runAt(4))]).toEqual([0, 1, [[5, -20]]]);
  expect(endOf(runAt)).toEqual(["won", 10]);
  const swapped = play([walker()], [onScore(2, "game_won"), lap]);
  expect([...endOf(swapped), places(swapped(400))]).toEqual(["won", 11, [[5, -10]]]);
});

test("15: equals and set_heading", () => {
  const turn = onPlace("a", "x", "equals", "50", { name: "set_heading", heading: "270" });
  const runAt = play([walker({ heading: 90 })], [turn]);
  expect([places(runAt(5)), headingOf(runAt(5)), places(runAt(10))]).toEqual([[[50, 0]], 270, [[0, 0]]]);
});

test("16: a stray is discarded and replaced", () => {
  const runAt = play([walker({ at: [[0, 380]] })]);
  expect([2, 3, 4, 5].flatMap((frame) => heights(runAt(frame)))).toEqual([400, 410, 380, 390]);
});

test("17, without its bug: a discard stalls nobody", () => {
  const runAt = play([walker({ at: [[0, 380]], most: 2 })]);
  expect([3, 4].map((frame) => heights(runAt(frame)).join())).toEqual(["410,400", "410,380"]);
});

test("18: every key event applies", () => {
  const inputs = [
    { key: "w", ...forward(10) },
    { key: "d", action: "right", param: 90 },
  ];
  const keysOn = (frame) => ({ 2: ["w"], 3: ["d"], 4: ["w", "w"] })[frame] ?? [];
  const runAt = play([actor("a", { inputs })], [], { keysOn });
  expect([places(runAt(2)), headingOf(runAt(3)), places(runAt(4))]).toEqual([[[0, 10]], 90, [[20, 10]]]);
});

describe.runIf(hasReferenceMaps)("Padloper's own maps", () => {
  /** `spots` gives some types, by their place in the file, a single position. */
  function playFile(name, spots, keysOn) {
    const map = JSON.parse(readFileSync(join(REFERENCE_MAPS, `${name}.json`), "utf8"));
    for (const [type, [x, y]] of Object.entries(spots)) map.actors[type].spawn.positions = [{ x, y }];
    return playText(JSON.stringify(map), { keysOn });
  }
  const scoringFrames = (runAt) =>
    Array.from({ length: 400 }, (_, frame) => frame).filter(
      (frame) => runAt(frame).score > runAt(frame - 1).score,
    );
  const hopping = (frame) => (frame >= 1 ? ["w"] : []);
  const [PLAYER, BALL, BRICK] = [0, 1, 2];

  test("19: breakout", () => {
    const runAt = playFile("breakout", { [PLAYER]: [0, -420], [BRICK]: [0, 420] });
    expect(
      [1, 2, 62, 79, 155].map((frame) => [...places(runAt(frame), BALL)[0], headingOf(runAt(frame), BALL)]),
    ).toEqual([
      [-300, -200, 45],
      [-288.6863, -188.6863, 45],
      [390.1362, 490.1362, 135],
      [582.4693, 297.8032, 225],
      [-277.3726, -562.0387, 225],
    ]);
    expect([...endOf(runAt), runAt(400).score, runAt(400).actors[BRICK].length]).toEqual(["lost", 155, 0, 7]);
  });

  test("20: frogger, won", () => {
    const runAt = playFile("frogger", { 1: [510, 900] }, hopping);
    expect([heights(runAt(95)), scoringFrames(runAt), endOf(runAt)]).toEqual([
      [480],
      [96, 193, 290],
      ["won", 291],
    ]);
  });

  test("21: frogger, lost", () => {
    const runAt = playFile("frogger", { 1: [510, 300] }, hopping);
    expect([6, 7, 8].map((frame) => places(runAt(frame), 1).join())).toEqual(["", "510,300", "500,300"]);
    expect([...endOf(runAt), places(runAt(400))]).toEqual(["lost", 77, [[0, 300]]]);
  });

  test("22: catcher", () => {
    const runAt = playFile("catcher", { 1: [270, 460], 2: [0, 460] });
    expect([scoringFrames(runAt), ...endOf(runAt)]).toEqual([[126, 136, 146, 156, 166], "won", 167]);
  });

  test("23: the ball strays off a small screen", () => {
    const runAt = playFile("map", { [BRICK]: [0, 420] });
    expect([59, 60].map((frame) => places(runAt(frame), BALL).join())).toEqual([
      "356.1951,456.1951",
      "-300,-200",
    ]);
  });
});
