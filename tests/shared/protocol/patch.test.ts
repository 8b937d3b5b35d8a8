import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, diff } from "../../../shared/protocol/patch.ts";

const list = fc.uniqueArray(fc.record({ id: fc.constantFrom(..."abcdefgh"), points: fc.nat(2) }), {
  selector: ({ id }) => id,
});
const value = fc.record(
  { votes: list, seating: list, epoch: fc.nat(2), file: fc.record({ name: fc.string() }) },
  { requiredKeys: [] },
);
const overWire = (json) => JSON.parse(JSON.stringify(json));

test("a patch turns any value into any other, and is null between equals", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      expect(overWire(applyPatch(before, overWire(diff(before, after) ?? {})))).toEqual(overWire(after));
      expect(diff(after, overWire(after))).toBeNull();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("one more item in a long list is sent alone", () => {
  const votes = Array.from({ length: 50 }, (_, index) => ({ id: `user ${index}`, gameId: "maze" }));
  expect(diff({ votes: votes.slice(0, -1) }, { votes })).toEqual({
    lists: { votes: { remove: [], add: [[49, votes[49]]] } },
  });
});
