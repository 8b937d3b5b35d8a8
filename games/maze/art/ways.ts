// Roads, rivers, ponds and bridges.

import type { Point } from "moulin/game";
import {
  type Area,
  type Bitmap,
  blank,
  bridges,
  cycling,
  fill,
  hash,
  type Ink,
  inkAt,
  Join,
  noise,
  parseGrid,
  pondLife,
  stamp,
  TILE,
} from "moulin/game/art";
import { type Island, Terrain, terrainAt } from "../rules/terrain.ts";
import { distanceToCourse, joinsOf, ROADS, runsAcross, tilesOf, WATERS } from "./joins.ts";
import { cornerOf } from "./layout.ts";

/** Ramparts lean north, so the open ground between two of them lies this much above the tile's middle. */
const ROAD_RISE = 2;

function areaOf(tile: Point, spill: number): Area {
  const { x, y } = cornerOf(tile);
  return { x: x - spill, y: y - spill, width: TILE + 2 * spill, height: TILE + 2 * spill };
}

/** `inside` is how far the pixel is from the road's edge. */
export function roadInk(surface: Terrain, inside: number, x: number, y: number): Ink | undefined {
  const worn = inside + noise(x / 3, y / 3, 8) * 2 - 1;
  if (worn < -0.8) return undefined;
  if (worn < 0) return "g";
  if (surface === Terrain.path) {
    const grain = hash(x >> 1, y);
    return worn < 0.9 || grain < 0.025 ? "t" : grain > 0.92 ? "S" : "s";
  }
  const row = Math.floor(y / 3);
  const stone = hash((x + row * 2) >> 2, row);
  const isGap = y % 3 === 2 || ((x + row * 2) & 3) === 3;
  if (isGap) return worn < 1.6 ? "g" : "s";
  return stone < 0.25 ? "s" : stone < 0.75 ? "4" : "S";
}

export function paintRoad(picture: Bitmap, tile: Point, joins: number, surface: Terrain): void {
  const area = areaOf(tile, 0);
  const top = area.y - ROAD_RISE;
  fill(picture, { ...area, y: top }, (x, y) =>
    roadInk(surface, 5.5 - distanceToCourse(joins, x - area.x, y - top), x, y),
  );
}

export function paintRoads(picture: Bitmap, island: Island): void {
  for (const tile of tilesOf(island, [Terrain.path, Terrain.gravel])) {
    paintRoad(picture, tile, joinsOf(island, tile, ROADS), terrainAt(island, tile));
  }
}

function waterInk(isPond: boolean, joins: number, x: number, y: number): Ink {
  if (isPond) {
    const ring = Math.hypot((x & 15) - 7.5, ((y & 15) - 8.5) * 1.3);
    return ring < 6 && hash(x >> 1, y) < 0.55 ? cycling("ripple", ring / 1.2) : "a";
  }
  const [along, lane] = joins & (Join.up | Join.down) && !(joins & Join.left) ? [y, x] : [x, y];
  const isStreak = lane % 3 === 0 && hash((along + lane * 5) >> 3, lane) < 0.6;
  return isStreak ? cycling("ripple", along / 2 + lane * 1.7) : "a";
}

export function paintWaters(picture: Bitmap, island: Island): void {
  const tiles = tilesOf(island, WATERS).map((tile) => ({
    tile,
    joins: joinsOf(island, tile, WATERS),
    isPond: terrainAt(island, tile) === Terrain.pond,
  }));
  // The whole bed is dug first, so that banks run unbroken from tile to tile.
  const bed = blank(picture.width, picture.height);
  for (const { tile, joins, isPond } of tiles) {
    const corner = cornerOf(tile);
    fill(bed, areaOf(tile, 2), (x, y) => {
      const [dx, dy] = [x - corner.x, y - corner.y];
      const reach = 5.6 + noise(x / 6, y / 6, 9) * 1.8;
      const isPool = isPond && Math.hypot(dx - 7.5, (dy - 7.5) * 1.1) < reach + 2.6;
      return isPool || distanceToCourse(joins, dx, dy) < reach ? waterInk(isPond, joins, x, y) : undefined;
    });
  }
  const isWet = (x: number, y: number): boolean => inkAt(bed, x, y) !== undefined;
  for (const { tile } of tiles) {
    fill(picture, areaOf(tile, 3), (x, y) => {
      if (!isWet(x, y)) {
        return isWet(x - 1, y) || isWet(x + 1, y) || isWet(x, y - 1) || isWet(x, y + 1) ? "F" : undefined;
      }
      if (!isWet(x, y - 2)) return isWet(x, y - 1) ? "b" : "t";
      if (!isWet(x, y - 4) || !isWet(x - 2, y)) return "d";
      return isWet(x, y + 1) && isWet(x + 1, y) ? inkAt(bed, x, y) : "A";
    });
  }
  for (const tile of tilesOf(island, [Terrain.pond])) {
    const { x, y } = cornerOf(tile);
    const isFlipped = hash(x, y) < 0.5;
    stamp(picture, parseGrid(pondLife.lily), x + (isFlipped ? 3 : 8), y + 8);
    stamp(picture, parseGrid(pondLife.reeds), x + (isFlipped ? 11 : 0), y - 1);
  }
}

export function paintBridges(picture: Bitmap, island: Island): void {
  for (const tile of tilesOf(island, [Terrain.bridge, Terrain.stoneBridge])) {
    const { across, down } = terrainAt(island, tile) === Terrain.bridge ? bridges.wood : bridges.stone;
    const { x, y } = cornerOf(tile);
    if (runsAcross(tile)) stamp(picture, parseGrid(across), x - 2, y - 1);
    else stamp(picture, parseGrid(down), x, y - 2);
  }
}
