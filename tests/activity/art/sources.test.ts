import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packAtlas } from "../../../activity/art/atlas.ts";
import { paintSeascape } from "../../../activity/art/seascape.ts";
import { CYCLE_FRAMES, cycles } from "../../../assets/art/cycles.ts";
import * as effects from "../../../assets/art/effects.ts";
import { emotes } from "../../../assets/art/emotes.ts";
import * as ground from "../../../assets/art/ground.ts";
import * as knights from "../../../assets/art/knights.ts";
import * as mice from "../../../assets/art/mice.ts";
import { palette } from "../../../assets/art/palette.ts";
import * as props from "../../../assets/art/props.ts";
import * as spooks from "../../../assets/art/spooks.ts";
import { cropped, outlined, parseGrid, stamp } from "../../../assets/paint/bitmap.ts";
import { cycling, toRgba } from "../../../assets/paint/colours.ts";
import { knightFrames, POSES } from "../../../assets/paint/knight.ts";
import * as granary from "../../../games/chase/art/grids.ts";
import * as crests from "../../../games/crests/art/grids.ts";
import * as pickups from "../../../games/maze/art/grids.ts";
import { mazeSprites } from "../../../games/maze/art/sprites.ts";
import * as snake from "../../../games/snake/art/grids.ts";

const COLOURS = Object.keys(palette).join("");

function gridsIn(value, path) {
  if (typeof value === "string") return value.includes("\n") ? [[path, value]] : [];
  return Object.entries(value).flatMap(([key, inner]) => gridsIn(inner, `${path}.${key}`));
}

/** The pixels that hold an ink with no colour. */
function strayPixels(bitmap) {
  const rgba = toRgba(bitmap);
  return bitmap.pixels.filter((code, index) => code !== 0 && rgba[index * 4 + 3] === 0).length;
}

describe("the art sources", () => {
  it("have 32 different colours", () => {
    expect(new Set(Object.values(palette)).size).toBe(32);
  });

  it.each(
    gridsIn(
      { crests, effects, emotes, granary, ground, knights, mice, pickups, props, snake, spooks },
      "art",
    ),
  )("%s is a rectangle in the palette", (_, grid) => {
    expect(parseGrid(grid).width).toBeGreaterThan(0);
    expect(grid).toMatch(new RegExp(`^[${COLOURS}Xx_.\\s]+$`));
  });

  it("have cycles of one length, in the palette", () => {
    for (const cycle of Object.values(cycles))
      expect(cycle).toMatch(new RegExp(`^[${COLOURS}]{${CYCLE_FRAMES}}$`));
  });

  it.each(["activity/theme.css", "assets/art/favicon.svg"])("%s keeps to the palette", (path) => {
    const used = readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8").match(/#[0-9a-f]{6}/g);
    expect(Object.values(palette)).toEqual(expect.arrayContaining(used));
  });
});

describe("a bitmap", () => {
  it("names the row that is too short", () => {
    expect(() => parseGrid("www\nww")).toThrow('"ww" is not 3 pixels wide');
  });

  it("is outlined on its sides but not its corners", () => {
    expect(outlined(parseGrid("w"))).toEqual(parseGrid(".k. kwk .k."));
  });

  it("darkens under a shadow, and clips what falls outside", () => {
    const lawn = parseGrid("hh hh");
    stamp(lawn, parseGrid("_r"), 1, 0);
    expect(lawn).toEqual(parseGrid("hG hh"));
  });

  it("shows a delayed cycle that many frames later", () => {
    const [early, late] = [0, 2].map((delay) => parseGrid(`.${cycling("surf", delay)}.`));
    expect(toRgba(late, 2)).toEqual(toRgba(early, 0));
    expect(toRgba(late, 0)).not.toEqual(toRgba(early, 0));
  });
});

describe("the knights", () => {
  const seats = Array.from({ length: 25 }, (_, seat) => seat);

  it.each(POSES)("all differ, and move, in the pose %s", (pose) => {
    const animations = seats.map((seat) => knightFrames(seat, pose));
    expect(new Set(animations.map(([first]) => first.pixels.join())).size).toBe(25);
    for (const [first, second] of animations) expect(first.pixels).not.toEqual(second.pixels);
  });

  it("differ in outline where they share a colour", () => {
    const outline = (seat) => knightFrames(seat, "idle-down")[0].pixels.map(Math.sign).join();
    const count = knights.liveries.length;
    const looks = seats.map((seat) => `${seat % count} ${outline(seat)}`);
    expect(new Set(looks).size).toBe(25);
  });
});

it("packs every sprite of the maze intact into one small atlas", () => {
  const frames = Object.values(mazeSprites(25)).flat();
  const { sheet, areas } = packAtlas(frames);
  expect(sheet.height).toBeLessThanOrEqual(2048);
  expect(strayPixels(sheet)).toBe(0);
  for (const frame of frames)
    expect(cropped(sheet, areas.get(frame)).pixels.join()).toBe(frame.pixels.join());
});

it.each([
  [32, 32],
  [180, 320],
  [427, 240],
  [900, 200],
])("paints a whole seascape at %i by %i", (width, height) => {
  const { sky, land, horizon } = paintSeascape(width, height);
  expect(sky.pixels).not.toContain(0);
  expect(land.pixels.subarray(horizon * width)).not.toContain(0);
  expect(strayPixels(sky) + strayPixels(land)).toBe(0);
});
