import {
  type Bitmap,
  blank,
  choose,
  fill,
  flowers,
  hash,
  type Ink,
  paint,
  parseGrid,
  prop,
  SHADOW,
  stamp,
  stand,
  TILE,
  tufts,
} from "moulin/game/art";
import type { Board } from "../rules/world.ts";
import { pip } from "./grids.ts";
import { lawnInk } from "./lawn.ts";

/** The trees repeat after this many pixels, and the board begins this far into its picture. */
export const GROVE = 128;
/** The width of the path or the wall around the board. */
export const BORDER = 8;
const TREE_GAP = 32;

function appleTree(salt: number): Bitmap {
  const oak = prop("oak");
  const tree = blank(oak.width, oak.height);
  stamp(tree, oak, 0, 0);
  for (const [index, [x = 0, y = 0]] of [
    [4, 7],
    [11, 3],
    [15, 9],
    [9, 11],
  ].entries())
    if (hash(index, salt) < 0.8) stamp(tree, parseGrid(pip), x, y);
  return tree;
}

const meadowInk = (x: number, y: number): Ink => (hash(x % GROVE, (y % GROVE) >> 1, 1) < 0.04 ? "g" : "G");

/** Plants staggered rows of trees, and flowers between them, wherever `isClear` allows. */
function plant(picture: Bitmap, isClear: (x: number, y: number) => boolean): void {
  for (let y = TREE_GAP - 5; y < picture.height; y += TREE_GAP) {
    const row = Math.floor((y % GROVE) / TREE_GAP);
    for (let x = (row % 2) * (TREE_GAP / 2); x <= picture.width; x += TREE_GAP) {
      const luck = hash(x % GROVE, row);
      const plot = { x: x + 12, y: y - 8 };
      if (x % GROVE < GROVE - TREE_GAP && isClear(plot.x, plot.y))
        stamp(picture, parseGrid(choose([...tufts, ...flowers], luck)), plot.x, plot.y);
      if (isClear(x, y)) stand(picture, appleTree(luck * 1000), x, y);
    }
  }
}

export function paintGrove(): Bitmap {
  const grove = paint(GROVE, GROVE, meadowInk);
  plant(grove, () => true);
  return grove;
}

/** `out` counts pixels from the lawn, and `along` runs with the edge. */
function wallInk(out: number, along: number, isLit: boolean): Ink {
  if (out === 0 || out === BORDER - 1) return "k";
  const joint = (along + (out > 3 ? 4 : 0)) % 8;
  if (joint === 7) return "1";
  if (out === 3 || out === 6) return isLit ? "3" : "2";
  return joint === 0 || hash(along >> 3, out >> 2) < 0.3 ? "4" : "3";
}

/** Each lane has a mark on the path, where it leaves the board to come back on the other side. */
function pathInk(out: number, along: number, isCorner: boolean): Ink {
  if (out === 0) return "t";
  if (out === BORDER - 1) return hash(along >> 1, 0) < 0.5 ? "t" : "F";
  const fromLane = Math.abs((along % TILE) - 7.5) - 0.5;
  if (!isCorner && out + fromLane === 4 && fromLane < 3) return "b";
  return hash(along, out) < 0.1 ? "S" : "s";
}

/** The board and what surrounds it. The picture is made of whole groves, so that they go on beyond it. */
export function paintOrchard({ side, hasWalls }: Board): Bitmap {
  const span = side * TILE;
  const size = (Math.ceil(span / GROVE) + 2) * GROVE;
  const outside = (at: number): number => Math.max(GROVE - 1 - at, at - GROVE - span);
  const picture = paint(size, size, meadowInk);
  plant(picture, (x, y) => outside(x) > BORDER + 10 || outside(y) > BORDER + (y > GROVE ? 20 : 1));

  const framed = {
    x: GROVE - BORDER,
    y: GROVE - BORDER,
    width: span + 2 * BORDER,
    height: span + 2 * BORDER,
  };
  if (hasWalls) fill(picture, { ...framed, x: framed.x + 2, y: framed.y + 3 }, () => SHADOW);
  fill(picture, framed, (x, y) => {
    const [across, down] = [outside(x), outside(y)];
    const [out, along, at] = across > down ? [across, y, x] : [down, x, y];
    if (out < 0) return hasWalls && (x < GROVE + 2 || y < GROVE + 3) ? "G" : lawnInk(x, y);
    return hasWalls ? wallInk(out, along, at < GROVE) : pathInk(out, along, Math.min(across, down) >= 0);
  });
  return picture;
}
