import fc from "fast-check";
import { expect, test } from "vitest";
import liarsDice from "../../examples/liars-dice/game.ts";
import ticTacToe from "../../examples/tic-tac-toe/game.ts";
import { defineGame } from "../../kit/game.ts";
import { checkContract, startMatch } from "../../kit/testing.ts";
import { diffJson, patchJson } from "../../shared/netcode/json-patch.ts";
import { counting } from "../support/kit.ts";

test.each([ticTacToe, liarsDice])("$name keeps the contract", (game) => {
  const bids = [1, 2, 3].map((count) => ["bid", { count, face: 3 }]);
  expect(() => checkContract(game, game === liarsDice ? { actions: [...bids, ["call"]] } : {})).not.toThrow();
});

test("tic-tac-toe has a winner, a draw, and no cell off the board", () => {
  function ranksAfter(cells) {
    const match = startMatch(ticTacToe);
    for (const [turn, cell] of cells.entries()) match.act(turn % 2, "mark", cell);
    return match.result.standings.map(({ seat, rank }) => [seat, rank]);
  }
  expect(ranksAfter([0, 3, 1, 4, 8, 5])).toEqual([
    [1, 1],
    [0, 2],
  ]);
  expect(ranksAfter([0, 1, 2, 4, 3, 5, 7, 6, 8])).toEqual([
    [0, 1],
    [1, 1],
  ]);
  for (const cell of [9, -1, 0.5, "length", null, {}]) expect(() => ranksAfter([cell])).toThrow("not-free");
});

test("in Liar's Dice, a lie and a silence each cost a die, until one player has any", () => {
  const match = startMatch(liarsDice, { seats: 3 });
  match.act(0, "bid", { count: 15, face: 6 });
  match.act(1, "call");
  match.wait(30_000);
  expect(match.view(null)).toMatchObject({ counts: [3, 5, 5], hand: null, turn: 0 });
  match.wait(3_600_000);
  expect(match.result.standings[0]).toMatchObject({ seat: 2, score: 5 });
});

let calls = 0;
test.each([
  [
    { actions: { add: (state) => (state.counts[1] = calls++) } },
    /step \d+ \(seat \d: \["add".*not deterministic: state\.counts\[1\] was \d+, and then \d+/,
  ],
  [
    { actions: { add: (state) => (state.counts[0] = Math.random()) } },
    /calls Math\.random\(\)\. Use context\.random/,
  ],
  [{ setup: () => ({ at: Date.now() }) }, /setup failed.*calls Date\.now\(\)/],
  [{ setup: () => ({ seen: [{ by: new Set() }] }) }, /state\.seen\[0\]\.by is a Set, which JSON cannot hold/],
  [{ actions: { add: (state) => (state.counts[0] = 0 / 0) } }, /state\.counts\[0\] is NaN/],
  [{ view: () => ({ text: "x".repeat(300_000) }) }, /view is 293 KiB as JSON, and the limit is 256 KiB/],
  [{ actions: { add: (_, { setTimer }) => setTimer("turn", 5) } }, /setTimer\("turn"\) needs timers\.turn/],
  [{ actions: { win: (_, { end }) => end({ scores: [1] }) } }, /end needs a score for each of the 2 seats/],
  [{ actions: { add: async () => {} } }, /must not be async/],
  [{ actions: { add: (state) => ({ ...state, counts: [1, 1] }) } }, /returned a new state/],
  [{ computer: () => ["ad"] }, /\["ad"\] names no action/],
  [{ actions: { add: (state) => state.nope.x, win: (state) => state.nope.x } }, /Every action .* threw/],
  [{ tick() {}, computer: ({ counts }) => ["add", counts.sort()[0]] }, /read only/],
  [{ cover: "cover.bmp" }, /cover must be an emoji, the path of a PNG/],
  [{ text: { fr: { options: { lot: {} } } } }, /text\.fr\.options\.lot has no option/],
])("the contract test names mistake %#", (more, message) => {
  expect(() => checkContract(counting(more))).toThrow(message);
});

test("alone, a match with no winner is lost", () => {
  const match = startMatch(
    counting({ seats: { min: 1, max: 1 }, actions: { fall: (_, { end }) => end({ winners: [] }) } }),
  );
  expect(() => match.act(1, "fall")).toThrow("There is no seat 1.");
  match.act(0, "fall");
  expect(match.result.outcome).toBe("lost");
});

test("a definition's mistakes are all named at once", () => {
  const wrong = { id: "My Game", name: "Mine", seats: { min: 3, max: 2 }, setup() {}, action: {} };
  expect(() => defineGame(wrong)).toThrow(
    /^id must be .*\nversion is missing.*\nseats must be .*\nactions is missing.*\nThere is no field "action"/,
  );
});

test("the changes between any two JSON values lead from one to the other, through JSON", () => {
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(fc.array(json), fc.array(json), fc.nat(4), json, (list, added, dropped, other) => {
      for (const after of [{ list: [...list.slice(dropped), ...added] }, { list: added }, other]) {
        const patch = JSON.parse(JSON.stringify(diffJson({ list }, after)));
        expect(patch === null ? { list } : patchJson({ list }, patch)).toEqual(after);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
