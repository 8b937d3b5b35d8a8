import type { Point } from "moulin/game";
import {
  apple,
  type Bitmap,
  blank,
  confetti,
  inkAt,
  inLivery,
  outlined,
  oval,
  paint,
  parseGrid,
  SHADOW,
  sparks,
  stamp,
  TILE,
} from "moulin/game/art";
import { showOnCanvas } from "moulin/game/ui";
import { crumbs, pointer } from "../art/grids.ts";
import { GROVE } from "../art/orchard.ts";
import { MAX_SNAKES } from "../rules/world.ts";

/** The sizes that a new apple goes through. */
const SWELLING = [0.35, 0.7, 1, 1.25, 1.15];
export const SWELLING_FRAMES = SWELLING.length;

export type SpriteName = "apple" | "swelling" | "crumb" | "star" | `scale:${number}`;

/** The middle of a cell, in the pixels of the orchard. */
export function middleOf({ x, y }: Point): Point {
  return { x: GROVE + (x + 0.5) * TILE, y: GROVE + (y + 0.5) * TILE };
}

function scaled(source: Bitmap, factor: number): Bitmap {
  return paint(Math.round(source.width * factor), Math.round(source.height * factor), (x, y) =>
    inkAt(source, Math.floor((x + 0.5) / factor), Math.floor((y + 0.5) / factor)),
  );
}

/** An apple over its shadow, in the middle of a square of two cells. */
function appleFrame(size: number, lift: number): Bitmap {
  const frame = blank(2 * TILE, 2 * TILE);
  const fruit = outlined(scaled(parseGrid(apple), size));
  stamp(frame, oval(fruit.width, 6, SHADOW), TILE + 1 - (fruit.width >> 1), TILE + 3);
  stamp(frame, fruit, TILE - (fruit.width >> 1), TILE - (fruit.height >> 1) - lift);
  return frame;
}

export function snakeSprites(): Record<SpriteName, Bitmap[]> {
  const sprites: Record<SpriteName, Bitmap[]> = {
    apple: [0, 1, 2, 1].map((lift) => appleFrame(1, lift)),
    swelling: SWELLING.map((size) => appleFrame(size, 0)),
    crumb: crumbs.map(parseGrid),
    star: sparks.map(parseGrid),
  };
  for (let seat = 0; seat < MAX_SNAKES; seat++)
    sprites[`scale:${seat}`] = confetti.map((grid) => outlined(inLivery(parseGrid(grid), seat)));
  return sprites;
}

/** A value for the CSS `cursor`. At 32 pixels, it is the largest that browsers show everywhere. */
export function pointerCursor(): string {
  const canvas = document.createElement("canvas");
  showOnCanvas(canvas, [scaled(outlined(parseGrid(pointer)), 2)]);
  return `url("${canvas.toDataURL()}") 2 2, auto`;
}
