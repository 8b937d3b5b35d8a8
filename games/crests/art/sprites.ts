import {
  type Bitmap,
  dust,
  type Ink,
  outlined,
  outlinedGrid,
  oval,
  paint,
  parseGrid,
  SHADOW,
  star,
} from "moulin/game/art";
import type { Layout } from "../rules/layout.ts";
import { PITCH } from "./geometry.ts";
import { badges, flames, stoneInks } from "./grids.ts";
import { barOf, hollowStoneOf, stoneOf } from "./stones.ts";
import { paintBoard } from "./table.ts";
import { blackCell, depthInHex, hexFill, hexOutline, socket, tileOf } from "./tiles.ts";

export type Badge = keyof typeof badges | "played";
type Piece = "board" | "tile" | "socket" | "stone" | "hollow" | "shadow" | "link";
type Mark = "veil" | "lit" | "halo" | "gilded" | "trapped" | "cursor";
type Effect = "ribbonEdge" | "ribbon" | "ribbonGlint" | "flame" | "glow" | "dust" | "star";
export type SpriteName = Piece | Mark | Effect | Badge;

/** The frames of a bar: level, falling to the right, and falling to the left. */
function bars(radius: number, ink: Ink): Bitmap[] {
  const { x, y } = PITCH;
  const spans = [{ x, y: 0 }, ...[x / 2, -x / 2].map((across) => ({ x: across, y }))];
  return spans.map((span) => barOf(span, radius, ink));
}

/** A plate that reaches beyond its cell, under the last stone. */
function halo(edge: Ink): Bitmap {
  return outlined(
    paint(36, 40, (x, y) => {
      const depth = depthInHex(x - 17.5, y - 19.5);
      return depth < -3 ? undefined : depth < -2 ? edge : "y";
    }),
  );
}

/** Brackets round a cell's six corners. */
function cursor(): Bitmap {
  return outlined(
    paint(34, 38, (x, y) => {
      const [dx, dy] = [x - 16.5, y - 18.5];
      const isNearCorner = Math.abs(Math.cos(3 * Math.atan2(dx, dy))) > 0.55;
      return isNearCorner && Math.abs(depthInHex(dx, dy) + 1) <= 1.2 ? "A" : undefined;
    }),
  );
}

export function badgeSprites(): Record<Badge, Bitmap[]> {
  return {
    keeps: [outlinedGrid(badges.keeps)],
    throws: [outlined(outlined(parseGrid(badges.throws), "w"))],
    pointer: [outlinedGrid(badges.pointer)],
    played: [outlinedGrid(badges.pointer)],
  };
}

/** Tiles and hollow stones have a frame for each cell, and whole stones one for each seat. */
export function crestsSprites(layout: Layout): Record<SpriteName, Bitmap[]> {
  const tiles = layout.map((tile) => (tile ? tileOf(tile.colour, tile.symbol) : blackCell()));
  const hollows = (seat: number): Bitmap[] => tiles.map((tile) => hollowStoneOf(seat, tile));
  return {
    board: [paintBoard()],
    tile: tiles,
    socket: [socket()],
    stone: [stoneOf(0), stoneOf(1)],
    hollow: [...hollows(0), ...hollows(1)],
    shadow: [oval(22, 20, SHADOW)],
    link: stoneInks.flatMap(({ face }) => bars(3, face).map((bar) => outlined(bar))),
    ribbonEdge: bars(3.5, "k"),
    ribbon: bars(2.5, "y"),
    ribbonGlint: bars(0.8, "w"),
    veil: [hexFill("k")],
    lit: [hexOutline("w", 2)],
    gilded: [hexOutline("y", 2)],
    trapped: [hexOutline("r", 2)],
    cursor: [cursor()],
    halo: [halo("y"), halo("o")],
    flame: flames.map(parseGrid),
    glow: [oval(30, 30, "o"), oval(28, 28, "o")],
    dust: dust.map(parseGrid),
    star: [parseGrid(star)],
    ...badgeSprites(),
  };
}
