import { describe, expect, it } from "vitest";
import { aimAt, chooseZoom, easeTowards, shotAround } from "../../../activity/stage/camera.ts";
import { fadeTowards } from "../../../activity/stage/fade.ts";
import { pinTags, stackTags } from "../../../activity/stage/tag-layout.ts";

const origin = { x: 0, y: 0 };

describe("fading a correction", () => {
  it("follows ordinary motion exactly", () => {
    expect(fadeTowards(origin, { x: 0.1, y: 0 }, 7, 16)).toEqual({ x: 0.1, y: 0 });
  });

  it.each([30, 60, 144])("glides over a tile in about a tenth of a second at %i frames a second", (fps) => {
    let frames = 0;
    for (let drawn = origin; drawn.x < 1; frames++) drawn = fadeTowards(drawn, { x: 1, y: 0 }, 7, 1000 / fps);
    expect(frames / fps).toBeGreaterThan(0.07);
    expect(frames / fps).toBeLessThan(0.14);
  });

  it("jumps when the piece is far off", () => {
    expect(fadeTowards(origin, { x: 9, y: 4 }, 7, 16)).toEqual({ x: 9, y: 4 });
  });
});

describe("the camera", () => {
  it.each([
    [320, 180, 1],
    [480, 270, 2],
    [360, 640, 1],
    [360, 640, 2.625],
    [1280, 720, 1.25],
    [1920, 1080, 1],
  ])("shows 8 to 16 tiles, in whole device pixels, at %i by %i times %f", (width, height, pixelRatio) => {
    const viewport = { width: width * pixelRatio, height: height * pixelRatio, pixelRatio };
    const shot = shotAround({ x: 100.123, y: 77.7 }, viewport);
    expect(chooseZoom(viewport) % 1).toBe(0);
    expect(shot.x * shot.zoom).toBeCloseTo(Math.round(shot.x * shot.zoom));
    expect(Math.min(shot.width, shot.height) / 16).toBeGreaterThanOrEqual(8);
    expect(Math.min(shot.width, shot.height) / 16).toBeLessThanOrEqual(16);
  });

  it("stops at the bounds, and centres on those narrower than the screen", () => {
    const viewport = { width: 320, height: 160, pixelRatio: 1 };
    expect(aimAt(origin, { ...origin, width: 200, height: 900 }, viewport)).toEqual({ x: 100, y: 80 });
  });

  it("eases alike at any frame rate", () => {
    const aim = { x: 100, y: 0 };
    expect(easeTowards(easeTowards(origin, aim, 8), aim, 8).x).toBeCloseTo(easeTowards(origin, aim, 16).x);
  });
});

describe("name tags", () => {
  const tag = (x) => ({ x, y: 100, width: 60, height: 18 });

  it("stay put when they are apart", () => {
    expect(stackTags([tag(0), tag(60)])).toEqual([0, 0]);
  });

  it("stack three high over a crowd, the most important lowest", () => {
    expect(stackTags(Array(25).fill(tag(0)))).toEqual([0, 19, 38, ...Array(22).fill(null)]);
  });
});

describe("name tags on a board", () => {
  const room = { x: 0, y: 0, width: 320, height: 320 };
  const cell = (x, y) => ({ x: x * 16, y: y * 16, width: 16, height: 16 });
  const tag = (x, y, isOwn = false) => ({ piece: cell(x, y), width: isOwn ? 30 : 70, height: 16, isOwn });
  const sides = (tags, obstacles = []) => pinTags(tags, obstacles, room).map((pin) => pin?.side ?? null);

  it("show only the player's in a huddle, on the side that is free", () => {
    expect(sides([tag(9, 9, true), tag(9, 8), tag(8, 9), tag(10, 9)])).toEqual(["below", null, null, null]);
    expect(sides([tag(9, 9, true), tag(9, 8), tag(9, 10), tag(8, 9)])).toEqual(["right", null, null, null]);
  });

  it("keep to the board, and clear of other pieces and tags", () => {
    expect(sides([tag(9, 0), tag(9, 9), tag(12, 9)])).toEqual(["below", "above", "below"]);
    expect(sides([tag(9, 0)], [cell(9, 1), cell(7, 0), cell(11, 0)])).toEqual([null]);
  });
});
