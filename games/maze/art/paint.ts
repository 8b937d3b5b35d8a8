import { type Bitmap, choose, flowers, hash, inkAt, noise, parseGrid, stamp, tufts } from "moulin/game/art";
import type { MazeWorld } from "../rules/world.ts";
import { dressCoast, paintCoast } from "./coast.ts";
import { paintHeadland } from "./headland.ts";
import { type Landmark, paintRamparts } from "./ramparts.ts";
import { paintBridges, paintRoads, paintWaters } from "./ways.ts";

const PLOT = 10;

/** Tufts everywhere, and flowers in drifts of one kind. */
function sowMeadow(picture: Bitmap): void {
  const [grasses, blooms] = [tufts.map(parseGrid), flowers.map(parseGrid)];
  const isGrass = (x: number, y: number): boolean => "gh".includes(inkAt(picture, x, y) ?? "?");
  for (let row = 0; row < picture.height / PLOT; row++) {
    for (let column = 0; column < picture.width / PLOT; column++) {
      const luck = hash(column, row, 1);
      const x = column * PLOT + Math.floor(hash(column, row, 2) * 5);
      const y = row * PLOT + Math.floor(hash(column, row, 3) * 6);
      if (luck > 0.5 || ![0, 6].every((dx) => isGrass(x + dx, y) && isGrass(x + dx, y + 5))) continue;
      const isBloom = luck < (noise(column / 5, row / 5, 4) - 0.4) * 0.6;
      const plant = isBloom ? choose(blooms, hash(column >> 2, row >> 2, 5)) : choose(grasses, luck * 2);
      stamp(picture, plant, x, y);
    }
  }
}

/** Everything that a knight never passes behind, as one picture. */
export function paintIsland(world: MazeWorld, landmarks: readonly Landmark[]): Bitmap {
  const picture = paintCoast(world);
  paintRoads(picture, world);
  paintWaters(picture, world);
  sowMeadow(picture);
  paintBridges(picture, world);
  dressCoast(picture, world);
  paintHeadland(picture, world);
  paintRamparts(picture, world, landmarks);
  return picture;
}
