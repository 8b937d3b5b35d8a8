import type { Point } from "moulin/game";
import {
  type Area,
  type Bitmap,
  cyclic,
  hash,
  type Ink,
  noise,
  outlinedGrid,
  paint,
  parseGrid,
  stamp,
  stand,
} from "moulin/game/art";
import { RIM } from "../rules/board.ts";
import { BOARD, centreOf, PITCH } from "./geometry.ts";
import { candle, goblet, sidePairs, supper } from "./grids.ts";
import { depthInHex } from "./tiles.ts";

/** Where the candles stand. */
export const CANDLES: readonly Point[] = [
  { x: 96, y: -62 },
  { x: -95, y: 97 },
];
export const FLAME_RISE = 18;

const RIM_CENTRES = RIM.map(centreOf);
const THICKNESS = 4;
const PLANK = 26;
const CLOTH_HALF_WIDTH = 78;
/** From the middle to the outside of the rim. */
const REACH = 99;

/** For each pair of sides, how far out towards one of them a point lies. */
function reaches(x: number, y: number): number[] {
  const slant = (across: number): number => Math.abs(across * PITCH.y + (y * PITCH.x) / 2) / 27.9;
  return [Math.abs(y), slant(-x), slant(x)];
}

function depthInBoard(x: number, y: number): number {
  return Math.min(REACH - Math.max(...reaches(x, y)), BOARD.width / 2 - Math.abs(x));
}

function boardInk(x: number, y: number): Ink | undefined {
  const depth = depthInBoard(x, y);
  if (depth < 0) {
    const below = depthInBoard(x, y - THICKNESS);
    return below < 0 ? undefined : below < 1 ? "k" : "b";
  }
  if (depth < 1) return y > 0 && Math.abs(x) < BOARD.width / 2 - 1 ? "B" : "k";
  if (depth < 2) return y < 0 ? "S" : "s";
  if (depth < 3) return "k";
  if (depth > PITCH.y || RIM_CENTRES.some((place) => depthInHex(x - place.x, y - place.y) > -1)) return "k";
  const all = reaches(x, y);
  const [farthest = 0, second = 0] = all.toSorted((a, b) => b - a);
  if (farthest - second < 1.2) return "k";
  const { enamel, edge } = cyclic(sidePairs, all.indexOf(farthest));
  return depth < 4 ? edge : enamel;
}

function tableInk(x: number, y: number): Ink {
  const hem = CLOTH_HALF_WIDTH - Math.abs(y + 0.5);
  if (hem >= 0) {
    if (hem < 1) return "k";
    if (Math.floor(hem) === 3 || Math.floor(hem) === 11) return "Y";
    if (hem < 11) return Math.abs((x & 7) - 4) + Math.abs(hem - 7.5) <= 2 ? "Y" : "R";
    const lozenge = Math.abs((x & 15) - 8) + Math.abs((y & 15) - 8);
    return lozenge === 8 && (x & 1) === 0 ? "B" : lozenge === 0 ? "r" : "R";
  }
  const [plank, across] = [Math.floor(x / PLANK), ((x % PLANK) + PLANK) % PLANK];
  if (across === 0) return "k";
  const grain = noise(x / 1.6, y / 30 + hash(plank, 0) * 50);
  return across === 1 || grain > 0.74 ? "b" : "B";
}

/** The notches between the cells of each side, where its signs are. */
function signPlaces(): (Point & { readonly pair: number })[] {
  return [-1, 0, 1].flatMap((step) =>
    [-1, 1].flatMap((way) => [
      { pair: 0, x: step * PITCH.x, y: way * 89 },
      ...[1, -1].map((slant) => ({
        pair: slant === 1 ? 2 : 1,
        x: way * slant * (77.5 - (step * PITCH.x) / 2),
        y: way * (44.5 + step * PITCH.y),
      })),
    ]),
  );
}

/** The board without its tiles. It covers `BOARD`. */
export function paintBoard(): Bitmap {
  const board = paint(BOARD.width, BOARD.height, (x, y) => boardInk(x + BOARD.x + 0.5, y + BOARD.y + 0.5));
  for (const { pair, x, y } of signPlaces()) {
    const sign = parseGrid(cyclic(sidePairs, pair).sign);
    stamp(board, sign, Math.round(x - BOARD.x - sign.width / 2), Math.round(y - BOARD.y - sign.height / 2));
  }
  return board;
}

/** A square of the long table, with its cloth, what stands on it, and the board's shadow. */
export function paintTable({ x: left, y: top, width, height }: Area): Bitmap {
  const square = paint(width, height, (x, y) => tableInk(left + x, top + y));
  const isShaded = (x: number, y: number): boolean => depthInBoard(left + x - 3, top + y - 8) >= 0;
  const shadow = paint(width, height, (x, y) => (isShaded(x, y) && (x + y) % 2 ? "k" : undefined));
  stamp(square, shadow, 0, 0);
  const put = (grid: string, { x, y }: Point): void => stand(square, outlinedGrid(grid), x - left, y - top);
  for (const place of CANDLES) put(candle, place);
  put(goblet, { x: 79, y: -82 });
  put(supper, { x: 92, y: 98 });
  return square;
}
