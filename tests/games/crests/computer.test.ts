import { describe, expect, test } from "vitest";
import { analyse, cellsWorth, review } from "../../../games/crests/rules/analysis.ts";
import { quickMove } from "../../../games/crests/rules/computer.ts";
import { after, endingOf, openCells } from "../../../games/crests/rules/position.ts";
import { crestsRules as rules } from "../../../games/crests/rules/rules.ts";
import { FastBoard } from "../../../games/crests/rules/search/fast-board.ts";
import { Solver } from "../../../games/crests/rules/search/solver.ts";
import { Tree } from "../../../games/crests/rules/search/tree.ts";
import { worldOf } from "../../../games/crests/rules/world.ts";
import { asks, computer, duel, never, PLAIN_LAYOUT } from "../../support/crests.ts";
import vectors from "./vectors.json";

const [easy, medium, hard] = ["easy", "medium", "hard"].map((strength) => computer(strength));
const hurried = computer("hard", () => asks(1));

const positionsFrom = (stones) =>
  vectors.cases.flatMap(({ layout, game }) =>
    game.moves.map((_, ply) => ({ layout, moves: game.moves.slice(0, ply) })).slice(stones),
  );
const SAMPLE = positionsFrom(20).filter((_, index) => index % 4 === 0);
const lates = vectors.cases.map(({ layout, game, late }) => [
  { layout, moves: game.moves.slice(0, late.ply) },
  late,
]);

const winsAtOnce = (position) =>
  openCells(position).filter((cell) => (endingOf(after(position, cell))?.kind ?? "draw") !== "draw");

/** Plain minimax, in which a sooner win scores more. */
function scoreOf(position, cell) {
  const next = after(position, cell);
  const ending = endingOf(next);
  if (ending !== null) return ending.kind === "draw" ? 0 : 100 - next.moves.length;
  return 0 - Math.max(...openCells(next).map((reply) => scoreOf(next, reply)));
}

test.each([
  ["beside the last stone", [1], [0, 2, 5]],
  ["else beside its own group of three", [4, 28, 10, 34, 16, 33], [9, 15]],
  ["else anywhere", [], [1, 2, 4, 8, 9, 14, 22, 27, 28, 32, 34, 35]],
])("easy plays %s", (_, moves, cells) => {
  const chosen = Array.from({ length: 80 }, (_, seed) => easy({ layout: PLAIN_LAYOUT, moves }, { seed }));
  expect(new Set(chosen)).toEqual(new Set(cells));
});

test.each([
  ["the quick move", quickMove],
  ["medium", medium],
  ["hard with no time", hurried],
])("%s takes a win, and gives none away that it could avoid", (_, player) => {
  for (const [seed, position] of SAMPLE.entries()) {
    const cells = openCells(position);
    const safe = cells.filter((cell) => winsAtOnce(after(position, cell)).length === 0);
    const fine = [winsAtOnce(position), safe, cells].find((each) => each.length > 0);
    expect(fine).toContain(player(position, { seed }));
  }
});

test("medium never looks at the time, and is clearly above easy", () => {
  const clockless = computer("medium", () => () => expect.fail("It asked for the time."));
  expect(duel(clockless, easy, 4).won).toBeGreaterThanOrEqual(7);
});

test("the rules hand the position to the chosen strength, and have a quick move", () => {
  const [position] = lates[0];
  const world = { ...worldOf(position.layout), strength: "hard" };
  const state = { ...rules.createState(world), moves: position.moves };
  expect(rules.rivalry.think(world, state, { random: { seed: 1 }, isOutOfTime: never })).toBe(12);
  expect(openCells(position)).toContain(rules.rivalry.quickMove(world, state, { seed: 1 }));
});

describe("hard", () => {
  test("keeps the value of every late position, and returns with no deadline", () => {
    for (const [position, { legalMoves, moveValues, value }] of lates)
      expect(moveValues[legalMoves.indexOf(hard(position, { seed: 1 }))]).toBe(value);
  });

  test("wins as soon, and loses as late, as it can", () => {
    for (const position of positionsFrom(28).filter((_, index) => index % 2 === 0)) {
      const best = Math.max(...openCells(position).map((cell) => scoreOf(position, cell)));
      expect(scoreOf(position, hard(position, { seed: 1 }))).toBe(best);
    }
  });

  test.each([0, 11])("stops when told to, with %i stones down", (stones) => {
    const position = positionsFrom(stones)[0];
    let asked = 0;
    expect(openCells(position)).toContain(computer("hard", () => () => ++asked >= 10)(position, { seed: 1 }));
    expect(asked).toBeGreaterThanOrEqual(10);
    expect(asked).toBeLessThanOrEqual(13);
  });
});

test("a full tree and a tiny memory still give right answers", () => {
  for (const [position, { legalMoves, moveValues }] of lates) {
    const solver = new Solver(new FastBoard(position), 2);
    expect(legalMoves.map((cell) => solver.valueOfMove(cell, never))).toEqual(moveValues);
  }
  const tree = new Tree(new FastBoard(lates[0][0]), { seed: 1 }, 20);
  tree.grow(500);
  expect(tree.ranking().toSorted((one, other) => one - other)).toEqual(lates[0][1].legalMoves);
});

describe("analysis", () => {
  test("says what it does not know", () => {
    const { value, moves } = analyse({ layout: PLAIN_LAYOUT, moves: [1] }, asks(1));
    expect([value, moves.map((move) => move.value)]).toEqual([null, Array(10).fill(null)]);
  });

  test.each(vectors.cases.slice(0, 6))(
    "a review of case $id agrees with each position solved alone",
    ({ layout, game }) => {
      let ply = game.moves.length;
      let later = game.winner === null ? 0 : -1;
      for (const step of review({ layout, moves: game.moves }, never)) {
        const { value, moves } = analyse({ layout, moves: game.moves.slice(0, --ply) }, never);
        expect(step).toEqual({
          ply,
          player: ply % 2,
          played: game.moves[ply],
          value,
          playedValue: 0 - later,
          bestMoves: cellsWorth(moves, value),
          isMistake: value > -later,
          moves,
        });
        later = value;
        if (ply === 19) break;
      }
      expect(ply).toBe(19);
    },
  );

  test("a review ends when time runs out, and has nothing to say of no moves", () => {
    const { layout, game } = vectors.cases[0];
    const steps = [...review({ layout, moves: game.moves }, asks(5))];
    expect(steps.length).toBeGreaterThan(5);
    expect(steps.length).toBeLessThan(game.moves.length);
    expect([...review({ layout, moves: [] }, never)]).toEqual([]);
  });
});
