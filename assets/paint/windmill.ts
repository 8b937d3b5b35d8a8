import { millParts } from "../art/props.ts";
import { type Bitmap, blank, type Ink, outlined, outlinedGrid, paint, parseGrid, stamp } from "./bitmap.ts";
import { choose, hash } from "./noise.ts";

const WIDTH = 40;
const HEIGHT = 68;
const EAVES = 19;
const GALLERY = 44;
export const SAIL_RADIUS = 35;
/** How far the sails' hub is above the foot of the tower. */
export const HUB_HEIGHT = 52;
/** A quarter turn brings four sails back to where they began. */
const FRAMES_PER_QUARTER = 16;

/** Lights a round shape from the left. `across` runs from -1 to 1, and the inks from light to dark. */
function rounded(inks: string, across: number): Ink {
  return choose([...inks], (across + 1) / 2);
}

function capInk(offset: number, y: number): Ink | undefined {
  const halfWidth = 15 * ((y + 1) / EAVES) ** 0.62;
  if (Math.abs(offset) > halfWidth) return undefined;
  const isSeam = y === EAVES - 1 || (y % 4 === 2 && Math.floor(offset + 20 + y / 2) % 4 !== 0);
  return rounded(isSeam ? "rrRRRB" : "oorrrR", offset / halfWidth);
}

function galleryInk(offset: number, row: number): Ink | undefined {
  if (Math.abs(offset) > 19) return undefined;
  if (row === 0 || row === 4) return rounded("ssttb", offset / 19);
  if (row === 5) return "B";
  return row > 0 && row < 4 && Math.floor(Math.abs(offset)) % 3 === 0 ? "b" : undefined;
}

function wallInk(offset: number, x: number, y: number): Ink | undefined {
  const halfWidth = 11.5 + (y - EAVES) * 0.13;
  const across = offset / halfWidth;
  if (Math.abs(across) > 1 || y > HEIGHT - 1 - 3 * across * across) return undefined;
  if (y < EAVES + 2) return rounded("tttbb", across);
  if (y < GALLERY + 4) {
    const isChipped = hash(x >> 1, y) < 0.07;
    return rounded(isChipped ? "sssstb" : "sSSSsst", across + ((x + y) % 2) * 0.08);
  }
  const course = y + Math.round(3 * across * across);
  const isMortar = y < GALLERY + 7 || course % 4 === 0 || (x + (course >> 2) * 3) % 6 === 0;
  return rounded(isMortar ? "233221" : "344332", across);
}

export function millTower(): Bitmap {
  const tower = paint(WIDTH, HEIGHT, (x, y) => {
    const offset = x + 0.5 - WIDTH / 2;
    if (y < EAVES) return capInk(offset, y);
    const sag = Math.round(2 * (offset / 19) ** 2);
    return galleryInk(offset, y - GALLERY + sag) ?? wallInk(offset, x, y);
  });
  stamp(tower, parseGrid(millParts.door), 15, HEIGHT - 10);
  stamp(tower, parseGrid(millParts.window), 17, 32);
  return outlined(tower);
}

/** `along` runs from the hub to the tip of one sail, and `across` from its spar to either edge. */
function sailInk(along: number, across: number, radius: number): Ink | undefined {
  const fromSpar = Math.abs(across);
  const isLarge = radius > 20;
  if (along < 0 || along > radius) return undefined;
  if (fromSpar < (isLarge ? 1 : 0.5)) return across < 0 ? "t" : "b";
  if (fromSpar > 0.6 + radius * 0.06 + along * 0.11 || along < radius * 0.26) return undefined;
  if (!isLarge) return "w";
  if (along > radius - 7 && along < radius - 3.5) return "r";
  return along % 6 < 1.1 ? "s" : "w";
}

/** One loop of the sails turning, each frame centred on the hub. */
export function sailFrames(radius: number): Bitmap[] {
  const half = Math.ceil(radius * 1.07);
  const hub = parseGrid(radius > 20 ? millParts.hub : millParts.smallHub);
  return Array.from({ length: FRAMES_PER_QUARTER }, (_, frame) => {
    const angle = (0.5 + frame / FRAMES_PER_QUARTER) * (Math.PI / 2);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const sails = paint(2 * half, 2 * half, (x, y) => {
      const u = (x + 0.5 - half) * cos + (y + 0.5 - half) * sin;
      const v = (x + 0.5 - half) * sin - (y + 0.5 - half) * cos;
      return (
        sailInk(u, v, radius) ?? sailInk(v, -u, radius) ?? sailInk(-u, -v, radius) ?? sailInk(-v, u, radius)
      );
    });
    stamp(sails, hub, half - hub.width / 2, half - hub.height / 2);
    return outlined(sails);
  });
}

/** The emblem: a little mill with its sails at rest. */
export function smallMill(): Bitmap {
  const tower = outlinedGrid(millParts.smallTower);
  const mill = blank(30, 31);
  stamp(mill, tower, (mill.width - tower.width) / 2, mill.height - tower.height);
  for (const sails of sailFrames(13).slice(0, 1)) stamp(mill, sails, 0, 0);
  return mill;
}
