import { hash, type Ink } from "moulin/game/art";

/** Grass mown in squares, one to a cell, so that a player can line a turn up from afar. */
export function lawnInk(x: number, y: number): Ink {
  const isLight = ((x >> 4) + (y >> 4)) % 2 === 0;
  const isBlade = hash(x, (y + (x & 1)) >> 1, 3) < 0.03;
  return isLight ? (isBlade ? "g" : "h") : isBlade ? "h" : "g";
}
