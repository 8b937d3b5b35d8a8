import type { Bitmap } from "../../assets/paint/bitmap.ts";
import { toRgba } from "../../assets/paint/colours.ts";
import type { Point } from "../../shared/games/grid.ts";

/** Rows of RGBA, for what the palette alone cannot hold: a map's own colours, and anything faint. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export function emptyRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

export function rasterOf(bitmap: Bitmap): Raster {
  return { width: bitmap.width, height: bitmap.height, data: toRgba(bitmap) };
}

/** Lays the pixel at `from` in `source` over one of the target's, which becomes opaque. */
export function blend(
  { width, height, data }: Raster,
  x: number,
  y: number,
  source: ArrayLike<number>,
  from: number,
  alpha: number,
): void {
  const cover = (alpha * (source[from + 3] ?? 0)) / 255;
  if (cover === 0 || x < 0 || x >= width || y < 0 || y >= height) return;
  const at = (y * width + x) * 4;
  for (let channel = 0; channel < 3; channel++)
    data[at + channel] = (source[from + channel] ?? 0) * cover + (data[at + channel] ?? 0) * (1 - cover);
  data[at + 3] = 255;
}

/** `zoom` is a whole number. */
export function lay(target: Raster, source: Raster, corner: Point, zoom = 1, alpha = 1): void {
  for (let y = 0; y < source.height * zoom; y++) {
    const row = Math.floor(y / zoom) * source.width;
    for (let x = 0; x < source.width * zoom; x++)
      blend(target, corner.x + x, corner.y + y, source.data, (row + Math.floor(x / zoom)) * 4, alpha);
  }
}

export function layCentred(target: Raster, sprite: Bitmap, { x, y }: Point, alpha = 1): void {
  const corner = { x: Math.round(x) - (sprite.width >> 1), y: Math.round(y) - (sprite.height >> 1) };
  lay(target, rasterOf(sprite), corner, 1, alpha);
}
