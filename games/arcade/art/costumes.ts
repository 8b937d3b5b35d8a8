import { Direction } from "moulin/game";
import {
  apple,
  type Bitmap,
  blank,
  fill,
  hash,
  knightFrames,
  mouseFrames,
  outlined,
  outlinedGrid,
  paint,
  parseGrid,
  props,
  sparks,
  spookFrame,
  stamp,
} from "moulin/game/art";
import type { SPRITES } from "../rules/map.ts";
import { ball, coin } from "./booth-grids.ts";
import * as grids from "./grids.ts";

export type SpriteName = (typeof SPRITES)[number];

export interface Costume {
  /** All of one size. The longer side is drawn as long as the actor's square. */
  readonly frames: readonly Bitmap[];
  /** The inks that take the actor's colour: its light, itself, its shade and its deep shade. A dot skips one. */
  readonly dye: string;
  /** `turns` with the heading, `flips` to face left or right, `rolls` as it travels, or stays `upright`. */
  readonly stance: "turns" | "flips" | "rolls" | "upright";
  /** Its frames play even while it stands still. */
  readonly isRestless?: true;
}

/** The side of an actor of size 1. */
export const ACTOR_SIDE = 20;

const TILE = 16;

/** Outlines grids, and pads them to the height of the tallest. */
function drawn(...frames: string[]): Bitmap[] {
  const bitmaps = frames.map(parseGrid);
  const height = Math.max(...bitmaps.map((bitmap) => bitmap.height));
  return bitmaps.map((bitmap) => outlined(layered(bitmap.width, height, [bitmap, 0, 0])));
}

function layered(width: number, height: number, ...layers: [Bitmap, number, number][]): Bitmap {
  const picture = blank(width, height);
  for (const [bitmap, x, y] of layers) stamp(picture, bitmap, x, y);
  return picture;
}

/** A block that is lit from the top left, and joins up with its neighbours. */
function bevelled(height: number, face: (x: number, y: number) => string): Bitmap {
  return paint(TILE, height, (x, y) => {
    const [near, far] = [Math.min(x, y), Math.min(TILE - 1 - x, height - 1 - y)];
    if (near === 0 || far === 0) return "1";
    if (far === 1) return "2";
    return near === 1 ? "4" : face(x, y);
  });
}

function brickFace(x: number, y: number): string {
  const joint = y < 7 ? 9 : 5;
  if (y === 7 || x === joint) return "2";
  return y === 8 || x === joint + 1 || hash(x, y) < 0.06 ? "4" : "3";
}

function plankFace(x: number, y: number): string {
  if (y === 4 && (x === 3 || x === 12)) return "1";
  return hash(x >> 2, y, 5) < 0.25 ? "2" : "3";
}

function cart(wheel: string): Bitmap {
  const spokes = parseGrid(wheel);
  return outlined(layered(16, 12, [parseGrid(grids.cart), 0, 0], [spokes, 1, 7], [spokes, 10, 7]));
}

function flag(cloth: string): Bitmap {
  const picture = layered(14, 15, [parseGrid(cloth), 2, 0]);
  fill(picture, { x: 2, y: 8, width: 1, height: 7 }, () => "b");
  return outlined(picture);
}

function bomb(spark: string): Bitmap {
  return layered(17, 17, [outlinedGrid(grids.bomb), 1, 2], [parseGrid(spark), 10, 0]);
}

function sheep(lift: number): Bitmap {
  return outlined(layered(14, 11, [parseGrid(props.sheep), 0, 1 - lift]));
}

/** Each is painted when it is first asked for. */
const wardrobe: Readonly<Record<SpriteName | "square", () => Costume>> = {
  square: () => ({
    frames: [bevelled(TILE, () => "3")],
    dye: "4321",
    stance: "turns",
  }),
  knight: () => ({ frames: knightFrames(0, "walk-right").reverse(), dye: ".rR", stance: "flips" }),
  mouse: () => ({ frames: mouseFrames(0, "run-right"), dye: ".rR", stance: "flips" }),
  spook: () => ({
    frames: [Direction.down, Direction.right].map((gaze) => spookFrame("ambusher", gaze)),
    dye: ".vV",
    stance: "flips",
  }),
  sheep: () => ({ frames: [0, 1].map(sheep), dye: ".w4", stance: "flips" }),
  frog: () => ({ frames: drawn(...grids.frog), dye: "lhG", stance: "turns" }),
  bird: () => ({ frames: drawn(...grids.bird), dye: "fAa", stance: "flips", isRestless: true }),
  cart: () => ({ frames: grids.wheel.map(cart), dye: "prR", stance: "flips" }),
  boat: () => ({ frames: drawn(props.boat), dye: ".rR", stance: "flips" }),
  barrel: () => ({ frames: drawn(grids.barrel), dye: "stbB", stance: "rolls" }),
  boulder: () => ({ frames: drawn(grids.boulder), dye: "4321", stance: "rolls" }),
  ball: () => ({ frames: drawn(ball), dye: ".432", stance: "upright" }),
  brick: () => ({ frames: [bevelled(TILE, brickFace)], dye: "4321", stance: "turns" }),
  plank: () => ({ frames: [bevelled(10, plankFace)], dye: "4321", stance: "turns" }),
  basket: () => ({ frames: drawn(grids.basket), dye: "Sst", stance: "upright" }),
  apple: () => ({ frames: drawn(apple), dye: "prR", stance: "upright" }),
  coin: () => ({ frames: drawn(...coin), dye: "SyY", stance: "upright", isRestless: true }),
  heart: () => ({ frames: drawn(grids.heart), dye: "prR", stance: "upright" }),
  star: () => ({ frames: drawn(grids.star), dye: "SyY", stance: "upright" }),
  arrow: () => ({ frames: drawn(grids.arrow), dye: "prR", stance: "turns" }),
  bomb: () => ({ frames: sparks.map(bomb), dye: "21n", stance: "upright", isRestless: true }),
  tree: () => ({ frames: [outlined(parseGrid(props.oak), "F")], dye: "hgGF", stance: "upright" }),
  flag: () => ({ frames: grids.flag.map(flag), dye: "prR", stance: "upright", isRestless: true }),
};

const painted = new Map<string, Costume>();

/** An actor without a sprite is a bevelled square. */
export function costumeOf(sprite: SpriteName | "square" = "square"): Costume {
  const costume = painted.get(sprite) ?? wardrobe[sprite]();
  painted.set(sprite, costume);
  return costume;
}
