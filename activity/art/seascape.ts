// The island seen from the sea, composed afresh for any shape of window.

import { type Bitmap, blank, fill, type Ink, paint, stamp, stand } from "../../assets/paint/bitmap.ts";
import { cycling } from "../../assets/paint/colours.ts";
import { knightFrames } from "../../assets/paint/knight.ts";
import { hash, noise } from "../../assets/paint/noise.ts";
import { type Prop, prop } from "../../assets/paint/props.ts";
import { Join, rampartPiece, TILE } from "../../assets/paint/rampart.ts";
import { HUB_HEIGHT, millTower } from "../../assets/paint/windmill.ts";
import type { Point } from "../../shared/games/grid.ts";

export interface Seascape {
  readonly sky: Bitmap;
  /** The sea and the land, clear above the horizon so that clouds can pass behind. */
  readonly land: Bitmap;
  readonly hub: Point;
  readonly horizon: number;
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Flat bands of colour that dither into one another at their edges. */
function banded(inks: string, share: number, x: number, y: number): Ink | undefined {
  const threshold = ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) / 16 - 0.5) * 0.45;
  return inks[Math.max(0, Math.min(inks.length - 1, Math.floor(share * inks.length + threshold)))];
}

export function cloud(width: number, salt: number): Bitmap {
  const height = Math.round(width * 0.34);
  const puffs = [0.14, 0.32, 0.52, 0.7, 0.86].map((share, index) => {
    const radius = height * (0.3 + 0.3 * Math.sin(share * Math.PI) ** 2) * (0.8 + 0.3 * hash(index, salt));
    return { x: share * width, y: height - radius * 0.55, radius };
  });
  const covers = (x: number, y: number): boolean =>
    y < height && puffs.some((puff) => Math.hypot(x - puff.x, y - puff.y) < puff.radius);
  return paint(width, height, (x, y) => (covers(x, y) ? (covers(x + 2, y + 3) ? "w" : "f") : undefined));
}

function paintSea(land: Bitmap, horizon: number): void {
  const depth = land.height - horizon;
  fill(land, { x: 0, y: horizon - 14, width: land.width, height: 14 }, (x, y) => {
    const peak = (noise(x / 34, 0, 4) - 0.45) * 26 + noise(x / 7, 0) * 3;
    return horizon - y < peak ? (horizon - y > peak - 1.5 ? "A" : "a") : undefined;
  });
  fill(land, { x: 0, y: horizon, width: land.width, height: depth }, (x, y) => {
    const share = (y - horizon) / depth;
    const crest = Math.floor((x + y * 37) / (4 + share * 7));
    if (y % 2 === 0 && hash(crest, y) < 0.07) return cycling(share < 0.7 ? "wave" : "deepWave", crest + y);
    return y === horizon ? "f" : banded("addDD", share + (noise(x / 18, y / 1.5) - 0.5) * 0.16, x, y);
  });
}

/** A grassy hill on a cliff. Returns the height of its skyline at any x. */
function paintHill(land: Bitmap, centre: Point, radius: number, rise: number): (x: number) => number {
  const bulge = (x: number): number => Math.sqrt(Math.max(0, 1 - ((x - centre.x) / radius) ** 2));
  const skyline = (x: number): number => Math.round(centre.y - rise * bulge(x) ** 2.4 - 5 * bulge(x));
  for (let x = Math.ceil(centre.x - radius) + 1; x < centre.x + radius; x++) {
    const top = skyline(x);
    const brink = Math.round(centre.y + bulge(x) * radius * 0.13 + noise(x / 5, 1) * 3);
    const foot = brink + Math.round(5 + bulge(x) * 7 + noise(x / 9, 2) * 3);
    fill(land, { x, y: top - 1, width: 1, height: foot + 7 - top }, (_, y) => {
      if (y < top || y === brink) return "F";
      if (y < brink) {
        if (hash(x, y) < 0.006) return hash(x, y, 1) < 0.5 ? "w" : "y";
        const shade = (y - top) / (brink - top) + (noise(x / 11, y / 3) - 0.5) * 0.35;
        return y === top ? "l" : banded("lhhhggG", shade, x, y);
      }
      if (y < foot) return y < brink + 3 ? "B" : banded("sttbB", noise(x / 3, y / 11, 3), x, y);
      return y === foot ? "w" : y < foot + 4 ? cycling("surf", foot - y) : cycling("current", foot - y);
    });
  }
  return skyline;
}

function paintMillHill(land: Bitmap, mill: Point, radius: number): Point {
  const skyline = paintHill(land, mill, radius, 26);
  const place = (name: Prop | Bitmap, dx: number, dy: number): void =>
    stand(land, typeof name === "string" ? prop(name) : name, mill.x + dx, skyline(mill.x + dx) + dy);
  const foot = skyline(mill.x) + 9;
  fill(land, { x: mill.x - 40, y: foot - 2, width: 60, height: 30 }, (x, y) => {
    const off = Math.abs(x - mill.x + (y - foot) ** 2 / 32) - 4 - (y - foot) / 7;
    return off < -1 ? (hash(x, y) < 0.08 ? "S" : "s") : off < 0 ? "t" : undefined;
  });
  for (let row = 0; row < 5; row++) {
    fill(land, { x: mill.x + 22 - row * 2, y: foot + 5 + row * 4, width: 44, height: 6 }, (x, y) => {
      const down = y - (foot + 5 + row * 4) - (x % 2);
      return down < 0 ? undefined : down < 2 ? cycling("wheatEar", x / 6 + row) : x % 2 ? "Y" : "t";
    });
  }
  place("pine", 44, 4);
  place("oak", 30, 6);
  place("oak", 62, 7);
  place("pine", -34, 4);
  place("oak", -50, 6);
  place(millTower(), 0, 9);
  place("sacks", 17, 12);
  place("bush", -22, 11);
  place("sheep", -66, 14);
  place("sheep", -44, 20);
  for (const [seat, dx, dy] of [[0, 8, 36] as const, [1, -22, 33] as const]) {
    for (const frame of knightFrames(seat, "idle-down").slice(0, 1)) place(frame, dx, dy);
  }
  return { x: mill.x, y: foot - HUB_HEIGHT };
}

function paintFort(land: Bitmap, centre: Point): void {
  paintHill(land, centre, 62, 14);
  stand(land, prop("pine"), centre.x - 12, centre.y - 13);
  stand(land, prop("oak"), centre.x + 10, centre.y - 12);
  for (let piece = -2; piece < 2; piece++) {
    stamp(land, rampartPiece(Join.left | Join.right, piece), centre.x + piece * TILE, centre.y - 20);
  }
  for (const dx of [-34, 34]) stand(land, prop("tower"), centre.x + dx, centre.y + 3);
  stand(land, prop("bush"), centre.x + 8, centre.y + 6);
}

export function paintSeascape(width: number, height: number): Seascape {
  const horizon = height - Math.min(96, Math.round(height * 0.42));
  const sun = { x: width * 0.16, y: horizon - 34 };
  const sky = paint(width, horizon, (x, y) => {
    const fromSun = Math.hypot(x - sun.x, y - sun.y);
    if (fromSun < 15) return fromSun < 12 ? "w" : "S";
    return banded("daaAAfS", y / horizon + Math.max(0, 0.2 - fromSun / 300), x, y);
  });
  const land = blank(width, height);
  paintSea(land, horizon);
  if (width > 260) paintFort(land, { x: Math.round(width * 0.11), y: horizon + 34 });
  stamp(land, prop("boat"), Math.round(width * (width > 260 ? 0.36 : 0.06)), horizon + 2);
  const mill = { x: width - Math.max(46, Math.round(width * 0.14)), y: height - 42 };
  return { sky, land, horizon, hub: paintMillHill(land, mill, 104) };
}
