import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { device } from "../../../../activity/stage/input/controls.ts";
import { puzzleRules } from "../../../../games/chase/rules/puzzle.ts";
import { newsBetween } from "../../../../games/chase/view/changes.ts";
import { Framing } from "../../../../games/chase/view/framing.ts";
import { hudState } from "../../../../games/chase/view/hud-state.ts";
import { LiveController } from "../../../../games/chase/view/live-controller.ts";
import { appearancesOf } from "../../../../games/chase/view/pieces.ts";
import { PuzzleController } from "../../../../games/chase/view/puzzle-controller.ts";
import { Direction } from "../../../../shared/games/grid.ts";
import { TurnClient } from "../../../../shared/netcode/turn-client.ts";
import { setupOf } from "../../../support/matches.ts";
import { simulatedLink } from "../../../support/simulated-link.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "performance"] }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  device.value = "keyboard";
});

const { none, right, down, left } = Direction;
const FRAME_MS = 10;

describe("a puzzle", () => {
  function puzzle() {
    const setup = setupOf("chase", {
      file: "############\noPoooooooooo\n#oo#########\n############",
      options: { mode: "puzzle" },
    });
    const match = new TurnClient(puzzleRules, { setup, epoch: 1, seats: [0], turn: 0, moves: [] }, () => {});
    const controller = new PuzzleController(match);
    const run = (durationMs) =>
      Array.from({ length: durationMs / FRAME_MS }, () => {
        vi.advanceTimersByTime(FRAME_MS);
        return controller.advance(performance.now(), FRAME_MS).figures[0];
      });
    const press = (direction) => {
      controller.steer(direction);
      controller.press(direction);
    };
    run(FRAME_MS);
    return { match, controller, run, press, moves: () => match.moves.map(([, move]) => move) };
  }

  it("makes one move for a tap, and repeats a held key at a steady pace", () => {
    const { controller, run, press, moves } = puzzle();
    press(right);
    run(250);
    expect(moves()).toHaveLength(1);
    run(400);
    controller.steer(none);
    run(1000);
    expect(moves()).toHaveLength(4);
  });

  it("takes no release for a press", () => {
    const { controller, run, press, moves } = puzzle();
    press(right);
    press(left);
    controller.steer(right);
    run(1000);
    expect(moves()).toEqual([right, left]);
  });

  it("follows the bend of a drag only once it is held", () => {
    const { run, press, moves } = puzzle();
    device.value = "touch";
    press(right);
    press(down);
    run(400);
    expect(moves()).toEqual([right]);
    run(100);
    expect(moves()).toEqual([right, down]);
  });

  it("undoes while the button is held, and not after it has run out", () => {
    const { controller, run, moves } = puzzle();
    for (let step = 0; step < 3; step++) controller.play(right);
    controller.holdBack();
    expect(moves()).toHaveLength(2);
    run(1000);
    expect(moves()).toEqual([]);
    controller.act();
    run(1000);
    expect(moves()).toEqual([none]);
  });

  it("glides through a tunnel and back, and shows the mouse at both mouths", () => {
    const { match, controller, run } = puzzle();
    const [level] = match.world.levels;
    controller.play(left);
    run(200);
    for (const [act, end] of [
      [() => controller.play(left), 11],
      [() => controller.back(), 0],
    ]) {
      act();
      const figures = run(200);
      expect(figures.filter(({ position: { x } }) => x > 0 && x < 11)).toEqual([]);
      expect(appearancesOf(level, figures[3])).toHaveLength(2);
      expect(figures.at(-1)).toMatchObject({ position: { x: end, y: 1 }, isMoving: false });
    }
  });

  it("has news of a move, but none of an undo", () => {
    const { match, controller } = puzzle();
    const before = match.state;
    controller.play(right);
    expect(newsBetween(before, match.state, 0).hasNibbled).toBe(true);
    expect(newsBetween(match.state, before, 0)).toEqual({ happenings: [], hasNibbled: false });
  });
});

it("at a round trip of 200 ms, a mouse is drawn touching its spook before it is drawn caught", () => {
  const file = `${"#".repeat(40)}\n#oP${" ".repeat(35)}F#\n${"#".repeat(40)}`;
  const link = simulatedLink(setupOf("chase", { file }), { roundTripMs: 200, jitterMs: 40 });
  vi.spyOn(performance, "now").mockImplementation(link.clientMs);
  const controller = new LiveController(link.client);
  controller.steer(right);
  const sights = [];
  while (sights.at(-1)?.figures[0].mood !== "caught" && link.nowMs < 15_000) {
    link.runUntil(link.nowMs + FRAME_MS);
    sights.push(controller.advance(link.clientMs(), FRAME_MS));
  }
  const xs = sights.map(({ figures }) => figures[0].position.x);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  const [touching, caught] = sights.slice(-2);
  const [mouse, spook] = touching.figures;
  expect(Math.abs(spook.position.x - mouse.position.x)).toBeLessThan(0.6);
  expect(hudState(controller.world, touching, 0)).toMatchObject({ phase: "playing", seats: [{ lives: 3 }] });
  expect(hudState(controller.world, caught, 0)).toMatchObject({ phase: "caught", seats: [{ lives: 2 }] });
});

it.each([
  { width: 720, height: 800, pixelRatio: 2 },
  { width: 1260, height: 1080, pixelRatio: 1 },
])("on a board of $width by $height pixels, a level is shown whole unless it is huge", (viewport) => {
  const film = (side, isWalled = false) => {
    const board = { columns: side, rows: side, walls: Array(side * side).fill(isWalled) };
    return new Framing().film(board, { x: 150, y: 9 }, viewport, null);
  };
  expect(Math.min(film(27).width, film(27).height)).toBeGreaterThanOrEqual(27 * 16);
  // A phone held upright gives up half of each side wall.
  if (viewport.height > viewport.width) expect(film(15, true).width).toBeLessThan(15 * 16);
  const { x, width } = film(200);
  expect(width).toBeLessThan(30 * 16);
  expect((x + width / 2) / 16).toBeCloseTo(150.5, 1);
});
