// Lays a position out on the sprite pool, from the tiles up.

import type { Point } from "moulin/game";
import { CELL_COUNT, CELLS, neighboursOf } from "../rules/board.ts";
import { isMatch } from "../rules/layout.ts";
import { type CrestsState, legalCells, ownerOf, seatToMove } from "../rules/state.ts";
import type { CrestsWorld } from "../rules/world.ts";
import { centreOf } from "./geometry.ts";
import type { Badge, SpriteName } from "./sprites.ts";

/** Everything that the board shows. */
export interface Look {
  readonly world: CrestsWorld;
  readonly state: CrestsState;
  /** The next stone is this device's to play. */
  readonly mayPlay: boolean;
  readonly selected: number | null;
  readonly cursor: number | null;
  readonly badges: ReadonlyMap<number, Badge>;
}

export interface Timing {
  /** Since the last stone was let go. */
  readonly sinceMoveMs: number;
  readonly idleMs: number;
}

interface SpritePool {
  draw(name: SpriteName, frame: number, centre: Point, alpha?: number): void;
}

export const DROP_MS = 200;
const DROP_HEIGHT = 16;
const RIBBON_STEP_MS = 90;
const HALO_FRAME_MS = 500;
const BAR_FRAMES = 3;

function at(cell: number, rise = 0, shift = 0): Point {
  const { x, y } = centreOf(cell);
  return { x: x + shift, y: y - rise };
}

function drawBar(spritePool: SpritePool, name: SpriteName, from: Point, to: Point, firstFrame = 0): void {
  const slope = (to.x - from.x) * (to.y - from.y);
  const frame = slope === 0 ? 0 : slope > 0 ? 1 : 2;
  spritePool.draw(name, firstFrame + frame, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
}

/** The stones of a chain or a ring, in the order in which the ribbon runs through them. */
function winningLine({ ending }: CrestsState): readonly number[] {
  if (ending?.kind === "connection") return ending.chain;
  return ending?.kind === "loop" ? [...ending.ring, ...ending.ring.slice(0, 1)] : [];
}

function drawTiles(
  spritePool: SpritePool,
  { world, state, mayPlay }: Look,
  { sinceMoveMs, idleMs }: Timing,
): void {
  const legal = legalCells(world, state);
  const settled = sinceMoveMs < DROP_MS ? state.moves.slice(0, -1) : state.moves;
  const pulse = mayPlay ? 0.85 + 0.15 * Math.cos(idleMs / 260) : 0.45;
  for (const cell of CELLS) {
    spritePool.draw(settled.includes(cell) ? "socket" : "tile", cell, at(cell));
    if (legal.includes(cell)) spritePool.draw("lit", 0, at(cell), pulse);
    else if (world.layout[cell] && !state.moves.includes(cell)) spritePool.draw("veil", 0, at(cell), 0.36);
  }
  const last = state.moves.at(-1);
  if (last !== undefined && settled.includes(last)) spritePool.draw("halo", idleMs / HALO_FRAME_MS, at(last));
}

function drawStones(spritePool: SpritePool, { world, state }: Look, { sinceMoveMs }: Timing): void {
  const { moves, ending } = state;
  const last = moves.at(-1);
  const height = DROP_HEIGHT * (1 - Math.min(1, sinceMoveMs / DROP_MS) ** 2);
  const seatOn = (cell: number): number | null => ownerOf(world, state, cell);
  for (const [ply, cell] of moves.entries()) {
    if (cell === last && height > 0) continue;
    for (const other of neighboursOf(cell)) {
      const isLinked = seatOn(other) === seatOn(cell) && moves.indexOf(other) < ply;
      if (isLinked) drawBar(spritePool, "link", at(cell), at(other), (seatOn(cell) ?? 0) * BAR_FRAMES);
    }
  }
  for (const cell of moves) {
    const seat = seatOn(cell) ?? 0;
    // A block is shown by uncovering every tile that would have been an answer.
    const isUncovered = ending?.kind === "blocked" && isMatch(world.layout, ending.cell, cell);
    const place = at(cell, cell === last ? height : 0);
    if (cell === last && height > 0) spritePool.draw("shadow", 0, at(cell, -2, 1));
    if (isUncovered || (cell === last && ending === null))
      spritePool.draw("hollow", seat * CELL_COUNT + cell, place);
    else spritePool.draw("stone", seat, place);
  }
}

function drawEnding(spritePool: SpritePool, { world, state }: Look, { sinceMoveMs }: Timing): void {
  const { ending, moves } = state;
  const shown = (sinceMoveMs - DROP_MS) / RIBBON_STEP_MS;
  if (ending === null || shown < 0) return;
  if (ending.kind === "blocked") {
    const answers = moves.filter((cell) => cell !== ending.cell && isMatch(world.layout, ending.cell, cell));
    for (const cell of answers.slice(0, shown)) spritePool.draw("throws", 0, at(cell, -9, 9));
  }
  if (ending.kind === "loop") for (const cell of ending.enclosed) spritePool.draw("trapped", 0, at(cell));
  const line = winningLine(state).slice(0, shown + 1);
  for (const cell of line) spritePool.draw("gilded", 0, at(cell));
  for (const layer of ["ribbonEdge", "ribbon", "ribbonGlint"] as const) {
    for (const [index, cell] of line.slice(1).entries())
      drawBar(spritePool, layer, at(line[index] ?? cell), at(cell));
  }
}

function drawMarks(spritePool: SpritePool, look: Look, { idleMs }: Timing): void {
  const { world, state, selected, cursor, badges } = look;
  const bob = Math.round(Math.sin(idleMs / 200));
  if (selected !== null) {
    spritePool.draw("gilded", 0, at(selected));
    spritePool.draw("hollow", seatToMove(world, state) * CELL_COUNT + selected, at(selected, 5 + bob));
  }
  if (cursor !== null) spritePool.draw("cursor", 0, at(cursor));
  for (const [cell, badge] of badges) {
    if (badge === "keeps" || badge === "throws") spritePool.draw(badge, 0, at(cell, -8, 7));
    else if (cell !== selected) spritePool.draw(badge, 0, at(cell, 15 + bob));
  }
}

export function drawPosition(spritePool: SpritePool, look: Look, timing: Timing): void {
  for (const draw of [drawTiles, drawStones, drawEnding, drawMarks]) draw(spritePool, look, timing);
}
