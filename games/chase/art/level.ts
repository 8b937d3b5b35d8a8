import { hasBit } from "moulin/game";
import { type Area, type Bitmap, cyclic } from "moulin/game/art";
import { LEVEL_TEXTS } from "../rules/levels/granary.ts";
import type { PacedLevel } from "../rules/world.ts";
import { rooms } from "./grids.ts";
import { planRoom } from "./plan.ts";
import { roomPainter } from "./room.ts";

/** Each level has its own room. */
export function levelPainter(level: PacedLevel): (area: Area) => Bitmap {
  const room = cyclic(
    rooms,
    level.id === null ? level.foodCount : Object.keys(LEVEL_TEXTS).indexOf(level.id),
  );
  const isUsed = (tile: number): boolean => level.ghostStarts.includes(tile) || hasBit(level.lanterns, tile);
  return roomPainter(planRoom(level, room, isUsed), room);
}
