import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_MOVES, TurnLog } from "../../../shared/netcode/turn-log.ts";

/** Rules whose state depends on every move and on their order, and that count how often they run. */
function mixingLog() {
  const calls = { play: 0 };
  const mix = (state, move) => (Math.imul(state, 31) + move + 1) | 0;
  const rules = {
    kind: "turns",
    moveCount: 4,
    hasUndo: () => true,
    createWorld: () => null,
    createState: () => 7,
    refuse: () => null,
    result: () => null,
    play(_world, state, [, move]) {
      calls.play++;
      return mix(state, move);
    },
  };
  return { log: new TurnLog(rules, {}), calls, mix };
}

test("long runs of moves and undos, across many checkpoints, give the exact states", () => {
  const runs = fc.array(fc.integer({ min: -700, max: 700 }), { minLength: 10, maxLength: 20 });
  const property = fc.property(runs, (lengths) => {
    const { log, mix } = mixingLog();
    const states = [log.state];
    for (const length of lengths) {
      for (let step = 0; step < Math.abs(length); step++) {
        const action = length < 0 ? "undo" : (step + length) % 4;
        if (log.refuse(0, action) !== null) break;
        log.take(0, action);
        if (action === "undo") states.pop();
        else states.push(mix(states.at(-1), action));
        if (log.state !== states.at(-1)) expect.fail(`Wrong state after ${log.moves.length} moves`);
      }
      expect(log.moves).toHaveLength(states.length - 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("the longest match can be undone to its start, for no more work than playing it twice", () => {
  const { log, calls } = mixingLog();
  while (log.refuse(0, 1) === null) log.take(0, 1);
  expect([log.moves.length, log.refuse(0, 1)]).toEqual([MAX_MOVES, "too-many-moves"]);
  while (log.refuse(0, "undo") === null) log.take(0, "undo");
  expect([log.state, log.refuse(0, "undo")]).toEqual([7, "nothing-to-undo"]);
  expect(calls.play).toBeLessThan(2 * MAX_MOVES);
});
