import { expect, test } from "vitest";
import { arcadeRules } from "../../../games/arcade/rules/index.ts";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { obstaclesIn } from "../../../server/records/claims.ts";
import { judge } from "../../../server/records/judge.ts";
import { FORGOTTEN_ID } from "../../../shared/games/players.ts";
import { tickEntries, turnEntry } from "../../../shared/netcode/match-log.ts";
import { games, registryOf } from "../../support/games.ts";
import { finished, HERE, OPENING } from "../../support/records.ts";

function verdictOf(...match) {
  const { played, result } = finished(...match);
  return judge(registryOf(games), played, result);
}
const earned = (...match) =>
  verdictOf(...match).boards.flatMap(({ terms, marks }) =>
    marks.map(({ userId, merit }) => `${userId} ${terms.measure} ${merit}`),
  );
function obstaclesOf(gameId, ...match) {
  const { played, result } = finished(gameId, ...match);
  return obstaclesIn(games[gameId], played, result);
}
const boardOf = (...match) => verdictOf(...match).boards[0].id;

const ada = { who: "ada", timeMs: 5000, score: 30 };
const bram = { who: "bram", timeMs: 6000, score: 20 };
const standIn = { ...bram, byComputer: true };
const computer = { timeMs: 7000, score: 10 };

test("a race is won only against a person, even one who left", () => {
  expect(earned("maze", [ada, bram])).toEqual([
    "ada time -5000",
    "bram time -6000",
    "ada wins 1",
    "bram wins 0",
  ]);
  for (const others of [[], [computer]]) expect(earned("maze", [ada, ...others])).toEqual(["ada time -5000"]);
  expect(earned("maze", [ada, standIn])).toEqual(["ada time -5000", "ada wins 1"]);
  expect(earned("maze", [standIn, ada])).toEqual(["ada time -5000", "ada wins 0"]);
  expect(earned("maze", [computer, ada, bram])).toContain("ada wins 0");
  expect(earned("maze", [ada, { ...bram, rank: 1 }])).toContain("ada wins 0");
  expect(earned("maze", [{ who: "ada" }, { who: "bram" }], { hasNoWinner: true })).toEqual([
    "ada wins 0",
    "bram wins 0",
  ]);
});

test("a board is one task, whatever the seed and the order of the options", () => {
  const base = boardOf("maze", [ada]);
  const reversed = Object.fromEntries(Object.entries(games.maze.defaultOptions).reverse());
  expect(
    boardOf("maze", [ada, computer], { setup: { seed: 9, options: { ...reversed, computers: "crowd" } } }),
  ).toBe(base);
  const together = { options: { mode: "together" }, outcome: "won" };
  const others = [
    boardOf("maze", [ada], { options: { size: "large" } }),
    boardOf("maze", [ada], together),
    boardOf("maze", [ada, bram], together),
    boardOf("snake", [ada]),
    boardOf("snake", [ada], { options: { edges: "walls" } }),
    boardOf("snake", [ada, computer], { options: { computers: "fill" } }),
    boardOf("crests", [ada, computer]),
    boardOf("crests", [ada, computer], { options: { strength: "hard" } }),
    boardOf("crests", [ada, bram]),
    boardOf("arcade", [ada]),
    boardOf("arcade", [ada], { file: "one" }),
    boardOf("arcade", [ada], { file: "two" }),
    boardOf("arcade", [ada, bram], { file: "two", outcome: "won" }),
  ];
  expect(new Set([base, ...others]).size).toBe(others.length + 1);
  const renamed = { file: "one", options: { map: "duo" }, remarks: { fileName: "other" } };
  expect(others).toContain(boardOf("arcade", [ada, bram], renamed));
  const { played, result } = finished("maze", [ada], { setup: { rulesVersion: 99 } });
  expect(
    judge(registryOf({ maze: { ...games.maze, rulesVersion: 99 } }), played, result).boards[0].id,
  ).not.toBe(base);
});

test("a team shares its total, unless a computer was in it", () => {
  const coop = { outcome: "lost", facts: { score: 50 } };
  expect(earned("chase", [ada, bram], coop)).toEqual(["ada score 50", "bram score 50"]);
  for (const partner of [computer, standIn]) expect(earned("chase", [ada, partner], coop)).toEqual([]);
  expect(earned("chase", [ada, { who: FORGOTTEN_ID }], coop)).toEqual(["ada score 50"]);
});

test("an undo, a restarted level or a resumed save is a match played, and no more", () => {
  const puzzle = { options: { mode: "puzzle" }, outcome: "won", facts: { turns: 40 } };
  expect(earned("chase", [ada], { ...puzzle, entries: turnEntry(1, 0, 1) })).toEqual([
    "ada score 30",
    "ada turns -40",
  ]);
  for (const help of [
    { entries: turnEntry(1, 0, "undo") },
    { entries: turnEntry(1, 0, PuzzleMove.restart) },
    { remarks: { isResumed: true } },
  ])
    expect(verdictOf("chase", [ada], { ...puzzle, ...help })).toMatchObject({
      boards: [],
      people: [{ id: "ada" }],
    });
  expect(earned("crests", [ada, computer])).toEqual(["ada computer-wins 1"]);
  expect(earned("crests", [ada, computer], { entries: [...OPENING, ...turnEntry(5, 0, "undo")] })).toEqual(
    [],
  );
  expect(earned("crests", [ada, standIn])).toEqual(["ada wins 1"]);
});

test("in Arcade the log tells who left, and leaving after a win costs nothing", () => {
  const leaving = (seconds) => ({
    entries: tickEntries(arcadeRules.countdownTicks + Math.round(seconds * arcadeRules.ticksPerSecond), [
      { kind: "driver", seat: 1, computer: true },
    ]),
  });
  const late = [ada, { ...bram, timeMs: 16_000 }];
  expect(earned("arcade", [ada, { ...bram, timeMs: null }], leaving(9))).toEqual([
    "ada score 30",
    "ada time -5000",
  ]);
  expect(earned("arcade", late, leaving(13))).toEqual(["ada score 30", "ada time -5000", "ada wins 1"]);
  expect(obstaclesOf("arcade", late, leaving(13))).toEqual([null, "away"]);
  expect(earned("arcade", late, leaving(17))).toEqual(earned("arcade", late));
  expect(earned("arcade", [ada, bram], leaving(7))).toEqual(earned("arcade", [ada, bram]));
});

test("many pauses cost a best, unless they were somebody else's", () => {
  expect(earned("snake", [ada], { remarks: { pauses: [3] } })).toEqual(["ada score 30"]);
  expect(earned("snake", [ada], { remarks: { pauses: [4] } })).toEqual([]);
  expect(earned("maze", [ada, bram], { remarks: { pauses: [4, 0] } })).toEqual([
    "bram time -6000",
    "ada wins 1",
    "bram wins 0",
  ]);
});

test("a guest is a rival and a teammate anywhere, and is listed only outside Discord", () => {
  const guest = { ...bram, who: "guest-1", name: "ada" };
  for (const origin of [HERE, { guildId: null, channelId: "10" }]) {
    expect(earned("maze", [ada, guest], { origin })).toEqual(["ada time -5000", "ada wins 1"]);
    expect(verdictOf("maze", [guest], { origin })).toBeNull();
  }
  expect(earned("chase", [ada, guest], { outcome: "lost", facts: { score: 50 } })).toEqual(["ada score 50"]);
  expect(earned("maze", [guest], { origin: { guildId: null, channelId: null } })).toEqual([
    "guest-1 time -6000",
  ]);
});

const COOP = { outcome: "lost", facts: { score: 50 } };
const PUZZLE = { options: { mode: "puzzle" }, outcome: "won", facts: { turns: 40 } };

test.each([
  [["undo", null], "crests", [ada, computer], { entries: [...OPENING, ...turnEntry(5, 0, "undo")] }],
  [
    ["given-up", "given-up"],
    "crests",
    [ada, bram],
    { entries: [...OPENING.slice(0, 9), ...turnEntry(4, 0, CrestsMove.resign)] },
  ],
  [["retry"], "chase", [ada], { ...PUZZLE, entries: turnEntry(1, 0, PuzzleMove.restart) }],
  [["resumed"], "chase", [ada], { ...PUZZLE, remarks: { isResumed: true } }],
  [[null, "stand-in"], "maze", [ada, standIn], {}],
  [["computer-teammate", null], "chase", [ada, computer], COOP],
  [["absent-teammate", "stand-in"], "chase", [ada, standIn], COOP],
  [["pauses"], "snake", [ada], { remarks: { pauses: [4] } }],
  [["pauses", "pauses"], "chase", [ada, bram], { ...COOP, remarks: { pauses: [2, 2] } }],
  [[null, "guest"], "maze", [ada, { ...bram, who: "guest-1" }], {}],
])("the seats are told %j, and those who are told something earn nothing", (told, gameId, seats, more) => {
  expect(obstaclesOf(gameId, seats, more)).toEqual(told);
  const earners = new Set(earned(gameId, seats, more).map((mark) => mark.split(" ")[0]));
  expect([...earners]).toEqual(seats.flatMap(({ who }, seat) => (who && !told[seat] ? who : [])));
});

test.each([
  ["all of it counts", "maze", [ada, bram], {}],
  ["only computers were beaten", "maze", [ada, computer], {}],
  ["there was no time to keep", "maze", [ada, computer], { options: { mode: "together" }, outcome: "lost" }],
  [
    "a device is shared",
    "crests",
    [ada, ada],
    { options: { opponent: "device" }, entries: turnEntry(1, 0, "undo") },
  ],
  ["it is a daily maze", "maze", [standIn], { setup: { daily: { day: 1 } } }],
])("nobody is told anything when %s", (_, ...match) => {
  expect(obstaclesOf(...match)).toBeUndefined();
});

test("a shared device and a daily maze leave no trace", () => {
  expect(verdictOf("crests", [ada, ada], { options: { opponent: "device" } })).toBeNull();
  expect(verdictOf("maze", [ada], { setup: { daily: { day: 1 } } })).toBeNull();
});

test("a new version of the rules starts new boards only where it changed the play", () => {
  const boardsOf = (more) =>
    [1, 2].map((rulesVersion) => boardOf("arcade", [ada], { ...more, setup: { rulesVersion } }));
  const cases = [{ options: { map: "crossing" } }, { options: { map: "catcher" } }, { file: "own" }];
  expect(cases.map((more) => new Set(boardsOf(more)).size)).toEqual([2, 1, 1]);
});
