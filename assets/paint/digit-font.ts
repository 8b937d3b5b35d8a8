// Makes a TrueType font of our digits, for the page and the card's picture: https://learn.microsoft.com/typography/opentype/spec/otff

import { digits } from "../art/digits.ts";
import { type Bitmap, inkAt, parseGrid } from "./bitmap.ts";

/** Jersey 15's own metrics, so that the two fonts share a line. */
const PIXEL = 50;
const [EM, ASCENT, DESCENT, ADVANCE] = [1350, 1050, 300, 600] as const;
const [LEFT, RIGHT, TOP] = [PIXEL, ADVANCE - PIXEL, 15 * PIXEL] as const;
const NAME = "MoulinDigits";

type Corner = readonly [x: number, y: number];

/** The loops round a bitmap's ink, clockwise and with y upwards. No two of its pixels may touch by a corner alone. */
function contoursOf(bitmap: Bitmap): Corner[][] {
  const { width, height } = bitmap;
  const isInked = (x: number, y: number): boolean => inkAt(bitmap, x, height - 1 - y) !== undefined;
  const next = new Map<string, Corner>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInked(x, y)) continue;
      if (!isInked(x - 1, y)) next.set(`${x},${y}`, [x, y + 1]);
      if (!isInked(x, y + 1)) next.set(`${x},${y + 1}`, [x + 1, y + 1]);
      if (!isInked(x + 1, y)) next.set(`${x + 1},${y + 1}`, [x + 1, y]);
      if (!isInked(x, y - 1)) next.set(`${x + 1},${y}`, [x, y]);
    }
  }
  const contours: Corner[][] = [];
  for (let key of next.keys()) {
    const contour: Corner[] = [];
    for (let corner = next.get(key); corner !== undefined; corner = next.get(key)) {
      next.delete(key);
      contour.push([LEFT + corner[0] * PIXEL, corner[1] * PIXEL]);
      key = corner.join();
    }
    contours.push(contour);
  }
  return contours;
}

const shorts = (...values: number[]): number[] =>
  values.flatMap((value) => [(value >> 8) & 255, value & 255]);
const longs = (...values: number[]): number[] => values.flatMap((value) => shorts(value >> 16, value));
const zeros = (length: number): number[] => Array<number>(length).fill(0);
const codesOf = (text: string): number[] => [...text].map((sign) => sign.charCodeAt(0));
const padded = (bytes: readonly number[]): number[] => [...bytes, ...zeros(-bytes.length & 3)];
const checksum = (bytes: readonly number[]): number =>
  bytes.reduce((sum, byte, index) => (sum + (byte << (24 - 8 * (index % 4)))) | 0, 0);

function glyphOf(contours: readonly Corner[][]): number[] {
  const corners = contours.flat();
  const ends = contours.map((_, index) => contours.slice(0, index + 1).flat().length - 1);
  const steps = (axis: 0 | 1): number[] =>
    corners.map((corner, index) => corner[axis] - (corners[index - 1]?.[axis] ?? 0));
  return padded([
    ...shorts(contours.length, LEFT, 0, RIGHT, TOP, ...ends, 0),
    // Each point's flags: it lies on the outline.
    ...corners.map(() => 1),
    ...shorts(...steps(0), ...steps(1)),
  ]);
}

/** Format 4, with a segment for each sign, and the empty one that must end the list. */
function cmapOf(codes: readonly number[]): number[] {
  const ends = [...codes, 0xffff];
  const deltas = [...codes.map((code, index) => index + 1 - code), 1];
  const depth = Math.floor(Math.log2(ends.length));
  const search = [2 * ends.length, 2 << depth, depth, 2 * ends.length - (2 << depth)];
  const segments = [...ends, 0, ...ends, ...deltas, ...zeros(ends.length)];
  return shorts(0, 1, 3, 1, 0, 12, 4, 14 + 2 * segments.length, 0, ...search, ...segments);
}

/** By tag, in the order of the directory. Glyph 0 stands for a missing sign, and is empty. */
function tables(): Record<string, number[]> {
  const codes = codesOf(Object.keys(digits).join(""));
  const outlines = Object.values(digits).map((grid) => contoursOf(parseGrid(grid)));
  const glyphs = [[], ...outlines.map(glyphOf)];
  const starts = [...glyphs, []].map((_, index) => glyphs.slice(0, index).flat().length / 2);
  const [points, contours] = [outlines.flat(2).length, outlines.flat().length];
  // The family, the style, the full name and the PostScript name are all the one string.
  const names = [1, 2, 4, 6].flatMap((id) => [3, 1, 0x409, id, 2 * NAME.length, 0]);
  return {
    "OS/2": [
      ...shorts(1, ADVANCE, 400, 5, ...zeros(17), 0, 1, ...zeros(8), 0x40),
      ...shorts(Math.min(...codes), Math.max(...codes), ASCENT, -DESCENT, 0, ASCENT, DESCENT, 0, 1, 0, 0),
    ],
    cmap: cmapOf(codes),
    glyf: glyphs.flat(),
    head: [
      ...longs(0x1_0000, 0x1_0000, 0, 0x5f0f_3cf5),
      ...shorts(3, EM, ...zeros(8), LEFT, 0, RIGHT, TOP, 0, 8, 2, 0, 0),
    ],
    hhea: shorts(
      1,
      0,
      ASCENT,
      -DESCENT,
      0,
      ADVANCE,
      LEFT,
      ADVANCE - RIGHT,
      RIGHT,
      1,
      ...zeros(7),
      glyphs.length,
    ),
    hmtx: glyphs.flatMap(() => shorts(ADVANCE, LEFT)),
    loca: shorts(...starts),
    maxp: shorts(1, 0, glyphs.length, points, contours, 0, 0, 2, ...zeros(8)),
    name: shorts(0, 4, 6 + 2 * names.length, ...names, ...codesOf(NAME)),
    post: shorts(3, ...zeros(15)),
  };
}

export function digitFont(): Uint8Array {
  const all = Object.entries(tables());
  const directory = shorts(1, 0, all.length, 128, 3, 16 * all.length - 128);
  const body: number[] = [];
  for (const [tag, table] of all) {
    const offset = 12 + 16 * all.length + body.length;
    directory.push(...codesOf(tag), ...longs(checksum(table), offset, table.length));
    body.push(...padded(table));
  }
  return Uint8Array.from([...directory, ...body]);
}
