import fc from "fast-check";
import { expect, test } from "vitest";
import { steerInput } from "../../../games/maze/rules/input.ts";
import { knightPosition } from "../../../games/maze/rules/knight.ts";
import { randomBelow } from "../../../shared/games/random.ts";
import { mazeSetup, wayOut } from "../../support/maze.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

const ROUGH = { roundTripMs: 200, jitterMs: 40 };
const AFTER_COUNTDOWN_MS = 3200;

function positionIn({ from, to, progress }) {
  const [a, b] = [from, to].map((state) => knightPosition(state.knights[0]));
  return { x: a.x + (b.x - a.x) * progress, y: a.y + (b.y - a.y) * progress };
}
const drawn = (link) => positionIn(link.client.predicted(link.clientMs()));
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function press(link, direction) {
  const { from, to } = link.client.predicted(link.clientMs());
  const isAtRest = distance(knightPosition(from.knights[0]), knightPosition(to.knights[0])) === 0;
  link.client.input(steerInput(direction), link.clientMs(), isAtRest);
}

test("a key moves the knight by the next frame, long before the server has heard of it", () => {
  for (let phaseMs = 0; phaseMs < 50; phaseMs += 7) {
    const link = simulatedLink(mazeSetup(), ROUGH);
    link.runUntil(AFTER_COUNTDOWN_MS + phaseMs);
    const { world } = link.client;
    press(link, wayOut(world, world.start));
    link.runUntil(link.nowMs + 16);
    expect(distance(drawn(link), world.start)).toBeGreaterThan(0);
    expect(link.simulation.snapshot(0).state.knights[0]).toMatchObject(world.start);
  }
});

test("at 200 ms with 40 ms of jitter, all that was drawn is what the server later confirms", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const link = simulatedLink(mazeSetup({ seed, size: "large" }), { ...ROUGH, seed });
    const fingers = { seed };
    const shown = new Map();
    link.runUntil(AFTER_COUNTDOWN_MS);
    let latestTime = 0;
    while (link.nowMs < 20_000) {
      link.runUntil(link.nowMs + 16);
      if (randomBelow(fingers, 12) === 0) press(link, randomBelow(fingers, 5));
      const { from, to, progress } = link.client.predicted(link.clientMs());
      const position = knightPosition(to.knights[0]);
      // Once a tick's movement is on screen, no later input or frame may change it.
      if (distance(position, knightPosition(from.knights[0])) > 0) {
        expect(position).toEqual(shown.get(to.tick) ?? position);
        shown.set(to.tick, position);
      }
      expect(from.tick + progress).toBeGreaterThan(latestTime);
      latestTime = from.tick + progress;
      const { state } = link.client;
      if (shown.has(state.tick)) expect(knightPosition(state.knights[0])).toEqual(shown.get(state.tick));
    }
    expect(shown.size).toBeGreaterThan(30);
    expect(link.client.stats).toMatchObject({ corrections: 0, resyncs: 0 });
    expect(Math.abs(link.client.stats.roundTripMs - 200)).toBeLessThan(30);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("the knight is as fast at 30, 60 and 144 frames a second", () => {
  const arrivals = [30, 60, 144].map((framesPerSecond) => {
    const link = simulatedLink(mazeSetup(), ROUGH);
    const { client } = link;
    let held = 0;
    for (let frame = 1; client.state.knights[0].arrivalTick === null; frame++) {
      link.runUntil((frame * 1000) / framesPerSecond);
      const direction = wayOut(client.world, client.predicted(link.clientMs()).to.knights[0]);
      if (direction !== held) press(link, direction);
      held = direction;
    }
    return client.state.knights[0].arrivalTick;
  });
  expect(new Set(arrivals).size).toBe(1);
});

test("a late input lands on the next tick, and the client follows the server", () => {
  const link = simulatedLink(mazeSetup(), ROUGH);
  link.runUntil(AFTER_COUNTDOWN_MS);
  link.extraUpMs = 400;
  press(link, wayOut(link.client.world, link.client.world.start));
  link.runUntil(6000);
  expect(link.client.stats.corrections).toBe(1);
  expect(drawn(link)).toEqual(knightPosition(link.simulation.snapshot(0).state.knights[0]));
  expect(drawn(link)).not.toEqual(link.client.world.start);
});

test("once a stall on the way down is over, inputs are on time again", () => {
  const link = simulatedLink(mazeSetup(), ROUGH);
  link.runUntil(5000);
  link.extraDownMs = 400;
  link.runUntil(5060);
  link.extraDownMs = 0;
  link.runUntil(5600);
  for (let presses = 0; presses < 40; presses++) {
    press(link, presses % 5);
    link.runUntil(link.nowMs + 110);
  }
  expect(link.client.stats.corrections).toBe(0);
});

test("prediction stops seven ticks past the last confirmed one", () => {
  const link = simulatedLink(mazeSetup(), ROUGH);
  link.runUntil(AFTER_COUNTDOWN_MS);
  link.tamper = () => null;
  link.runUntil(8000);
  expect(link.client.predicted(link.clientMs()).from.tick - link.client.state.tick).toBe(7);
});

test.each([
  ["a missing frame", (frame) => (frame.tick === 70 ? null : frame)],
  [
    "drift",
    (frame) =>
      frame.tick === 70 ? { ...frame, events: [{ kind: "input", seat: 0, input: 2, receipt: 0 }] } : frame,
  ],
])("%s is mended by a snapshot", (_fault, tamper) => {
  const link = simulatedLink(mazeSetup({ computers: [false, true] }));
  link.tamper = (frame) => (frame.kind === "tick" ? tamper(frame) : frame);
  link.runUntil(6010);
  expect(link.client.stats.resyncs).toBe(1);
  expect(link.client.state).toEqual(link.simulation.snapshot(0).state);
});

test.each([0, 2000])("with %i readers on the node, confirmed states are drawn evenly", (readers) => {
  const link = simulatedLink(mazeSetup(), { roundTripMs: 100, readers });
  link.runUntil(5000);
  const delays = Array.from({ length: 200 }, () => {
    link.runUntil(link.nowMs + 7);
    const { from, progress } = link.client.confirmed(link.clientMs());
    return link.nowMs - (from.tick + progress) * 50;
  });
  expect(Math.max(...delays) - Math.min(...delays)).toBeLessThan(1);
  expect(delays[0]).toBeCloseTo(readers === 0 ? 100 : 250);
  expect(link.client.stats.roundTripMs).toBeCloseTo(100, -1);
});

test.each([
  ["slower both ways", { extraUpMs: 70, extraDownMs: 70 }],
  ["slower only on the way up", { extraUpMs: 140 }],
])("on a line that becomes %s, inputs are soon on time again", (_how, change) => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 60 });
  const pressFor = (ms) => {
    for (let presses = 0; presses < ms / 250; presses++) {
      press(link, presses % 5);
      link.runUntil(link.nowMs + 253);
    }
    return link.client.stats.corrections;
  };
  link.runUntil(8000);
  Object.assign(link, change);
  const meanwhile = pressFor(3000);
  expect(meanwhile).toBeGreaterThan(0);
  expect(pressFor(6000)).toBe(meanwhile);
});

test("a line that becomes faster again shortens the lead within seconds", () => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 20 });
  const leadMs = () => link.client.predicted(link.clientMs()).from.tick * 50 - link.nowMs;
  Object.assign(link, { extraUpMs: 130, extraDownMs: 130 });
  link.runUntil(8000);
  expect(leadMs()).toBeGreaterThan(100);
  Object.assign(link, { extraUpMs: 0, extraDownMs: 0 });
  leadMs();
  link.runUntil(14_000);
  expect(leadMs()).toBeLessThan(30);
});

test("a hiccup on the way up lengthens the lead for less than half a minute", () => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 20 });
  const leadMs = () => link.client.predicted(link.clientMs()).from.tick * 50 - link.nowMs;
  link.runUntil(8000);
  link.extraUpMs = 250;
  press(link, 1);
  link.runUntil(9500);
  link.extraUpMs = 0;
  link.runUntil(14_000);
  expect(leadMs()).toBeGreaterThan(150);
  link.runUntil(39_000);
  expect(leadMs()).toBeLessThan(30);
});

test("frames that come late, as from a busy server, are not answered with a storm of probes", () => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 20 });
  link.runUntil(8000);
  link.sent.length = 0;
  link.extraDownMs = 80;
  link.runUntil(14_000);
  const probes = link.sent.filter(({ kind }) => kind === "probe");
  expect(probes.length).toBeGreaterThan(2);
  expect(probes.length).toBeLessThan(8);
});

test("the round trip soon follows a line that becomes slower", () => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 100 });
  link.runUntil(8000);
  Object.assign(link, { extraUpMs: 100, extraDownMs: 100 });
  link.runUntil(12_000);
  expect(Math.abs(link.client.stats.roundTripMs - 300)).toBeLessThan(10);
});

test("after a stall that sets the match's clock back, the lead is short again within seconds", () => {
  const link = simulatedLink(mazeSetup({ size: "large" }), { roundTripMs: 20 });
  const leadMs = () => (link.client.predicted(link.clientMs()).from.tick - link.simulation.tick) * 50;
  link.runUntil(8000);
  link.tamper = (frame) => (frame.kind === "hold" ? null : frame);
  link.hold(800);
  while (link.nowMs < 17_000) {
    link.runUntil(link.nowMs + 100);
    leadMs();
  }
  expect(leadMs()).toBeLessThan(150);
});
