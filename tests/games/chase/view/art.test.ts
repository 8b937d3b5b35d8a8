import { describe, expect, it } from "vitest";
import { packAtlas } from "../../../../activity/art/atlas.ts";
import { cropped, inkAt } from "../../../../assets/paint/bitmap.ts";
import { toRgba } from "../../../../assets/paint/colours.ts";
import { MOUSE_POSES, mouseFrames } from "../../../../assets/paint/mouse.ts";
import { spookFrame } from "../../../../assets/paint/spook.ts";
import { rooms } from "../../../../games/chase/art/grids.ts";
import { planRoom } from "../../../../games/chase/art/plan.ts";
import { roomPainter } from "../../../../games/chase/art/room.ts";
import { chaseSprites } from "../../../../games/chase/art/sprites.ts";
import { readLevel } from "../../../../games/chase/rules/read.ts";
import { PERSONALITIES } from "../../../../games/chase/rules/targets.ts";
import { DIRECTIONS } from "../../../../shared/games/grid.ts";

const RAGGED = ["  #######", "###ooooo#", "#ooo###o#", "oPoo# #oo", "#o#o###o#", "#ooooooo#", "#########"];
const { level } = readLevel(RAGGED.join("\n"));
const WHOLE = { x: -16, y: -16, width: 11 * 16, height: 9 * 16 };

const outlines = (bitmaps) => new Set(bitmaps.map(({ pixels }) => pixels.map(Math.sign).join())).size;
const isInPalette = (bitmap) => {
  const rgba = toRgba(bitmap);
  return bitmap.pixels.every((code, index) => code === 0 || rgba[index * 4 + 3] > 0);
};

describe("the pieces", () => {
  it("are in the palette, and fit one small atlas", () => {
    const { sheet } = packAtlas(Object.values(chaseSprites(5)).flat());
    expect(sheet.height).toBeLessThanOrEqual(512);
    expect(isInPalette(sheet)).toBe(true);
  });

  it.each(MOUSE_POSES)("tell five mice apart without colour, in the pose %s", (pose) => {
    expect(outlines([0, 1, 2, 3, 4].map((seat) => mouseFrames(seat, pose)[0]))).toBe(5);
  });

  it("tell the spooks apart without colour, and show where each is going", () => {
    expect(outlines(PERSONALITIES.map((personality) => spookFrame(personality)))).toBe(4);
    for (const personality of PERSONALITIES)
      expect(new Set(DIRECTIONS.map((way) => spookFrame(personality, way).pixels.join())).size).toBe(4);
  });
});

describe("a room", () => {
  it("knows the outside, sealed pockets and tunnels from the floor", () => {
    const plan = planRoom(level, rooms[0], () => false);
    expect([plan(0, 0), plan(5, 3), plan(1, 3)]).toEqual(["outside", "barrels", "floor"]);
    expect([plan(-1, 3), plan(9, 3), plan(-1, 2), plan(-2, 3)]).toEqual([
      "porch",
      "porch",
      "outside",
      "outside",
    ]);
  });

  it("leaves the floor of a pocket in which a spook is shut", () => {
    expect(planRoom(level, rooms[0], (tile) => tile === 3 * 9 + 5)(5, 3)).toBe("floor");
  });

  it.each(rooms.map((room, index) => [index, room]))(
    "%i has no holes or seams, and shows every wall",
    (_, room) => {
      const paint = roomPainter(
        planRoom(level, room, () => false),
        room,
      );
      const picture = paint(WHOLE);
      expect(picture.pixels).not.toContain(0);
      expect(isInPalette(picture)).toBe(true);
      const square = { x: 48, y: 32, width: 64, height: 64 };
      expect(paint(square)).toEqual(cropped(picture, { ...square, x: 64, y: 48 }));
      for (const [y, row] of RAGGED.entries()) {
        for (const [x, character] of [...row].entries()) {
          const inks = [4, 5, 6, 7].map((offset) =>
            inkAt(picture, 16 * x + 16 + offset, 16 * y + 16 + offset),
          );
          const looksLikeFloor = inks.every((ink) => room.floor.includes(ink));
          if (character !== " ") expect(looksLikeFloor, `${x}, ${y}`).toBe(character !== "#");
        }
      }
    },
  );
});
