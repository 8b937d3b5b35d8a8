import { type Bitmap, type Brush, type Ink, inkAt, paint, parseGrid, TILE } from "moulin/game/art";
import { materials } from "./grids.ts";

export type Material = keyof typeof materials;

/** Whether the wall goes on in the tile that is this far from the one being painted. */
export type Joins = (dx: number, dy: number) => boolean;

const FACE_HEIGHT = 5;
/** Walls stand back from the sides of their tiles, which leaves the pieces room. */
const INSET = { x: 2, y: 1 };
const AROUND = [-1, 0, 1];

const Part = { outline: "k", top: "T", lit: "L", shade: "D" } as const;
const shapes = new Map<string, Bitmap>();
const patterns = new Map<string, Bitmap>();

function repeating(grid: string, x: number, y: number): Ink | undefined {
  const pattern = patterns.get(grid) ?? parseGrid(grid);
  patterns.set(grid, pattern);
  return inkAt(pattern, x % pattern.width, y % pattern.height);
}

/** Says which part of the wall each pixel is. A digit is a row of the front face. */
function shapeOf(joins: Joins): Bitmap {
  const isOver = (x: number, y: number): boolean => joins(Math.floor(x / TILE), Math.floor(y / TILE));
  const isBody = (x: number, y: number): boolean =>
    [-INSET.x, INSET.x].every((dx) => isOver(x + dx, y - INSET.y) && isOver(x + dx, y + INSET.y));
  const isTop = (x: number, y: number): boolean => isBody(x, y) && isBody(x, y + FACE_HEIGHT);
  return paint(TILE, TILE, (x, y) => {
    if (!isBody(x, y)) {
      const isBeside = isBody(x - 1, y) || isBody(x + 1, y) || isBody(x, y - 1) || isBody(x, y + 1);
      return isBeside ? Part.outline : undefined;
    }
    for (let row = FACE_HEIGHT - 1; row >= 0; row--) {
      if (!isBody(x, y + FACE_HEIGHT - row)) return String(row);
    }
    if (!isTop(x, y - 1) || !isTop(x - 1, y)) return Part.lit;
    return isTop(x + 1, y) ? Part.top : Part.shade;
  });
}

/** Paints one tile of wall, in the board's own pixels so that patterns run on from tile to tile. */
export function wallBrush(material: Material, joins: Joins): Brush {
  const key = AROUND.flatMap((dy) => AROUND.map((dx) => Number(joins(dx, dy)))).join("");
  const shape = shapes.get(key) ?? shapeOf(joins);
  shapes.set(key, shape);
  const { top, face, lit, shade } = materials[material];
  const runsDown = !joins(-1, 0) && !joins(1, 0);
  return (x, y) => {
    const part = inkAt(shape, x % TILE, y % TILE);
    if (part === undefined || part === Part.outline) return part;
    if (part === Part.lit) return lit;
    if (part === Part.shade) return shade;
    if (part !== Part.top) return repeating(face, x, Number(part));
    return runsDown ? repeating(top, y, x % TILE) : repeating(top, x, y % TILE);
  };
}
