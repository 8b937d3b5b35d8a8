import type { Point } from "moulin/game";
import {
  type Bitmap,
  choose,
  fill,
  hangings,
  hash,
  isUnderRampart,
  Join,
  oval,
  parseGrid,
  RAMPART_RISE,
  rampartPiece,
  SHADOW,
  stamp,
  TILE,
} from "moulin/game/art";
import { type Island, isInsideWalls, setTerrain, Terrain } from "../rules/terrain.ts";
import { joinsOf, tilesOf, WALLS } from "./joins.ts";
import { cornerOf } from "./layout.ts";

export interface Landmark {
  readonly kind: "tower" | "oak" | "pine";
  readonly tile: Point;
}

const VARIANTS = 3;
const SHADOW_OFFSET = { x: 4, y: 3 };

/** Towers guard some junctions, and trees end some walls. They help a player to remember the way. */
export function findLandmarks(island: Island): Landmark[] {
  const far = island.size - 2;
  return tilesOf(island, [Terrain.rampart]).flatMap((tile): Landmark[] => {
    const { x, y } = tile;
    if (x % 2 === 0 || y % 2 === 0 || Math.min(x, y) >= far - 2) return [];
    const joins = joinsOf(island, tile, WALLS);
    const arms = Object.values(Join).filter((side) => joins & side).length;
    const luck = hash(x, y, joins);
    if (arms <= 1) return luck < 0.3 || arms === 0 ? [{ kind: luck < 0.1 ? "pine" : "oak", tile }] : [];
    const isCorner = (x === 1 || x === far) && (y === 1 || y === far);
    const odds = isInsideWalls(island, tile) ? 0.2 : 0.4;
    return isCorner || (arms > 2 && luck < odds) ? [{ kind: "tower", tile }] : [];
  });
}

export function paintRamparts(picture: Bitmap, island: Island, landmarks: readonly Landmark[]): void {
  const built = { ...island, tiles: [...island.tiles] };
  for (const { kind, tile } of landmarks) {
    if (kind === "tower") continue;
    setTerrain(built, tile, Terrain.grass);
    const { x, y } = cornerOf(tile);
    stamp(picture, oval(22, 13, SHADOW), x - 2, y + 5);
  }
  const walls = tilesOf(built, [Terrain.rampart]).map((tile) => ({
    ...cornerOf(tile),
    joins: joinsOf(built, tile, WALLS),
  }));

  for (const wall of walls) {
    const area = { x: wall.x + SHADOW_OFFSET.x, y: wall.y + SHADOW_OFFSET.y, width: TILE, height: TILE };
    fill(picture, area, (x, y) => (isUnderRampart(wall.joins, x - area.x, y - area.y) ? SHADOW : undefined));
  }

  const pieces = new Map<number, Bitmap>();
  const ornaments = hangings.map(parseGrid);
  for (const { x, y, joins } of walls) {
    const variant = Math.floor(hash(x, y) * VARIANTS);
    const piece = pieces.get(joins * VARIANTS + variant) ?? rampartPiece(joins, variant);
    pieces.set(joins * VARIANTS + variant, piece);
    stamp(picture, piece, x, y - RAMPART_RISE);
    if (joins & Join.down || hash(x, y, 1) > 0.3) continue;
    const ornament = choose(ornaments, hash(x, y, 2));
    stamp(picture, ornament, x + ((TILE - ornament.width) >> 1), y + 10);
  }
}
