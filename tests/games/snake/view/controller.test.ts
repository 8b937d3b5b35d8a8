// What a player sees and feels through the real client and simulation, on a simulated slow line.
import { describe, expect, test } from "vitest";
import { headOf } from "../../../../games/snake/rules/snake.ts";
import { cellAt, pointOf } from "../../../../games/snake/rules/world.ts";
import { Controller } from "../../../../games/snake/view/controller.ts";
import { Direction } from "../../../../shared/games/grid.ts";
import { randomBelow } from "../../../../shared/games/random.ts";
import { simulatedLink } from "../../../support/simulated-link.ts";
import { clockwise, snakeSetup } from "../../../support/snake.ts";

const { up, right, down, left } = Direction;
const FRAME_MS = 16;
/** In cells, at normal speed. */
const FRAME_TRAVEL = (7.5 * FRAME_MS) / 1000;

function watch(choices = {}, seed = 1) {
  const link = simulatedLink(snakeSetup(choices), { roundTripMs: 150, jitterMs: 30, seed });
  const controller = new Controller(link.client);
  const frames = [];
  return {
    link,
    controller,
    frames,
    press: (...keys) => keys.map((key) => controller.press(key, link.clientMs())),
    run(ms) {
      for (const endMs = link.nowMs + ms; link.nowMs < endMs; ) {
        link.runUntil(link.nowMs + FRAME_MS);
        frames.push({ ...controller.advance(link.clientMs(), FRAME_MS), confirmed: link.client.state });
      }
    },
    /** How far a seat's head went from each frame to the next, across the edges too. */
    strides(seat) {
      const { side } = link.client.world;
      const gap = (a, b) => Math.min(Math.abs(a - b), Math.abs(Math.abs(a - b) - side));
      const figures = frames.map((frame) => frame.figures[seat]);
      return figures.slice(1).flatMap(({ head, round }, index) => {
        const before = figures[index];
        return before.round === round ? gap(head.x, before.head.x) + gap(head.y, before.head.y) : [];
      });
    },
  };
}

describe("at a round trip of 150 ms", () => {
  test.each([
    ["two quick turns both count, in order", [up, left], { heading: left, y: 9 }],
    ["a reversal is ignored", [left], { heading: right, y: 10 }],
    ["at most two turns are queued", [down, right, up], { heading: right, y: 11 }],
  ])("%s, wherever in a step they fall", (_, keys, expected) => {
    for (let frame = 0; frame < 9; frame++) {
      const { link, press, run, strides } = watch({}, frame);
      run(3200 + frame * FRAME_MS);
      press(...keys);
      run(800);
      const [snake] = link.client.state.snakes;
      expect({ heading: snake.heading, y: pointOf(link.client.world, headOf(snake)).y }).toEqual(expected);
      expect(link.client.stats).toMatchObject({ corrections: 0, resyncs: 0 });
      expect(Math.max(...strides(0))).toBeLessThan(1.1 * FRAME_TRAVEL);
    }
  });

  test("a key swivels the head on the next frame, and turns it at the very next cell", () => {
    for (let frame = 0; frame < 9; frame++) {
      const { frames, press, run } = watch({}, frame);
      run(3200 + frame * FRAME_MS);
      const before = frames.at(-1).figures[0];
      press(down);
      run(FRAME_MS);
      expect(frames.at(-1).figures[0].angle).toBeGreaterThan(before.angle + 0.02);
      run(400);
      expect(frames.at(-1).figures[0].head.x).toBe(Math.floor(before.head.x) + 1);
    }
  });

  test("head and tail glide evenly over the edge and through a meal, which is scored only once confirmed", () => {
    const { frames, run, strides, link } = watch();
    run(7000);
    const moving = strides(0).slice(200);
    expect(Math.min(...moving)).toBeGreaterThan(0.9 * FRAME_TRAVEL);
    expect(Math.max(...moving)).toBeLessThan(1.1 * FRAME_TRAVEL);
    const tails = frames.map(({ figures: [{ trail }] }) => trail.at - trail.length);
    for (const [index, tail] of tails.slice(1).entries()) {
      expect(tail - tails[index]).toBeGreaterThan(-1e-9);
      expect(tail - tails[index]).toBeLessThan(1.1 * FRAME_TRAVEL);
    }
    const bite = frames.find(({ apples }) => !apples.includes(cellAt(link.client.world, { x: 11, y: 10 })));
    expect(bite.figures[0]).toMatchObject({
      head: { x: expect.closeTo(10.6, 0) },
      meals: [{ isConfirmed: false }],
    });
    expect(frames.at(-1).figures[0].trail.length).toBe(5);
  });

  test("a view that opens in the middle of a step has a cell for the tail to leave", () => {
    const { link, run, frames } = watch();
    link.runUntil(3300);
    run(FRAME_MS);
    const { path, lag, length } = frames[0].figures[0].coils;
    expect(lag).toBeGreaterThan(0);
    expect(path[length]).toBe(path[0] - length);
  });

  test("a crash shows only once it is confirmed, with the nose against the wall", () => {
    const { frames, run, controller } = watch({ edges: "walls" });
    run(5500);
    for (const { figures, confirmed } of frames)
      expect(figures[0].life === "alive").toBe(confirmed.snakes[0].crash === null);
    expect(frames.at(-1).figures[0]).toMatchObject({
      life: "dazed",
      head: { x: expect.closeTo(19.15), y: 10 },
    });
    expect(controller.hud.value).toMatchObject({ ending: "crashed", ownCrash: { into: null } });
  });

  test("rivals are drawn at the player's own moment, and their surprises never make them jump", () => {
    const { frames, run, press, strides, link } = watch({ computers: [false, true, true, true], seed: 3 });
    const random = { seed: 1 };
    while (link.simulation.result === null) {
      run(300);
      press(clockwise(link.client.state.snakes[0].heading, 1 + 2 * randomBelow(random, 2)));
    }
    expect(link.client.state.round).toBe(3);
    const pairs = frames.flatMap(({ figures: [own, ...rivals] }) =>
      rivals
        .filter((rival) => own.life === "alive" && rival.life === "alive")
        .map((rival) => Math.abs(own.trail.at - rival.trail.at)),
    );
    expect(pairs.filter((gap) => gap < 0.01).length / pairs.length).toBeGreaterThan(0.6);
    for (const seat of [1, 2, 3]) {
      expect(Math.max(...strides(seat))).toBeGreaterThan(2 * FRAME_TRAVEL);
      expect(Math.max(...strides(seat))).toBeLessThan(4.01 * FRAME_TRAVEL);
    }
  });

  test("a turn that reaches the server late is corrected without a jump", () => {
    const { link, press, run, strides, frames } = watch();
    run(3300);
    link.extraUpMs = 200;
    press(up, left);
    link.extraUpMs = 0;
    run(1500);
    expect(link.client.stats.corrections).toBe(2);
    expect(frames.at(-1).figures[0].head.y).toBe(9);
    expect(Math.max(...strides(0))).toBeLessThan(4.01 * FRAME_TRAVEL);
  });
});
