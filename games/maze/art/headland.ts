import {
  type Bitmap,
  cycling,
  fill,
  hash,
  inkAt,
  Join,
  oval,
  type Prop,
  prop,
  SHADOW,
  stamp,
  stand,
} from "moulin/game/art";
import { Terrain } from "../rules/terrain.ts";
import type { MazeWorld } from "../rules/world.ts";
import { runsAcross, tilesOf } from "./joins.ts";
import { cornerOf, footOf, millTile, onHeadland } from "./layout.ts";
import { paintRoad, roadInk } from "./ways.ts";

// All in tiles from the island's south-east corner.
const LANES = [
  [-2, -1, Join.up | Join.down],
  [-2, 0, Join.up | Join.right],
  [-1, 0, Join.left | Join.right],
  [-1, -2, Join.left | Join.right],
  [0, -2, Join.left | Join.down],
  [0, -1, Join.up | Join.down],
  [0, 0, Join.up | Join.left | Join.down],
  [0, 1, Join.up | Join.down],
  [0, 2, Join.up | Join.right],
] as const;

const FIELDS = [
  { x: 4.6, y: -2.3, width: 62, rows: 7 },
  { x: 6.4, y: 1.4, width: 46, rows: 7 },
  { x: -4.6, y: 0.9, width: 56, rows: 6 },
  { x: -0.5, y: 5.9, width: 92, rows: 6 },
];

const FARM: readonly (readonly [Prop, number, number])[] = [
  ["pine", 1.2, -4.2],
  ["oak", 2.6, -3.9],
  ["pine", 4, -3.6],
  ["oak", 5.3, -3],
  ["bush", 0.4, -3.2],
  ["bush", -3.4, 0.2],
  ["scarecrow", 6.7, -0.6],
  ["sacks", 4.3, 1.3],
  ["fence", -3.4, 4.2],
  ["fence", -2.4, 4.2],
  ["sheep", -3.1, 5.3],
  ["sheep", -1.9, 6.1],
  ["haystack", 6.7, 5],
  ["haystack", 7.6, 5.4],
  ["oak", 6, 7],
];

const ROW_HEIGHT = 6;

function paintWheat(picture: Bitmap, left: number, top: number, width: number, rows: number): void {
  for (let row = 0; row < rows; row++) {
    const y0 = top + row * ROW_HEIGHT;
    // Rows shorten towards both ends of the field, which rounds it off.
    const inset = Math.round(9 * ((2 * row) / (rows - 1) - 1) ** 4 + hash(left, row) * 3);
    const area = { x: left + inset, y: y0, width: width - 2 * inset, height: 10 };
    fill(picture, { ...area, x: area.x + 2, y: y0 + 4, height: 8 }, () => "G");
    fill(picture, area, (x, y) => {
      const down = y - y0 - (x % 2) * 2 - (hash(x, row) < 0.3 ? 1 : 0);
      const gust = x / 7 + row * 0.6;
      if (down < 0) return undefined;
      if (down < 2) return cycling("wheatEar", gust);
      if (down < 4) return cycling("wheatStalk", gust);
      return y - y0 > 7 ? "b" : x % 2 === 0 ? "Y" : "t";
    });
  }
}

/** A chequered line on the ground of each gate. */
function paintFinishLines(picture: Bitmap, world: MazeWorld): void {
  for (const gate of tilesOf(world, [Terrain.gate])) {
    const { x, y } = cornerOf(gate);
    const line = runsAcross(gate)
      ? { x: x + 4, y, width: 8, height: 14 }
      : { x: x + 2, y: y + 10, width: 12, height: 6 };
    fill(picture, line, (px, py) => (((px >> 1) + (py >> 1)) % 2 === 0 ? "w" : "n"));
  }
}

export function paintHeadland(picture: Bitmap, world: MazeWorld): void {
  for (const [x, y, joins] of LANES) paintRoad(picture, onHeadland(world, x, y), joins, Terrain.path);
  paintFinishLines(picture, world);
  const yard = footOf(onHeadland(world, 2.5, 2.75));
  fill(picture, { x: yard.x - 64, y: yard.y - 44, width: 128, height: 88 }, (x, y) => {
    const inside = 36 - Math.hypot((x - yard.x) / 1.55, y - yard.y);
    // The yard has no verge where the lane runs into it.
    const isOnLane = "sS".includes(inkAt(picture, x, y) ?? "?");
    return isOnLane ? undefined : roadInk(Terrain.path, inside, x, y);
  });
  for (const { x, y, width, rows } of FIELDS) {
    const corner = footOf(onHeadland(world, x, y));
    paintWheat(picture, Math.round(corner.x), Math.round(corner.y), width, rows);
  }
  const mill = footOf(millTile(world));
  stamp(picture, oval(52, 18, SHADOW), mill.x - 20, mill.y - 13);
  for (const [name, x, y] of FARM) {
    const foot = footOf(onHeadland(world, x, y));
    stand(picture, prop(name), foot.x, foot.y);
  }
}
