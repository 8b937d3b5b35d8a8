import { type Colour, SHADOW, shaded } from "../art/palette.ts";

/** One character: a colour of the palette, the shadow, or a colour cycle. */
export type Ink = string;

/** Rows of inks, held as character codes; 0 is clear. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Chooses the ink of one pixel, or leaves it as it is. */
export type Brush = (x: number, y: number) => Ink | undefined;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function blank(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height) };
}

export function inkAt({ width, height, pixels }: Bitmap, x: number, y: number): Ink | undefined {
  const code = x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;
  return code ? String.fromCharCode(code) : undefined;
}

export function plot(bitmap: Bitmap, x: number, y: number, ink: Ink | undefined): void {
  if (ink === undefined || x < 0 || x >= bitmap.width || y < 0 || y >= bitmap.height) return;
  const under = ink === SHADOW ? inkAt(bitmap, x, y) : undefined;
  const result = under === undefined ? ink : (shaded[under as Colour] ?? under);
  bitmap.pixels[y * bitmap.width + x] = result.charCodeAt(0);
}

/** The brush is given the bitmap's own coordinates. */
export function fill(bitmap: Bitmap, area: Area, brush: Brush): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) plot(bitmap, x, y, brush(x, y));
  }
}

export function paint(width: number, height: number, brush: Brush): Bitmap {
  const bitmap = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bitmap.pixels[y * width + x] = brush(x, y)?.charCodeAt(0) ?? 0;
  }
  return bitmap;
}

/** Reads a text grid: a line a row, a character a pixel, and a dot for a clear one. */
export function parseGrid(grid: string): Bitmap {
  const rows = grid.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const ragged = rows.find((row) => row.length !== width);
  if (ragged !== undefined) throw new Error(`The grid row "${ragged}" is not ${width} pixels wide.`);
  return paint(width, rows.length, (x, y) => (rows[y]?.[x] === "." ? undefined : rows[y]?.[x]));
}

export function stamp(target: Bitmap, source: Bitmap, left: number, top: number): void {
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) plot(target, left + x, top + y, inkAt(source, x, y));
  }
}

/** The area must lie inside the source. */
export function cropped(source: Bitmap, area: Area): Bitmap {
  const piece = blank(area.width, area.height);
  for (let y = 0; y < area.height; y++) {
    const start = (area.y + y) * source.width + area.x;
    piece.pixels.set(source.pixels.subarray(start, start + area.width), y * area.width);
  }
  return piece;
}

export function mirrored(source: Bitmap): Bitmap {
  return paint(source.width, source.height, (x, y) => inkAt(source, source.width - 1 - x, y));
}

export function recoloured(source: Bitmap, swaps: Readonly<Record<Ink, Ink>>): Bitmap {
  return paint(source.width, source.height, (x, y) => {
    const ink = inkAt(source, x, y);
    return ink && (swaps[ink] ?? ink);
  });
}

/** The result is one pixel larger on every side. */
export function outlined(source: Bitmap, ink: Ink = "k"): Bitmap {
  const at: Brush = (x, y) => inkAt(source, x - 1, y - 1);
  return paint(
    source.width + 2,
    source.height + 2,
    (x, y) => at(x, y) ?? ((at(x - 1, y) ?? at(x + 1, y) ?? at(x, y - 1) ?? at(x, y + 1)) && ink),
  );
}

/** Sprites are written without their outline. */
export const outlinedGrid = (grid: string): Bitmap => outlined(parseGrid(grid));

export function oval(width: number, height: number, ink: Ink): Bitmap {
  return paint(width, height, (x, y) =>
    Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) <= 1 ? ink : undefined,
  );
}

/** Stands a bitmap, with a soft shadow, on the point under the middle of its base. */
export function stand(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const left = Math.round(x - source.width / 2);
  const depth = Math.max(4, Math.round(source.width / 3));
  stamp(target, oval(source.width, depth, SHADOW), left + 2, Math.round(y - depth / 2) - 1);
  stamp(target, source, left, Math.round(y) - source.height);
}
