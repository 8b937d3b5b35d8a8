import { afterEach, describe, expect, it, vi } from "vitest";
import { watchGamepads } from "../../../activity/stage/input/gamepad.ts";
import { mergeHolds, withHold } from "../../../activity/stage/input/held.ts";
import { stickDirections, trail } from "../../../activity/stage/input/stick.ts";
import { Direction } from "../../../shared/games/grid.ts";

const { none, up, right, down, left } = Direction;

describe("merging devices", () => {
  const keys = (...directions) => ({ device: "keyboard", directions });
  const pad = (...directions) => ({ device: "gamepad", directions });

  it("wants nothing when nothing is held", () => {
    expect(mergeHolds([keys(), pad()])).toEqual([none, none]);
  });

  it("prefers the device that changed last, and returns to the other on release", () => {
    const both = withHold([keys(right)], pad(up));
    expect(mergeHolds(both)).toEqual([up, right]);
    expect(mergeHolds(withHold(both, pad()))).toEqual([right, none]);
  });

  it("never falls back on the same direction or its opposite", () => {
    expect(mergeHolds([keys(left, right), pad(left, down)])).toEqual([left, down]);
  });
});

describe("a stick", () => {
  it.each([
    [0.2, 0.2, []],
    [1, 0.2, [right]],
    [-0.1, -0.8, [up]],
    [-0.8, 0.6, [left, down]],
    [0.5, 0.8, [down, right]],
  ])("tilted to %f, %f asks for %j", (x, y, directions) => {
    expect(stickDirections({ x, y })).toEqual(directions);
  });

  it("stays loyal to its direction near a diagonal", () => {
    expect(stickDirections({ x: 0.7, y: 0.75 }, right)).toEqual([right, down]);
    expect(stickDirections({ x: 0.75, y: 0.7 }, down)).toEqual([down, right]);
  });

  it("has a base that follows the finger only past its radius", () => {
    expect(trail({ x: 0, y: 0 }, { x: 30, y: 0 }, 40)).toEqual({ x: 0, y: 0 });
    expect(trail({ x: 0, y: 0 }, { x: 100, y: 0 }, 40)).toEqual({ x: 60, y: 0 });
  });
});

describe("a gamepad", () => {
  afterEach(() => vi.unstubAllGlobals());

  function plugIn() {
    const listener = { hold: vi.fn(), press: vi.fn(), act: vi.fn(), back: vi.fn() };
    const poll = watchGamepads(listener);
    const press = (pressed, axes = [0, 0]) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
      vi.stubGlobal("navigator", { getGamepads: () => [null, { buttons, axes }] });
      poll();
    };
    return { listener, poll, press };
  }

  it("goes back once for each press of the second button, but not for one that was already down", () => {
    const { listener, press } = plugIn();
    for (const buttons of [[1], [], [1], [1], [], [1]]) press(buttons);
    expect(listener.back).toHaveBeenCalledTimes(2);
  });

  it("reports changes only, with the newest button first", () => {
    const { listener, press } = plugIn();
    for (const buttons of [[12], [12], [12, 15], [12, 15], []]) press(buttons);
    press([], [-1, 0]);
    expect(listener.hold.mock.calls.map(([held]) => held)).toEqual([[up], [right, up], [], [left]]);
  });

  it("presses for each button and each swing of the stick, but not for a release", () => {
    const pad = (axes, ...down) => [
      { axes, buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })) },
    ];
    const polls = [
      pad([0, 0], 12),
      pad([0, 0], 12, 15),
      pad([0, 0], 12),
      pad([-1, 0]),
      pad([-0.8, 0.6]),
      pad([-0.5, 0.9]),
    ];
    const listener = { hold: vi.fn(), press: vi.fn(), act: vi.fn(), back: vi.fn() };
    const poll = watchGamepads(listener);
    for (const pads of polls) {
      vi.stubGlobal("navigator", { getGamepads: () => pads });
      poll();
    }
    expect(listener.press.mock.calls.flat()).toEqual([up, right, left, down]);
  });

  it("acts once a press, and not for a button that was already down", () => {
    const { listener, press } = plugIn();
    for (const buttons of [[0], [], [0], [0]]) press(buttons);
    expect(listener.act).toHaveBeenCalledTimes(1);
  });

  it("is silent where the frame forbids gamepads", () => {
    const { listener, poll } = plugIn();
    vi.stubGlobal("navigator", {
      getGamepads() {
        throw new Error("SecurityError");
      },
    });
    poll();
    expect(listener.hold).not.toHaveBeenCalled();
  });
});
