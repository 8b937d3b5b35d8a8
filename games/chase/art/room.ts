import { DIRECTIONS, Direction, moved, type Point, sideways } from "moulin/game";
import {
  type Area,
  type Bitmap,
  type Brush,
  blank,
  choose,
  hash,
  outlinedGrid,
  paint,
  parseGrid,
  stamp,
  TILE,
} from "moulin/game/art";
import { doorpost, materials, type Room, stores, tuft } from "./grids.ts";
import type { Plan, Plot } from "./plan.ts";
import { type Material, wallBrush } from "./walls.ts";

const NIGHT = "k";
const PLANK_LENGTH = 56;
const MIDDLE = (TILE - 1) / 2;
/** The order in which the pixels of a square of four go dark. */
const DITHER = [0, 2, 3, 1];

const isMaterial = (plot: Plot): plot is Material => plot in materials;

/** In the board's own pixels. Seams are broken, or they would be louder than the walls. */
function planks({ floor: [plank, seam, streak] }: Room): Brush {
  return (x, y) => {
    const row = (y + 4) >> 3;
    const along = x + Math.floor(hash(row, 0) * PLANK_LENGTH);
    if ((y & 7) === 3) return hash(along >> 2, row) < 0.7 ? seam : plank;
    if (along % PLANK_LENGTH === 0) return seam;
    return (y & 3) === 1 && hash(along >> 2, y) < 0.04 ? streak : plank;
  };
}

/** The floor runs on under the edge of a wall, except on a side that faces the night. */
function underWall(around: Plan, floor: Brush): Brush {
  const isDark = (x: number, y: number): boolean => around(x >> 4, y >> 4) === "outside";
  return (x, y) =>
    isDark(x - 2, y) || isDark(x + 2, y) || isDark(x, y - 1) || isDark(x, y + 1) ? NIGHT : floor(x, y);
}

/** The floor fades into the night, between two posts. */
function porch(around: Plan, floor: Brush): Bitmap {
  const plotAt = ({ x, y }: Point): Plot => around(x, y);
  const here = { x: 0, y: 0 };
  const inwards = DIRECTIONS.find((way) => plotAt(moved(here, way)) === "floor") ?? Direction.none;
  const door = moved(here, inwards);
  const tile = paint(TILE, TILE, (x, y) => {
    const depth = MIDDLE - (x - MIDDLE) * door.x - (y - MIDDLE) * door.y;
    return depth - 4 > 3 * (DITHER[(x & 1) + 2 * (y & 1)] ?? 0) ? NIGHT : floor(x, y);
  });
  const post = outlinedGrid(doorpost);
  for (const side of sideways(inwards).filter((way) => plotAt(moved(here, way)) !== "porch")) {
    const { x, y } = moved(door, side);
    stamp(tile, post, 5 + 6 * x, 4 + 5 * y);
  }
  return tile;
}

/** Returns a painter for any part of the room, or of the night around it, that lies on whole tiles. */
export function roomPainter(plan: Plan, room: Room): (area: Area) => Bitmap {
  const boards = planks(room);
  const [night, grass] = [paint(TILE, TILE, () => NIGHT), parseGrid(tuft)];
  const stacks = { crates: stores.crates.map(outlinedGrid), barrels: stores.barrels.map(outlinedGrid) };

  function paintTile(column: number, row: number): Bitmap {
    const around: Plan = (dx, dy) => plan(column + dx, row + dy);
    const onBoard =
      (brush: Brush): Brush =>
      (x, y) =>
        brush(column * TILE + x, row * TILE + y);
    const [plot, floor, luck] = [around(0, 0), onBoard(boards), hash(column, row)];
    if (plot === "porch") return porch(around, floor);
    if (plot === "floor") {
      const shadowRows = ["floor", "porch"].includes(around(0, -1)) ? 0 : 2;
      return paint(TILE, TILE, (x, y) => (y < shadowRows && (x + y) % 2 ? NIGHT : floor(x, y)));
    }
    if (plot === "outside" && luck > 0.12) return night;
    const ground = underWall(around, floor);
    if (isMaterial(plot)) {
      const wall = onBoard(wallBrush(plot, (dx, dy) => around(dx, dy) === plot));
      return paint(TILE, TILE, (x, y) => wall(x, y) ?? ground(x, y));
    }
    const tile = paint(TILE, TILE, plot === "outside" ? () => NIGHT : ground);
    if (plot === "outside") stamp(tile, grass, Math.floor(luck * 75), 6);
    else stamp(tile, choose(stacks[plot], luck), 0, 0);
    return tile;
  }

  return (area) => {
    const picture = blank(area.width, area.height);
    for (let top = 0; top < area.height; top += TILE) {
      for (let left = 0; left < area.width; left += TILE) {
        const { pixels } = paintTile((area.x + left) / TILE, (area.y + top) / TILE);
        for (let y = 0; y < TILE; y++)
          picture.pixels.set(pixels.subarray(y * TILE, (y + 1) * TILE), (top + y) * area.width + left);
      }
    }
    return picture;
  };
}
