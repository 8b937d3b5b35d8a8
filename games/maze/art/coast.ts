import type { Point } from "moulin/game";
import {
  type Bitmap,
  beachFinds,
  choose,
  hash,
  type Ink,
  inkAt,
  noise,
  type Prop,
  paint,
  parseGrid,
  prop,
  stamp,
  stand,
  TILE,
} from "moulin/game/art";
import type { MazeWorld } from "../rules/world.ts";
import { cornerOf, footOf, MARGIN_TILES, onHeadland } from "./layout.ts";
import { COAST_REACH, coastInk, openSea, SEA_SIZE } from "./sea.ts";

const HEADLAND_RADIUS = 7 * TILE;
/** The most that the coast strays outside the square of the island, in pixels. */
const BULGE = 30;
const BAY = 48;
const WILD: readonly Prop[] = ["oak", "pine", "oak", "bush", "pine", "rock"];

function grassInk(x: number, y: number): Ink {
  // Rows are shifted by turns, which frays the edge of each patch like blades of grass.
  return noise((x + (y & 1) * 3) / 26, (y + (x & 1) * 2) / 20) < 0.42 ? "g" : "h";
}

/** Grass, beach and sea, on a picture that is a whole number of seas wide. */
export function paintCoast(world: MazeWorld): Bitmap {
  const tiles = MARGIN_TILES.before + world.size + MARGIN_TILES.after;
  const size = Math.ceil((tiles * TILE) / SEA_SIZE) * SEA_SIZE;
  const middle = cornerOf({ x: world.size / 2, y: 0 }).x;
  const half = (world.size / 2 - 1) * TILE;
  const headland = footOf(onHeadland(world, 2, 2));
  const sea = openSea();
  const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
  return paint(size, size, (x, y) => {
    const outside = length(
      Math.max(0, Math.abs(x - middle) - half),
      Math.max(0, Math.abs(y - middle) - half),
    );
    const cape = length(x - headland.x, y - headland.y) - HEADLAND_RADIUS;
    // Where the two shapes meet, the coast curves into a bay instead of a notch.
    const bay = Math.max(0, BAY - Math.abs(outside - 10 - cape)) ** 2 / (4 * BAY);
    const plain = Math.min(outside - 10, cape) - bay;
    if (plain < 0) return grassInk(x, y);
    if (plain > COAST_REACH + BULGE) return inkAt(sea, x % SEA_SIZE, y % SEA_SIZE);
    const distance = plain - noise(x / 56, y / 56, 1) * (BULGE - 3) - noise(x / 6, y / 6, 2) * 3;
    return distance < 0 ? grassInk(x, y) : coastInk(distance, x, y);
  });
}

/** Trees where the shore is wide enough, and shells on the sand. */
export function dressCoast(picture: Bitmap, world: MazeWorld): void {
  const finds = beachFinds.map(parseGrid);
  const isOn = (inks: string, { x, y }: Point, reach: number): boolean =>
    [-reach, reach].every((dx) =>
      [-2, 2].every((dy) => inks.includes(inkAt(picture, x + dx, y + dy) ?? "?")),
    );
  for (let y = -2; y < world.size + 2; y++) {
    for (let x = -2; x < world.size + 2; x++) {
      const isByWalls = Math.min(x, y) >= 1 && x < world.size - 1 && y < world.size;
      if (isByWalls || Math.min(x, y) > world.size - 8) continue;
      const foot = footOf({ x, y });
      const spot = {
        x: foot.x + Math.floor(hash(x, y, 1) * 7) - 3,
        y: foot.y - Math.floor(hash(x, y, 2) * 6),
      };
      const luck = hash(x, y, 3);
      if (luck < 0.42 && isOn("gh", spot, 5)) stand(picture, prop(choose(WILD, luck / 0.42)), spot.x, spot.y);
      else if (isOn("S", spot, 2)) stamp(picture, choose(finds, luck), spot.x - 2, spot.y - 2);
    }
  }
}
