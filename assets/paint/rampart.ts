// Ramparts are modelled as heights and drawn from the south, so that all sixteen joins come from one rule.
import { type Bitmap, blank, cropped, type Ink, outlined, plot } from "./bitmap.ts";
import { hash } from "./noise.ts";

export const TILE = 16;

/** The sides on which a tile joins its neighbours, added up into a mask. */
export const Join = { up: 1, down: 2, left: 4, right: 8 } as const;

/** How far a rampart's picture reaches above its tile. */
export const RAMPART_RISE = 5;

const [WEST, EAST, NORTH, SOUTH] = [2, 13, 5, 14];
const WALK_HEIGHT = 6;
const MERLON_HEIGHT = 8;

/** Whether the wall stands on this point. Its arms run on past the tile, into the neighbours they join. */
export function isUnderRampart(joins: number, x: number, y: number): boolean {
  const inColumn = x >= WEST && x <= EAST;
  const inRow = y >= NORTH && y <= SOUTH;
  if (inColumn) return inRow || (joins & (y < NORTH ? Join.up : Join.down)) !== 0;
  return inRow && (joins & (x < WEST ? Join.left : Join.right)) !== 0;
}

function heightAt(joins: number, x: number, y: number): number {
  if (!isUnderRampart(joins, x, y)) return 0;
  const isOpen = (dx: number, dy: number): boolean => !isUnderRampart(joins, x + dx, y + dy);
  const isParapet = isOpen(-3, -2) || isOpen(3, -2) || isOpen(-3, 2) || isOpen(3, 2);
  if (!isParapet) return WALK_HEIGHT - 1;
  const isMerlon = ((x + 6) & 7) < 4 && ((y + 3) & 7) < 3;
  return isMerlon ? MERLON_HEIGHT : WALK_HEIGHT;
}

function faceInk(x: number, level: number, variant: number): Ink {
  if (level > WALK_HEIGHT) return "3";
  if (level === WALK_HEIGHT) return "1";
  if (level === 1) return "1";
  const course = level > 3 ? 1 : 0;
  const brick = (x + course * 2) >> 2;
  if (level === 3 || ((x + course * 2) & 3) === 3) return hash(brick, level, variant) < 0.8 ? "1" : "2";
  return hash(brick, course, variant) < 0.12 ? "3" : "2";
}

function topInk(joins: number, x: number, y: number, variant: number): Ink {
  const height = heightAt(joins, x, y);
  if (height === MERLON_HEIGHT) return heightAt(joins, x, y - 1) < height ? "w" : "4";
  if (height === WALK_HEIGHT) return "3";
  if (heightAt(joins, x - 1, y) > height) return "1";
  return hash(x >> 1, y, variant) < 0.05 ? "3" : "2";
}

/** A tile of rampart, `RAMPART_RISE` taller than the tile. Variants differ in their stones. */
export function rampartPiece(joins: number, variant: number): Bitmap {
  const margin = TILE;
  const wall = blank(TILE + 2 * margin, TILE + 2 * margin);
  for (let y = -TILE / 2; y < 2 * TILE; y++) {
    for (let x = -2; x < TILE + 2; x++) {
      const height = heightAt(joins, x, y);
      if (height === 0) continue;
      for (let level = 1; level <= height; level++) {
        plot(wall, margin + x, margin + y + 1 - level, faceInk(x, level, variant));
      }
      plot(wall, margin + x, margin + y - height, topInk(joins, x, y, variant));
    }
  }
  const area = { x: margin + 1, y: margin + 1 - RAMPART_RISE, width: TILE, height: TILE + RAMPART_RISE };
  return cropped(outlined(wall, "n"), area);
}
