// The fairground booth that a map is played in.

import { type Bitmap, hash, type Ink, inkAt, paint, parseGrid } from "moulin/game/art";
import { boothCorner } from "./booth-grids.ts";

/** The castle's wall at dusk. It repeats every 64 pixels. */
export function wallInk(x: number, y: number): Ink {
  const along = (x + ((y >> 3) & 1) * 8) & 63;
  if (y % 8 === 7 || along % 16 === 15) return "k";
  const isPale = hash(along >> 4, y >> 3, 4) < 0.3;
  return (y % 8 === 0 && isPale) || hash(x, y) < 0.025 ? "1" : "n";
}

/** Stripes with a scalloped hem, 8 pixels high. */
export function awningInk(x: number, y: number): Ink | undefined {
  const hem = 7 - Math.max(0, Math.floor(Math.abs((x % 8) - 3.5)) - 1);
  if (y > hem) return undefined;
  return ((x >> 3) % 2 === 0 ? "rR" : "w4")[y === hem || y === 0 ? 1 : 0];
}

/** Four corners around a middle row and column, which stretch to make the sides. */
export function boothFrame(): Bitmap {
  const corner = parseGrid(boothCorner);
  const last = 2 * corner.width - 2;
  return paint(last + 1, last + 1, (x, y) => inkAt(corner, Math.min(x, last - x), Math.min(y, last - y)));
}

/** It repeats every 16 pixels. */
export function awning(width = 16): Bitmap {
  return paint(width, 10, (x, y) => (y === 0 ? "k" : (awningInk(x, y - 1) ?? (awningInk(x, y - 2) && "k"))));
}
