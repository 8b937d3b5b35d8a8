import type { Point } from "moulin/game";
import { type Area, TILE } from "moulin/game/art";
import { aimAt, easeTowards, type Shot, shotAround, shotOfBoard, type Viewport } from "moulin/game/stage";
import type { Board } from "../rules/board.ts";

/** Room for hats and doorposts, in pixels of art. */
const MARGIN = 7;
/** The sizes, in CSS pixels, between which a tile looks right. */
const TILE_SIZES = { least: 12, following: 20, most: 80 };
/** On a large screen, more tiles than this across the short side are too many to take in. */
const MOST_TILES = 45;
const FOLLOWING_TILES = 20;

/** How much of each side wall may be out of the picture, in pixels of art. */
const SIDE_CROP = 8;
const PHONE_WIDTH = 480;

/** Whether the first and last columns are all wall, but for the mouths of tunnels. */
function hasSideWalls({ columns, walls }: Board): boolean {
  const isOpen = (tile: number): boolean => walls[tile] === false;
  return walls.every(
    (isWall, tile) =>
      isWall || (tile + 1) % columns > 1 || !(isOpen(tile - columns) || isOpen(tile + columns)),
  );
}

/** On a phone held upright, width is all that is short. So the board fills it, with its side walls half out of sight. */
function uprightZoom(board: Board, bounds: Area, viewport: Viewport): number {
  const width = board.columns * TILE - (hasSideWalls(board) ? 2 * SIDE_CROP : 0);
  return Math.min(viewport.width / width, viewport.height / bounds.height);
}

/** The middle of a tile, in pixels of art. */
export function centreOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** The tiles of the board that are in a shot, even in part. */
export function tilesIn(shot: Area, { columns, rows }: Board): number[] {
  const tiles: number[] = [];
  const [left, top] = [shot.x, shot.y].map((edge) => Math.max(0, Math.floor(edge / TILE))) as [
    number,
    number,
  ];
  for (let y = top; y < rows && y * TILE < shot.y + shot.height; y++) {
    for (let x = left; x < columns && x * TILE < shot.x + shot.width; x++) tiles.push(y * columns + x);
  }
  return tiles;
}

/** Shows the whole board while its tiles stay legible, and otherwise follows one piece. */
export class Framing {
  #centre: Point | undefined;

  /** With no `elapsedMs`, the camera does not trail. */
  film(board: Board, subject: Point, viewport: Viewport, elapsedMs: number | null): Shot {
    const [width, height] = [board.columns * TILE, board.rows * TILE];
    const bounds: Area = { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    const zoomFor = (tileSize: number): number => (tileSize * viewport.pixelRatio) / TILE;
    const side = Math.min(viewport.width, viewport.height) / viewport.pixelRatio;

    const whole = shotOfBoard(bounds, viewport);
    if (whole.zoom >= zoomFor(Math.max(TILE_SIZES.least, side / MOST_TILES))) {
      const isPhone = side <= PHONE_WIDTH && viewport.height > viewport.width;
      const fit = isPhone ? uprightZoom(board, bounds, viewport) : whole.zoom;
      const zoom = Math.min(fit, Math.round(zoomFor(TILE_SIZES.most)));
      return shotAround({ x: width / 2, y: height / 2 }, viewport, zoom);
    }

    const zoom = Math.max(1, Math.round(zoomFor(Math.max(TILE_SIZES.following, side / FOLLOWING_TILES))));
    const aim = aimAt(centreOf(subject), bounds, viewport, zoom);
    const last = this.#centre ?? aim;
    // Sweeping after a piece that took a tunnel would paint the whole board on the way.
    const isFar = Math.hypot(aim.x - last.x, aim.y - last.y) > FOLLOWING_TILES * TILE;
    this.#centre = isFar || elapsedMs === null ? aim : easeTowards(last, aim, elapsedMs);
    return shotAround(this.#centre, viewport, zoom);
  }
}
