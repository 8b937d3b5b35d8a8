import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeServerFrame } from "../../../shared/netcode/frames.ts";
import { FrameReader, TickWriter } from "../../../shared/netcode/tick-stream.ts";
import { setupOf } from "../../support/matches.ts";

const EPOCH = 3;

function readerFrom(tick, seats) {
  const setup = setupOf("maze", { computers: Array(seats).fill(false) });
  const reader = new FrameReader();
  reader.read(encodeServerFrame({ kind: "snapshot", epoch: EPOCH, tick, setup, seat: null, state: {} }));
  return reader;
}

const eventsAmong = (seats) =>
  fc.array(
    fc.oneof(
      fc.record({
        kind: fc.constant("input"),
        seat: fc.nat(seats - 1),
        input: fc.nat(300),
        receipt: fc.constantFrom(0, 1, 2, 3, 126, 127, 128, 2 ** 32),
      }),
      fc.record({
        kind: fc.constant("driver"),
        seat: fc.nat(seats - 1),
        computer: fc.boolean(),
        receipt: fc.constant(0),
      }),
    ),
  );

test("whenever a reader joins, it gets every later tick as it was written", () => {
  const matches = fc.integer({ min: 1, max: 25 }).chain((seats) =>
    fc.tuple(
      fc.constant(seats),
      fc.array(
        fc.record({
          isJoined: fc.boolean(),
          ticks: fc.array(eventsAmong(seats), { minLength: 1, maxLength: 2 }),
          checksum: fc.option(fc.nat(2 ** 32 - 1)),
        }),
        { minLength: 5 },
      ),
    ),
  );
  const property = fc.property(matches, ([seats, frames]) => {
    const writer = new TickWriter(seats);
    const readers = [readerFrom(0, seats)];
    let tick = 0;
    for (const { isJoined, ticks, checksum } of frames) {
      if (isJoined) {
        writer.startAfresh();
        readers.push(readerFrom(tick, seats));
      }
      const written = ticks.map((events) => ({
        kind: "tick",
        epoch: EPOCH,
        tick: ++tick,
        events,
        checksum: null,
      }));
      written.at(-1).checksum = checksum;
      const bytes = writer.write(written);
      for (const reader of readers) expect(reader.read(bytes)).toEqual(written);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a player's usual input takes one byte, also as receipts wrap", () => {
  const writer = new TickWriter(8);
  const write = (receipt) =>
    writer.write([{ events: [{ kind: "input", seat: 7, input: 4, receipt }], checksum: null }]);
  expect([126, 127, 1, 5].map((receipt) => [...write(receipt)])).toEqual([
    [1, 1, 126, 43],
    [1, 43],
    [1, 43],
    [1, 1, 5, 43],
  ]);
});

test("ticks before the first snapshot are left out", () => {
  expect(new FrameReader().read(new TickWriter(1).write([{ events: [], checksum: null }]))).toEqual([]);
});
