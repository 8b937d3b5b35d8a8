import { join } from "node:path";
import { expect, test } from "vitest";
import { readPosition } from "../../../games/crests/commands/position-file.ts";
import vectors from "../../games/crests/vectors.json";
import { folderWith, runMoulin } from "../../support/cli.ts";
import { PLAIN_LAYOUT } from "../../support/crests.ts";
import { utf16 } from "../../support/pantry.ts";

const { layout, game, late } = vectors.cases[0];
const LATE = { layout, moves: game.moves.slice(0, late.ply) };
const SAVED = JSON.stringify(LATE, null, 2);

const solve = (position, ...flags) =>
  runMoulin(["solve", "game.json", ...flags], { cwd: folderWith({ "game.json": JSON.stringify(position) }) });
const read = (content) => readPosition(join(folderWith({ "game.json": content }), "game.json"));

async function solveJson(position, ...flags) {
  const { status, output, errors } = await solve(position, "--json", ...flags);
  expect([status, errors]).toEqual([0, ""]);
  return JSON.parse(output);
}

test("a late position gives exactly the vectors' fields, and a review", async () => {
  const { toMove, legalMoves, value, winningMoves } = late;
  const mistake = { ply: 19, player: 1, played: 20, value: 1, playedValue: -1, bestMoves: [12] };
  const review = { fromPly: expect.any(Number), mistakes: expect.arrayContaining([mistake]) };
  expect(await solveJson(LATE)).toEqual({
    toMove,
    legalMoves,
    ending: null,
    winner: null,
    value,
    winningMoves,
    review,
  });
});

test.each(["connection", "draw"])("a game that ended in a %s has no move and no value", async (ending) => {
  const { layout, game } = vectors.cases.find((each) => each.game.ending === ending);
  expect(await solveJson({ layout, moves: game.moves }, "--seconds", "0.1")).toMatchObject({
    toMove: null,
    legalMoves: [],
    ending,
    winner: game.winner,
    value: null,
    winningMoves: null,
  });
});

test("what there was no time for is null", async () => {
  expect(await solveJson({ layout, moves: [] }, "--seconds", "0.05")).toMatchObject({
    toMove: 0,
    legalMoves: vectors.cases[0].firstMoves,
    value: null,
    winningMoves: null,
    review: { fromPly: null, mistakes: [] },
  });
});

test("the readable output has the board, the moves and the mistakes", async () => {
  const { output } = await solve(LATE);
  expect(output).toContain("\n  X    16     X    18    19    (O)    #\n");
  expect(output).toContain(
    "X to move: a win with perfect play.\n  Winning: 12\n  Losing: 4, 5, 6, 8, 22, 30\n",
  );
  expect(output).toContain("Move 20: O took 20, and turned a win into a loss. Better: 12");
});

test("a bad file has status 1, and bad usage 2", async () => {
  const corner = { layout: PLAIN_LAYOUT, moves: [0] };
  const message = "Move 1, on cell 0, is illegal. The first stone cannot go on a corner.";
  const { status, output } = await solve(corner, "--json");
  expect([status, JSON.parse(output)]).toEqual([1, { ok: false, problems: [{ message, path: "moves[0]" }] }]);
  expect(await solve(corner)).toEqual({ status: 1, output: "", errors: `game.json: moves[0]: ${message}\n` });
  expect(await solve(LATE, "--seconds", "soon")).toMatchObject({
    status: 2,
    errors: expect.stringMatching(/above 0/),
  });
});

test.each([
  ["CRLF", SAVED.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\ufeff${SAVED}`],
  ["UTF-16", utf16(SAVED)],
  ["big-endian UTF-16", utf16(SAVED).swap16()],
  ["other fields", JSON.stringify({ ...LATE, id: 2 })],
])("a file with %s reads the same", async (_, content) => {
  expect(await read(content)).toEqual(LATE);
});

test.each([
  [{ layout: undefined }, "layout", /37 entries/],
  [{ layout: PLAIN_LAYOUT.slice(1) }, "layout", /37 entries/],
  [{ layout: PLAIN_LAYOUT.with(3, 7) }, "layout[3]", /must be an object/],
  [{ layout: PLAIN_LAYOUT.with(3, { color: 0, symbol: 3 }) }, "layout[3].colour", /from 0 to 5/],
  [{ layout: PLAIN_LAYOUT.with(3, { colour: 0, symbol: 6 }) }, "layout[3].symbol", /from 0 to 5/],
  [{ layout: PLAIN_LAYOUT.with(36, PLAIN_LAYOUT[2]) }, "layout[36]", /Cell 2 has this tile/],
  [{ layout: PLAIN_LAYOUT.with(3, null) }, "layout[36]", /Cell 3 is the black cell/],
  [{ moves: undefined }, "moves", /list of cells/],
  [{ moves: [1, 37] }, "moves[1]", /from 0 to 36/],
  [{ moves: [1.5] }, "moves[0]", /whole number/],
  [{ moves: [1, 8] }, "moves[1]", /neither the colour nor the symbol/],
  [{ moves: [1, 2, 1] }, "moves[2]", /taken/],
  [{ layout, moves: [...game.moves, 6] }, `moves[${game.moves.length}]`, /over/],
])("mistake %# is named, with its place", async (changes, path, message) => {
  await expect(read(JSON.stringify({ layout: PLAIN_LAYOUT, moves: [], ...changes }))).rejects.toMatchObject({
    problems: [{ path, message: expect.stringMatching(message) }],
  });
});

test.each([
  ["", { message: expect.stringMatching(/empty/) }],
  ["[]", { message: expect.stringMatching(/JSON object/) }],
  ['{\r\n  "moves": [],\r\n}', { message: expect.stringMatching(/not valid JSON/), line: 3, column: 1 }],
  ['{"moves": [NaN]}', { message: expect.stringMatching(/not valid JSON.*NaN/) }],
])("%j is no position", async (content, problem) => {
  await expect(read(content)).rejects.toMatchObject({ problems: [problem] });
});
