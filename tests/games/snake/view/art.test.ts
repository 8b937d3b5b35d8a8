import { expect, test } from "vitest";
import { blank, cropped, inkAt } from "../../../../assets/paint/bitmap.ts";
import { skins } from "../../../../games/snake/art/grids.ts";
import { angleOf, paintSnake } from "../../../../games/snake/art/head.ts";
import { GROVE, paintGrove, paintOrchard } from "../../../../games/snake/art/orchard.ts";
import { cellAt, MAX_SNAKES } from "../../../../games/snake/rules/world.ts";
import { DIRECTIONS, Direction, moved, opposite } from "../../../../shared/games/grid.ts";

const board = { side: 6, hasWalls: false };
const SIZE = 96;
const isSolid = (picture, x, y) =>
  ![undefined, "_"].includes(inkAt(picture, (x + SIZE) % SIZE, (y + SIZE) % SIZE));

/** A snake that has come into the cell `neck` one way, and is leaving it another. */
function painted({
  neck = { x: 3, y: 3 },
  entry = Direction.right,
  exit = entry,
  lag = 0,
  seat = 0,
  bulges = [],
}) {
  const points = [moved(neck, exit), ...[0, 1, 2, 3].map((back) => moved(neck, entry, -back))];
  const picture = blank(SIZE, SIZE);
  const coils = { seat, path: points.map((point) => cellAt(board, point)), lag, length: 4, bulges };
  paintSnake(picture, board, coils, { face: "calm", angle: angleOf(exit), outline: "k" });
  return picture;
}

/** The number of separate solid shapes, where opposite edges touch. */
function shapes(picture) {
  const left = new Set(
    [...picture.pixels.keys()].filter((index) => isSolid(picture, index % SIZE, Math.floor(index / SIZE))),
  );
  let count = 0;
  for (const start of left) {
    count++;
    const shape = [start];
    for (const index of shape) {
      const around = DIRECTIONS.map((way) =>
        cellAt({ side: SIZE }, moved({ x: index % SIZE, y: Math.floor(index / SIZE) }, way)),
      );
      shape.push(...around.filter((other) => left.delete(other)));
    }
  }
  return count;
}

const widthAt = (picture, x) =>
  Array.from({ length: SIZE }, (_, y) => isSolid(picture, x, y)).filter(Boolean).length;

test("in a cell of 16 pixels a head is 14 wide, a body 12, and a swallowed apple 16", () => {
  expect([72, 52].map((x) => widthAt(painted({}), x))).toEqual([14, 12]);
  expect(widthAt(painted({ bulges: [1.25] }), 52)).toBe(16);
});

test("head, straights, corners and tail make one shape, in every direction, mid-glide and over the edge", () => {
  for (const entry of DIRECTIONS)
    for (const exit of DIRECTIONS.filter((way) => way !== opposite(entry)))
      for (const lag of [0, 0.3, 0.6, 0.95])
        for (const neck of [
          { x: 0, y: 0 },
          { x: 5, y: 5 },
        ])
          expect(shapes(painted({ neck, entry, exit, lag }))).toBe(1);
});

test("gliding moves the skin with the snake", () => {
  const [now, before] = [0, 0.25].map((lag) =>
    cropped(painted({ lag }), { x: 10 - 16 * lag, y: 44, width: 76, height: 24 }),
  );
  expect(before).toEqual(now);
});

test("every seat has its own colour and its own pattern", () => {
  const patterns = Object.values(skins).map((grid) => grid.replace(/[^X\s]/g, "#"));
  expect(new Set(patterns).size).toBe(MAX_SNAKES);
  const noses = patterns.map((_, seat) => inkAt(painted({ seat }), 77, 56));
  expect(new Set(noses).size).toBe(MAX_SNAKES);
});

test.each([
  [20, false],
  [23, true],
  [30, true],
])("an orchard of %i cells has no holes, and meets the grove around it", (side, hasWalls) => {
  const orchard = paintOrchard({ side, hasWalls });
  expect(orchard.pixels.includes(0)).toBe(false);
  const strip = { x: 0, y: 0, width: GROVE, height: GROVE / 2 };
  expect(cropped(orchard, { ...strip, x: orchard.width - GROVE })).toEqual(cropped(paintGrove(), strip));
});
