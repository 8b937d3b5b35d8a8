import { type Direction, moved, type Point } from "moulin/game";
import {
  type Bitmap,
  blank,
  type Ink,
  inkAt,
  inLivery,
  outlined,
  paint,
  parseGrid,
  SHADOW,
  stamp,
  TILE,
} from "moulin/game/art";
import { type Board, pointOf } from "../rules/world.ts";
import { type Coils, paintBody, plotOnBoard, wayBetween } from "./body.ts";
import { faces, tongue } from "./grids.ts";

/** A head's picture is a square with room for the tongue, whichever way it points. */
const SIZE = 2 * TILE;
const ANGLES = 16;

export type Face = keyof typeof faces | "hissing";

export interface Look {
  readonly face: Face;
  /** In whole turns, clockwise from the right. */
  readonly angle: number;
  readonly outline: Ink;
}

export const angleOf = (direction: Direction): number => (direction - 2) / 4;

function centred(source: Bitmap, angle: number): Bitmap {
  const [cos, sin] = [Math.cos(angle * 2 * Math.PI), Math.sin(angle * 2 * Math.PI)];
  return paint(SIZE - 2, SIZE - 2, (column, row) => {
    const [x, y] = [column + 1.5 - TILE, row + 1.5 - TILE];
    return inkAt(
      source,
      Math.floor(x * cos + y * sin + source.width / 2),
      Math.floor(y * cos - x * sin + source.height / 2),
    );
  });
}

function drawHead(seat: number, { face, angle, outline }: Look): Bitmap {
  const skull = parseGrid(faces[face === "hissing" ? "calm" : face]);
  const head = outlined(centred(inLivery(skull, seat), angle), outline);
  if (face !== "hissing") return head;
  const fork = parseGrid(tongue);
  const flick = blank(skull.width + 2 * fork.width, fork.height);
  stamp(flick, fork, flick.width - fork.width, 0);
  stamp(head, centred(flick, angle), 1, 1);
  return head;
}

const heads = new Map<string, Bitmap>();

export function headPicture(seat: number, look: Look): Bitmap {
  const notch = ((Math.round(look.angle * ANGLES) % ANGLES) + ANGLES) % ANGLES;
  const key = [seat, look.face, notch, look.outline].join();
  const head = heads.get(key) ?? drawHead(seat, { ...look, angle: notch / ANGLES });
  heads.set(key, head);
  return head;
}

/** In cells. It is outside the board while the head comes in over an open edge. */
export function headPosition(board: Board, { path, lag }: Coils): Point {
  const [first, second] = [path[0] ?? 0, path[1] ?? null];
  const way = wayBetween(board, second, first);
  // A head that bumps into a wall stays on its own side of the board.
  if (board.hasWalls && second !== null) return moved(pointOf(board, second), way, 1 - lag);
  return moved(pointOf(board, first), way, -lag);
}

function paintHead(target: Bitmap, board: Board, coils: Coils, look: Look): void {
  const head = headPicture(coils.seat, look);
  const { x, y } = headPosition(board, coils);
  const [left, top] = [Math.round((x - 0.5) * TILE), Math.round((y - 0.5) * TILE)];
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const ink = inkAt(head, column, row);
      if (ink === undefined) continue;
      plotOnBoard(target, board, left + column, top + row, ink);
      plotOnBoard(target, board, left + column + 1, top + row + 2, SHADOW);
    }
  }
}

export function paintSnake(target: Bitmap, board: Board, coils: Coils, look: Look): void {
  paintBody(target, board, coils, look.outline);
  paintHead(target, board, coils, look);
}
