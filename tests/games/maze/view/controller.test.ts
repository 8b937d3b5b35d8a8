import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { cheeringSpot } from "../../../../games/maze/art/layout.ts";
import { mazeRules } from "../../../../games/maze/rules/index.ts";
import { knightPosition } from "../../../../games/maze/rules/knight.ts";
import { isWalkable } from "../../../../games/maze/rules/terrain.ts";
import { Controller } from "../../../../games/maze/view/controller.ts";
import { knownCells } from "../../../../games/maze/view/explored.ts";
import { tickOf } from "../../../../games/maze/view/figures.ts";
import { DIRECTIONS, Direction, moved } from "../../../../shared/games/grid.ts";
import { pick, randomBelow } from "../../../../shared/games/random.ts";
import { MatchClient } from "../../../../shared/netcode/match-client.ts";
import { Simulation } from "../../../../shared/netcode/simulation.ts";
import { mazeSetup } from "../../../support/maze.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "performance"] }));
afterEach(() => vi.useRealTimers());

/** A match over an ordered link with a round trip of 200 ms, give or take 40. */
function play({ seat = 0, fps = 60, ...options } = {}) {
  const random = { seed: 5 };
  const link = () => {
    const queue = [];
    let lastMs = 0;
    return (deliver) => {
      lastMs = Math.max(lastMs, performance.now() + 80 + randomBelow(random, 41));
      queue.push(deliver);
      setTimeout(() => queue.shift()(), lastMs - performance.now());
    };
  };
  const [upward, downward] = [link(), link()];
  const setup = mazeSetup({ size: "medium", computers: [false, true], ...options });
  const simulation = new Simulation(mazeRules, setup, 1);
  const history = [simulation.snapshot(seat).state];
  const inputs = [];
  const startMs = performance.now();
  const tell = (frame) => downward(() => match.receive(frame, performance.now()));
  const send = (frame) => {
    if (frame.kind === "input") inputs.push(frame.input);
    upward(() => {
      if (frame.kind === "input") simulation.submit(seat, frame);
      if (frame.kind === "probe") tell({ ...frame, kind: "time", matchMs: performance.now() - startMs });
    });
  };
  const match = new MatchClient(mazeRules, simulation.snapshot(seat), send, startMs);
  setInterval(() => {
    tell(simulation.advance());
    history.push(simulation.snapshot(seat).state);
  }, 50);

  const controller = new Controller(match);
  const frame = () => {
    const before = performance.now();
    vi.advanceTimersByTime(1000 / fps);
    return controller.advance(performance.now(), performance.now() - before);
  };
  const wait = (ms) => Array.from({ length: Math.round((ms * fps) / 1000) }, frame).at(-1);
  const open = DIRECTIONS.find((side) => isWalkable(match.world, moved(match.world.start, side)));
  return { simulation, match, controller, history, inputs, tell, frame, wait, open, random };
}

describe("my knight, at 200 ms round trip", () => {
  it.each([30, 60, 144])("answers on the next frame at %i frames a second", (fps) => {
    const { controller, match, frame, wait, open } = play({ fps });
    wait(3500);
    controller.steer(open, Direction.none);
    expect(frame()[0].position).not.toEqual(match.world.start);
  });

  it.each([30, 60, 144])("is never drawn going back on the server's path at %i frames a second", (fps) => {
    const { controller, match, history, frame, wait, random } = play({ fps, size: "large" });
    wait(3500);
    const drawn = [];
    while (drawn.length < 30 * fps) {
      if (randomBelow(random, fps) < 5) controller.steer(pick(random, [0, ...DIRECTIONS]), Direction.none);
      const [{ position, action }] = frame();
      drawn.push({ ...position, action, tick: tickOf(match.predicted(performance.now())) });
    }
    wait(1000);

    const truth = ({ tick }) => {
      const [from, to] = [0, 1].map((step) => knightPosition(history[Math.floor(tick) + step].knights[0]));
      return { x: from.x + (to.x - from.x) * (tick % 1), y: from.y + (to.y - from.y) * (tick % 1) };
    };
    const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    expect(new Set(drawn.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)).size).toBeGreaterThan(4);
    expect(match.stats.corrections).toBe(0);
    for (const [index, now] of drawn.slice(1).entries()) {
      // A press at rest joins the tick on screen, so the server's knight set off up to a tick before it.
      expect(distance(now, truth(now))).toBeLessThan(1 / 3);
      if (now.action === "idle") continue;
      expect(distance(now, truth(now))).toBeLessThanOrEqual(distance(drawn[index], truth(now)) + 1e-9);
    }
  });
});

describe("steering", () => {
  it("is sent once, and again after a snapshot", () => {
    const { controller, simulation, inputs, tell, wait, open } = play();
    controller.steer(open, Direction.none);
    wait(1000);
    expect(inputs).toEqual([open]);
    tell(simulation.snapshot(0));
    wait(500);
    expect(inputs).toEqual([open, open]);
  });

  it("waits while a computer has the seat", () => {
    const { controller, simulation, inputs, wait, open } = play();
    simulation.setDriver(0, true);
    wait(500);
    controller.steer(open, Direction.none);
    wait(500);
    expect(inputs).toEqual([]);
    simulation.setDriver(0, false);
    wait(500);
    expect(inputs).toEqual([open]);
  });

  it("changes whom a spectator watches, and sends nothing", () => {
    const { controller, inputs, wait } = play({ seat: null, computers: [true, true, true] });
    controller.steer(Direction.left, Direction.none);
    controller.act();
    wait(100);
    expect(controller.hud.value.watching).toBe(2);
    expect(inputs).toEqual([]);
  });
});

it("counts down, announces an arrival, then moves on to someone still running", () => {
  const { controller, match, frame, wait } = play({ size: "small", computers: [true, false], fps: 20 });
  const counts = new Set();
  while (match.state.knights[0].arrivalTick === null) {
    frame();
    counts.add(controller.hud.value.count);
  }
  expect([...counts]).toEqual([3, 2, 1, 0, null]);
  expect(controller.hud.value).toMatchObject({
    arrivals: 1,
    closingSeconds: 20,
    news: { seat: 0, place: 1 },
  });
  const { seconds } = controller.hud.value;
  expect(wait(3000)[0]).toMatchObject({ action: "cheer", position: cheeringSpot(match.world, 0) });
  wait(2000);
  expect(controller.hud.value).toMatchObject({ watching: 1, news: null, seconds });
});

it.each([
  ["race", 0, false],
  ["race", null, true],
  ["together", 0, true],
])("in %s, whether seat %s sees what others explored is %s", (mode, seat, isShared) => {
  const { match, wait } = play({ mode, seat });
  wait(6000);
  const known = knownCells(match.world, match.state, seat);
  expect(known).toEqual(match.state.knights[isShared ? 1 : 0].explored);
  expect(match.state.knights[0].explored).not.toEqual(match.state.knights[1].explored);
});
