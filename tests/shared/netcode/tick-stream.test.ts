import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeServerFrame } from "../../../shared/netcode/frames.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { FrameReader, TickWriter } from "../../../shared/netcode/tick-stream.ts";
import { setupOf } from "../../support/matches.ts";

/** It takes any input, and its computers press something on every third tick. */
const RULES = {
  ticksPerSecond: 20,
  inputCount: 301,
  createWorld: () => null,
  createState: () => 0,
  step: (_world, tick) => tick + 1,
  failuresOf: () => undefined,
  createComputer: () => ({ think: (tick) => (tick % 3 === 0 ? 2 : null) }),
};

function open(seats) {
  const simulation = new Simulation(RULES, setupOf("maze", { computers: Array(seats).fill(false) }), 3);
  const writer = new TickWriter(seats);
  simulation.listener = writer;
  return { simulation, writer };
}

const stepsAmong = (seats) => {
  const seat = fc.nat(seats - 1);
  const submit = fc.record({
    seat,
    ahead: fc.integer({ min: -2, max: 8 }),
    input: fc.oneof(fc.nat(300), fc.tuple(fc.string(), fc.string({ unit: "grapheme" }))),
    receipt: fc.constantFrom(1, 2, 3, 126, 127, 128, 2 ** 32),
  });
  const step = fc.oneof(
    { arbitrary: submit, weight: 4 },
    { arbitrary: fc.constantFrom("tick", "tick", "write", "tick and write", "join"), weight: 4 },
    fc.record({ seat, computer: fc.boolean() }),
    fc.record({ release: seat }),
  );
  return fc.array(step, { minLength: 60, maxLength: 120 });
};

test("whenever a reader joins, it gets every later tick as it was played, and knows what is scheduled", () => {
  const matches = fc
    .constantFrom(1, 2, 8, 25)
    .chain((seats) => fc.tuple(fc.constant(seats), stepsAmong(seats)));
  const property = fc.property(matches, ([seats, steps]) => {
    const { simulation, writer } = open(seats);
    const readers = [];
    const unsent = [];
    function write(isAtTick) {
      const [bytes, ticks] = [writer.write(isAtTick), unsent.splice(0)];
      for (const reader of readers) {
        const frames = reader.frames.read(bytes);
        expect(frames.filter(({ kind }) => kind === "tick")).toMatchObject(ticks);
        reader.scheduled =
          frames.at(-1)?.scheduled ?? reader.scheduled.filter(({ tick }) => tick > simulation.tick);
        expect(reader.scheduled).toEqual(simulation.snapshot(null).scheduled);
      }
    }
    for (const step of ["join", ...steps, "write"]) {
      if (step.input !== undefined)
        simulation.submit(step.seat, { ...step, tick: simulation.tick + step.ahead });
      else if (step.computer !== undefined) simulation.setDriver(step.seat, step.computer);
      else if (step.release !== undefined) simulation.release(step.release);
      else if (step.startsWith("tick")) unsent.push(simulation.advance());
      if (["write", "tick and write", "join"].includes(step)) write(step === "tick and write");
      if (step !== "join") continue;
      writer.startAfresh();
      const frames = new FrameReader();
      readers.push({
        frames,
        scheduled: frames.read(encodeServerFrame(simulation.snapshot(null)))[0].scheduled,
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a player's usual input takes one byte, also as receipts wrap, and its tick takes none", () => {
  const { simulation, writer } = open(8);
  function write(receipt) {
    simulation.submit(7, { tick: simulation.tick + 3, input: 4, receipt });
    simulation.advance();
    return [...writer.write(true)];
  }
  expect([126, 127, 1, 5].map(write)).toEqual([
    [15, 2, 126, 127],
    [15, 127],
    [15, 127],
    [15, 2, 5, 127],
  ]);
});

test("ticks before the first snapshot are left out", () => {
  const { simulation, writer } = open(1);
  simulation.advance();
  expect(new FrameReader().read(writer.write(true))).toEqual([]);
});
