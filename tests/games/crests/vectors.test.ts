// Both the plain rules and the board that the search uses must agree with every vector.
import { describe, expect, test } from "vitest";
import { analyse, cellsWorth } from "../../../games/crests/rules/analysis.ts";
import { CELLS, neighboursOf, SIDE_PAIRS } from "../../../games/crests/rules/board.ts";
import { after, endingOf, openCells, playerAt, stonesOf } from "../../../games/crests/rules/position.ts";
import { crestsRules as rules } from "../../../games/crests/rules/rules.ts";
import { FastBoard } from "../../../games/crests/rules/search/fast-board.ts";
import { chainOf, enclosedBy, ringOf } from "../../../games/crests/rules/shapes.ts";
import { legalCells } from "../../../games/crests/rules/state.ts";
import { worldOf } from "../../../games/crests/rules/world.ts";
import { atRandom, never, playOut } from "../../support/crests.ts";
import vectors from "./vectors.json";

/** The plain rules are too slow for the deepest counts. */
const PLAIN_DEPTH = 3;

function plainCounts(position, counts, depth = 0) {
  if (depth === counts.length || endingOf(position) !== null) return counts;
  for (const cell of openCells(position)) {
    counts[depth]++;
    plainCounts(after(position, cell), counts, depth + 1);
  }
  return counts;
}

function fastCounts(board, counts, depth = 0) {
  const count = board.listMoves();
  counts[depth] += count;
  for (let index = 0; index < count && depth + 1 < counts.length; index++) {
    if (board.wins(board.choice(index))) continue;
    board.play(board.choice(index));
    fastCounts(board, counts, depth + 1);
    board.undo();
  }
  return counts;
}

function expectCounts(position, perft) {
  expect(fastCounts(new FastBoard(position), Array(perft.length).fill(0))).toEqual(perft);
  expect(plainCounts(position, Array(PLAIN_DEPTH).fill(0))).toEqual(perft.slice(0, PLAIN_DEPTH));
}

function expectPath(cells, stones) {
  expect(stones).toEqual(expect.arrayContaining(cells));
  for (const [index, cell] of cells.slice(1).entries()) expect(neighboursOf(cells[index])).toContain(cell);
}

function expectDrawable(stones) {
  const { chain, sides } = chainOf(stones) ?? {};
  if (chain) {
    expectPath(chain, stones);
    expect(sides[0]).toContain(chain[0]);
    expect(sides[1]).toContain(chain.at(-1));
    for (const cell of chain) expect(chainOf(chain.filter((other) => other !== cell))).toBeNull();
  }
  const { ring, enclosed } = ringOf(stones) ?? {};
  if (ring) {
    expectPath([...ring, ring[0]], stones);
    expect(new Set(ring).size).toBe(ring.length);
    expect(enclosed).not.toEqual([]);
    expect(enclosedBy(stones)).toEqual(expect.arrayContaining(enclosed));
  }
}

test("the board has the vectors' neighbours and sides", () => {
  expect(CELLS.map(neighboursOf)).toEqual(vectors.neighbours);
  expect(SIDE_PAIRS).toEqual(vectors.sidePairs);
});

test.each(vectors.shapes)("shape: $name", ({ stones, connection, loop, enclosed }) => {
  expect([chainOf(stones) !== null, ringOf(stones) !== null]).toEqual([connection, loop]);
  expect(enclosedBy(stones)).toEqual(enclosed);
  expectDrawable(stones);
});

describe.each(vectors.cases)("case $id, $tag", ({ layout, firstMoves, perft, game, late }) => {
  test("the opening", () => {
    expect(openCells({ layout, moves: [] })).toEqual(firstMoves);
    expectCounts({ layout, moves: [] }, perft);
  });

  test("the game", () => {
    const world = worldOf(layout);
    let state = rules.createState(world);
    for (const [ply, cell] of game.moves.entries()) {
      expect(rules.refuse(world, state, [ply % 2, cell])).toBeNull();
      state = rules.play(world, state, [ply % 2, cell]);
    }
    expect(state).toMatchObject({ ending: { kind: game.ending }, winner: game.winner });
    expect(legalCells(world, state)).toEqual([]);
    const stones = stonesOf({ layout, moves: game.moves }, playerAt(game.moves.length - 1));
    expect([chainOf(stones) !== null, enclosedBy(stones)]).toEqual([game.connection, game.enclosed]);
    expectDrawable(stones);
  });

  test("the late position", () => {
    const position = { layout, moves: game.moves.slice(0, late.ply) };
    const { value, moves } = analyse(position, never);
    expect(late).toMatchObject({
      toMove: playerAt(late.ply),
      value,
      legalMoves: moves.map(({ cell }) => cell),
      moveValues: moves.map((move) => move.value),
      winningMoves: cellsWorth(moves, 1),
    });
    expectCounts(position, late.perft);
  });
});

test("in random games, the search's board sees the same moves and wins as the rules", () => {
  for (let seed = 0; seed < 80; seed++) {
    const { layout, moves } = playOut(seed, [atRandom, atRandom]);
    const board = new FastBoard({ layout, moves: moves.slice(0, -1) });
    for (; board.ply > 9; board.undo()) {
      const position = { layout, moves: moves.slice(0, board.ply) };
      const cells = Array.from({ length: board.listMoves() }, (_, index) => board.choice(index));
      const wins = (cell) => (endingOf(after(position, cell))?.kind ?? "draw") !== "draw";
      expect(cells).toEqual(openCells(position));
      expect(cells.filter((cell) => board.wins(cell))).toEqual(cells.filter(wins));
    }
  }
});
