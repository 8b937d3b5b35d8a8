import { expect, test } from "vitest";
import { game as crests } from "../../../games/crests/game.ts";
import { CrestsMove, crestsRules as rules } from "../../../games/crests/rules/rules.ts";
import { chainOf, ringOf } from "../../../games/crests/rules/shapes.ts";
import { legalCells, ownerOf, seatToMove } from "../../../games/crests/rules/state.ts";
import { worldOf } from "../../../games/crests/rules/world.ts";
import { gameText as text } from "../../../games/crests/text/en/lobby.ts";
import { TurnLog } from "../../../shared/netcode/turn-log.ts";
import { PLAIN_LAYOUT } from "../../support/crests.ts";
import { setupOf } from "../../support/matches.ts";
import vectors from "./vectors.json";

function open({ seed = 1, computers = [false, false], ...options } = {}) {
  return new TurnLog(rules, setupOf("crests", { seed, computers, options }));
}

function playAny(log) {
  log.take(seatToMove(log.world, log.state), legalCells(log.world, log.state)[0]);
}

function playAll(world, cells) {
  const play = (state, cell) => rules.play(world, state, [seatToMove(world, state), cell]);
  return cells.reduce(play, rules.createState(world));
}

const inWords = (result) => result.standings.map((each) => [each.seat, text.standing(each, result)]);

test("the seed deals every tile once, and chooses who starts", () => {
  const worlds = Array.from({ length: 20 }, (_, seed) => open({ seed }).world);
  for (const { layout } of worlds)
    expect(layout.map(JSON.stringify).sort()).toEqual(PLAIN_LAYOUT.map(JSON.stringify).sort());
  expect(new Set(worlds.map(({ layout }) => JSON.stringify(layout))).size).toBe(20);
  expect(new Set(worlds.map(({ firstSeat }) => firstSeat))).toEqual(new Set([0, 1]));
  expect(open({ seed: 7 }).world).toEqual(worlds[7]);
});

test.each([
  [[], [1, 1], "not-your-turn"],
  [[], [0, 18], "opening-off-rim"],
  [[], [0, 0], "opening-on-corner"],
  [[], [0, 36], "black-cell"],
  [[], [0, 1], null],
  [[1], [1, 1], "taken"],
  [[1], [1, 8], "no-match"],
  [[1], [1, 5], null],
  [[1], [1, 31], null],
  [[1], [0, CrestsMove.resign], null],
])("after %j, the move %j gets %s", (cells, move, refusal) => {
  const world = worldOf(PLAIN_LAYOUT);
  expect(rules.refuse(world, playAll(world, cells), move)).toBe(refusal);
});

test("no client can play the server's moves", () => {
  const log = open();
  for (const move of [CrestsMove.timeout, CrestsMove.standIn])
    expect(log.refuse(log.world.firstSeat, move)).toBe("no-such-move");
});

test.each([
  ["resign", "resigned", "rival resigned"],
  ["timeout", "timeout", "won on time"],
])("%s loses", (move, ending, words) => {
  const log = open();
  log.take(0, CrestsMove[move]);
  expect(log.result).toMatchObject({
    outcome: "ranked",
    facts: { ending },
    standings: [
      { seat: 1, rank: 1, score: 1 },
      { seat: 0, rank: 2, score: 0 },
    ],
  });
  expect(inWords(log.result)).toEqual([
    [1, words],
    [0, "lost"],
  ]);
  expect(text.headline(log.result)).toBeNull();
  expect(rules.refuse(log.world, log.state, [1, CrestsMove.resign])).toBe("match-over");
});

test("a stand-in marks the seat, and the turn does not pass", () => {
  const log = open();
  const seat = log.world.firstSeat;
  log.take(seat, CrestsMove.standIn);
  expect(rules.rivalry.toMove(log.world, log.state)).toBe(seat);
  log.take(1 - seat, CrestsMove.resign);
  expect(log.result.standings.map(({ byComputer }) => byComputer)).toEqual([true, false]);
});

test("a draw ranks both first, and has a headline", () => {
  const { layout, game } = vectors.cases.find((each) => each.game.ending === "draw");
  const result = rules.result(worldOf(layout), playAll(worldOf(layout), game.moves));
  expect(result.standings).toMatchObject([
    { rank: 1, score: 0 },
    { rank: 1, score: 0 },
  ]);
  expect(text.headline(result)).toMatch(/draw/);
});

test("when seat 1 starts, the stones and the win are its own; a block names the unanswered tile", () => {
  const { layout, game } = vectors.cases.find((each) => each.game.ending === "blocked");
  const world = { ...worldOf(layout), firstSeat: 1 };
  const state = playAll(world, game.moves);
  expect(state).toMatchObject({ winner: 1 - game.winner, ending: { cell: game.moves.at(-1) } });
  const cells = [game.moves[0], game.moves[1], layout.indexOf(null)];
  expect(cells.map((cell) => ownerOf(world, state, cell))).toEqual([1, 0, null]);
});

test("the chain and the ring leave out the stones that they do not need", () => {
  expect(chainOf([0, 1, 2, 6, 7, 12, 18, 19, 25, 31, 36, 32]).chain).toHaveLength(7);
  const { ring, enclosed } = ringOf([5, 6, 7, 13, 20, 26, 31, 30, 29, 23, 16, 10, 18, 0]);
  expect(ring.toSorted((one, other) => one - other)).toEqual([5, 6, 7, 10, 13, 16, 20, 23, 26, 29, 30, 31]);
  expect(enclosed).toEqual([11, 12, 17, 19, 24, 25]);
});

test("a move can be taken back only against a computer", () => {
  const refusals = [false, true].map((isComputer) => {
    const log = open({ computers: [false, isComputer] });
    playAny(log);
    playAny(log);
    return log.refuse(0, "undo");
  });
  expect(refusals).toEqual(["nothing-to-undo", null]);
});

test.each([
  ["online", 1, 2, 1],
  ["online", 2, 2, 0],
  ["device", 2, 1, 0],
  ["computer", 1, 1, 1],
])("%s with %i people fills two seats", (opponent, people, members, computers) => {
  expect([crests.maxSeats({ opponent }), crests.computerSeats({ opponent }, people)]).toEqual([
    members,
    computers,
  ]);
  expect(crests.seatsPerUser({ opponent })).toBe(opponent === "device" ? 2 : 1);
});

test("the clock option sets the limit", () => {
  const limits = crests.optionChoices.clock.map((clock) => rules.rivalry.turnLimitMs(open({ clock }).world));
  expect(limits).toEqual([null, 15_000, 30_000, 60_000]);
});
