import type { PathCommand } from "fontkit";
import { type Colour, palette } from "../../../assets/art/palette.ts";
import type { Point } from "../../../shared/games/grid.ts";
import { blend, type Raster } from "../raster.ts";
import type { Line } from "./typeset.ts";

/** Samples along each side of a pixel. A pixel font covers all or none of them, and stays sharp. */
const SAMPLES = 3;
const CURVE_PIECES = 4;

type Edge = readonly [from: Point, to: Point];

/** The point of a line or a Bézier curve at this share of its way. */
function along(points: readonly Point[], share: number): Point {
  if (points.length === 1) return points[0] as Point;
  const between = points.slice(1).map((to, index) => {
    const from = points[index] as Point;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
  return along(between, share);
}

function edgesOf(commands: readonly PathCommand[], place: (x: number, y: number) => Point): Edge[] {
  const edges: Edge[] = [];
  let start: Point = { x: 0, y: 0 };
  let pen = start;
  for (const { command, args } of commands) {
    const points = args.flatMap((x, index) => (index % 2 === 0 ? place(x, args[index + 1] ?? 0) : []));
    const end = points.at(-1) ?? start;
    if (command === "moveTo") start = end;
    else if (points.length < 2) edges.push([pen, end]);
    else {
      const at = (piece: number): Point => along([pen, ...points], piece / CURVE_PIECES);
      for (let piece = 0; piece < CURVE_PIECES; piece++) edges.push([at(piece), at(piece + 1)]);
    }
    pen = end;
  }
  return edges;
}

/** Adds the samples inside an outline, by the non-zero rule. Each is numbered along rows of `width`. */
function sampleInside(edges: readonly Edge[], widening: number, width: number, inside: Set<number>): void {
  const heights = edges.map(([{ y }]) => y);
  const bottom = Math.max(...heights);
  for (let row = Math.floor(Math.min(...heights)); row < bottom; row++) {
    const y = row + 0.5;
    const crossings = edges
      .filter(([from, to]) => from.y <= y !== to.y <= y)
      .map(([from, to]) => ({
        x: Math.round(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)),
        turn: Math.sign(to.y - from.y),
      }))
      .sort((a, b) => a.x - b.x);
    let winding = 0;
    for (const [index, { x, turn }] of crossings.entries()) {
      winding += turn;
      const end = winding === 0 ? x : (crossings[index + 1]?.x ?? x) + widening;
      for (let column = x; column < end; column++) inside.add(row * width + column);
    }
  }
}

/** Prints a line over its shadow. `start` is on the baseline, in dots, and a dot is `dot` pixels. */
export function print(
  target: Raster,
  line: Line,
  start: Point,
  dot: number,
  colour: Colour,
  shadow: Colour | null = "k",
): void {
  const width = target.width * SAMPLES;
  const inside = new Set<number>();
  for (const { face, glyph, x: left, y: rise } of line.glyphs) {
    const scale = face.em / face.font().unitsPerEm;
    const place = (x: number, y: number): Point => ({
      x: (start.x + left + x * scale) * dot * SAMPLES,
      y: (start.y - rise - y * scale) * dot * SAMPLES,
    });
    sampleInside(edgesOf(glyph.path.commands, place), face.isThin ? SAMPLES : 0, width, inside);
  }
  const cover = new Map<number, number>();
  for (const sample of inside) {
    const pixel =
      Math.floor(sample / width / SAMPLES) * target.width + Math.floor((sample % width) / SAMPLES);
    cover.set(pixel, (cover.get(pixel) ?? 0) + 1);
  }
  for (const [ink, drop] of [
    [shadow, 2 * dot],
    [colour, 0],
  ] as const) {
    if (ink === null) continue;
    const rgba = Buffer.from(`${palette[ink].slice(1)}ff`, "hex");
    for (const [pixel, samples] of cover)
      blend(
        target,
        pixel % target.width,
        Math.floor(pixel / target.width) + drop,
        rgba,
        0,
        samples / SAMPLES ** 2,
      );
  }
}
