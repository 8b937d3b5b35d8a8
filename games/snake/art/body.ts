// A body is painted pixel by pixel along its path, so that it joins up, and its skin glides with it.

import { DIRECTIONS, Direction, moved, opposite, type Point } from "moulin/game";
import {
  type Bitmap,
  cyclic,
  type Ink,
  inkAt,
  inLivery,
  parseGrid,
  plot,
  SHADOW,
  TILE,
} from "moulin/game/art";
import { segmentsOf } from "../rules/snake.ts";
import { type Board, type Cell, cellAt, pointOf } from "../rules/world.ts";
import { skins } from "./grids.ts";

const HALF = TILE / 2;
/** With its outline a body is 12 pixels wide, and a head 14, in a cell of 16. */
const BODY_RADIUS = 6;
const TIP_RADIUS = 1.5;
const BULGE = 2;
const BULGE_REACH = 9;
const TAPER = 22;

/** Where a snake lies at one instant. Distances are in cells. */
export interface Coils {
  readonly seat: number;
  /** From the cell that the head is entering, to beyond the tail. */
  readonly path: readonly Cell[];
  /** How far the head still is from the middle of the first cell. */
  readonly lag: number;
  readonly length: number;
  /** How far behind the head each swallowed apple is. */
  readonly bulges: readonly number[];
}

/** A pixel of a cell, in the terms of the body that passes through it. */
interface Scale extends Point {
  /** From 0 where the body enters the cell to 16 where it leaves. */
  readonly along: number;
  /** From the spine, towards the snake's right. */
  readonly across: number;
  /** How far it lies from the spine on the side away from the light. */
  readonly shade: number;
}

const ORIGIN = { x: 0, y: 0 };
const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** A straight piece or a corner, which is a quarter circle. */
function pieceOf(entry: Direction, exit: Direction): Scale[] {
  const [forward, out] = [moved(ORIGIN, entry), moved(ORIGIN, exit)];
  const right = { x: -forward.y, y: forward.x };
  const pivot = moved(moved(ORIGIN, entry, -HALF), exit, HALF);
  return Array.from({ length: TILE * TILE }, (_, index) => {
    const [x, y] = [index % TILE, Math.floor(index / TILE)];
    const point = { x: x + 0.5 - HALF, y: y + 0.5 - HALF };
    if (entry === exit) {
      const across = dot(point, right);
      return { x, y, along: HALF + dot(point, forward), across, shade: across * (right.x + right.y) };
    }
    const spoke = { x: point.x - pivot.x, y: point.y - pivot.y };
    const radius = Math.hypot(spoke.x, spoke.y);
    const along = (Math.atan2(dot(spoke, forward), -dot(spoke, out)) / (Math.PI / 2)) * TILE;
    const lean = Math.max(-1, Math.min(1, (spoke.x + spoke.y) / radius));
    return { x, y, along, across: (HALF - radius) * dot(out, right), shade: (radius - HALF) * lean };
  });
}

const pieces = new Map<number, Scale[]>();

function piece(entry: Direction, exit: Direction): Scale[] {
  const scales = pieces.get(entry * 5 + exit) ?? pieceOf(entry, exit);
  pieces.set(entry * 5 + exit, scales);
  return scales;
}

/** The way from a cell to the one beside it, which may be across the edge. */
export function wayBetween(board: Board, from: Cell | null, to: Cell | null): Direction {
  if (from === null) return Direction.none;
  return DIRECTIONS.find((way) => cellAt(board, moved(pointOf(board, from), way)) === to) ?? Direction.none;
}

/** Plots onto the picture of a board, whose open edges lead to each other. */
export function plotOnBoard(target: Bitmap, board: Board, x: number, y: number, ink: Ink): void {
  const size = board.side * TILE;
  const [column, row] = board.hasWalls ? [x, y] : [(x + size) % size, (y + size) % size];
  if (ink !== SHADOW || inkAt(target, column, row) === undefined) plot(target, column, row, ink);
}

const dressedSkins = Object.values(skins).map((grid, seat) => inLivery(parseGrid(grid), seat));
const inks = dressedSkins.map((_, seat) => inLivery(parseGrid("Xx"), seat));

/** Half the body's width, this many pixels behind the head. */
function radiusAt(behind: number, tip: number, bulges: readonly number[]): number {
  let radius = BODY_RADIUS;
  for (const bulge of bulges) {
    const offset = (behind - bulge * TILE) / BULGE_REACH;
    radius += BULGE * Math.max(0, 1 - offset * offset * offset * offset);
  }
  radius = Math.min(HALF, radius);
  return tip - behind >= TAPER
    ? radius
    : TIP_RADIUS + (radius - TIP_RADIUS) * Math.sqrt((tip - behind) / TAPER);
}

/** Paints everything but the head. `outline` is the ink of its edge. */
export function paintBody(target: Bitmap, board: Board, coils: Coils, outline: Ink): void {
  const { seat, path, lag, length, bulges } = coils;
  const skin = cyclic(dressedSkins, seat);
  const [main, dark] = [0, 1].map((x) => inkAt(cyclic(inks, seat), x, 0));
  const tip = length * TILE - HALF;

  for (const [index, { cell, towardsHead, towardsTail }] of segmentsOf(path, seat).entries()) {
    const behindEntry = (index - lag) * TILE + HALF;
    if (behindEntry - TILE > tip) break;
    const exit = wayBetween(board, cell, towardsHead);
    const entry = opposite(wayBetween(board, cell, towardsTail)) || exit;
    const corner = pointOf(board, cell);
    const nearBulges = bulges.filter((bulge) => Math.abs(bulge - index + lag) < 1.5);
    for (const { x, y, along, across, shade } of piece(entry, exit || entry)) {
      const behind = behindEntry - along;
      if (behind < 0 || behind > tip) continue;
      const radius = radiusAt(behind, tip, nearBulges);
      const depth = Math.min(radius - Math.abs(across), tip - behind);
      if (depth < 0) continue;
      const left = corner.x * TILE + x;
      const top = corner.y * TILE + y;
      if (depth < 1) {
        plotOnBoard(target, board, left, top, outline);
        plotOnBoard(target, board, left + 1, top + 1, SHADOW);
        plotOnBoard(target, board, left + 1, top + 2, SHADOW);
        continue;
      }
      const row = Math.floor((across / (radius - 1) + 1) * (skin.height / 2));
      const ink = inkAt(skin, skin.width - 1 - (Math.floor(behind) % skin.width), row) ?? main;
      plot(target, left, top, ink === main && shade > radius - 3 ? dark : ink);
    }
  }
}
