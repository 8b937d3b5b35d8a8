import { Direction, moved, opposite, type Point } from "moulin/game";
import { type Board, NO_TILE, neighbour, pointOf } from "./board.ts";

/** The length of a tile, in the units of `progress`. A speed is so many units a tick. */
export const TILE = 300;
/** A turn asked for this far past its junction is still taken. */
const LATE_TURN = 90;

/** A mouse or a ghost. It has left the middle of `tile` by `progress`, which in a puzzle is always 0. */
export interface Walker {
  readonly tile: number;
  /** Never none. */
  readonly facing: Direction;
  readonly progress: number;
}

/** The tile that it is walking to, or its own if it stands in the middle of one. */
export function tileAhead(board: Board, { tile, facing, progress }: Walker): number {
  return progress === 0 ? tile : neighbour(board, tile, facing);
}

export function nearestTile(board: Board, walker: Walker): number {
  return 2 * walker.progress < TILE ? walker.tile : tileAhead(board, walker);
}

/** A walker holds both the tile that it is leaving and the one that it is entering. */
export function holderOf(board: Board, walkers: readonly Walker[], tile: number): Walker | undefined {
  return walkers.find((walker) => walker.tile === tile || tileAhead(board, walker) === tile);
}

export function standingAt(tile: number): Walker {
  return { tile, facing: Direction.down, progress: 0 };
}

function placeOf(board: Board, { tile, facing, progress }: Walker): Point {
  const { x, y } = pointOf(board, tile);
  return moved({ x: x * TILE, y: y * TILE }, facing, progress);
}

/** Across plus down, the short way round the edges. Below `TILE`, it is the true walking distance. */
export function gapBetween(board: Board, one: Walker, other: Walker): number {
  const from = placeOf(board, one);
  const to = placeOf(board, other);
  const around = (gap: number, side: number): number => Math.min(gap, Math.abs(side * TILE - gap));
  return around(Math.abs(from.x - to.x), board.columns) + around(Math.abs(from.y - to.y), board.rows);
}

/** `choose` is asked in the middle of each tile for an open direction, or for none to stop there. */
export function walk(
  board: Board,
  walker: Writable<Walker>,
  distance: number,
  choose: () => Direction,
): void {
  for (let left = distance; left > 0; ) {
    if (walker.progress === 0) {
      const direction = choose();
      if (direction === Direction.none) return;
      walker.facing = direction;
    }
    const stride = Math.min(left, TILE - walker.progress);
    left -= stride;
    walker.progress = (walker.progress + stride) % TILE;
    if (walker.progress === 0) walker.tile = neighbour(board, walker.tile, walker.facing);
  }
}

/** Walks as a player asks: back at once, aside at the first opening, and otherwise straight on. */
export function steer(
  board: Board,
  walker: Writable<Walker>,
  distance: number,
  wanted: Direction,
  obstacles: readonly Walker[],
): void {
  const isOpen = (direction: Direction): boolean => {
    const next = neighbour(board, walker.tile, direction);
    return next !== NO_TILE && holderOf(board, obstacles, next) === undefined;
  };
  if (walker.progress > 0 && wanted === opposite(walker.facing)) {
    walker.tile = tileAhead(board, walker);
    walker.facing = wanted;
    walker.progress = TILE - walker.progress;
  } else if (walker.progress <= LATE_TURN && wanted !== walker.facing && isOpen(wanted)) walker.progress = 0;
  walk(board, walker, distance, () => {
    if (wanted === Direction.none || isOpen(wanted)) return wanted;
    return isOpen(walker.facing) ? walker.facing : Direction.none;
  });
}

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
