// Everything on the board that moves or flickers.

import { Direction, hasBit, type Point } from "moulin/game";
import { ambientMs, type Shot, type SpritePool } from "moulin/game/stage";
import type { SpriteName } from "../art/sprites.ts";
import { type Board, pointOf } from "../rules/board.ts";
import type { ChaseState } from "../rules/state.ts";
import { personalityOf } from "../rules/targets.ts";
import type { Figure, Sight } from "./figures.ts";
import { centreOf, tilesIn } from "./framing.ts";

const FACINGS = ["down", "up", "right", "down", "left"] as const;
const GLOW_ALPHA = 0.2;
/** More glows than this would only wash the board out. */
const MOST_GLOWS = 40;
/** Under three flashes a second. */
const FLASH_MS = 190;
const LEAP_HEIGHT = 11;

interface Appearance {
  readonly figure: Figure;
  readonly centre: Point;
  readonly alpha: number;
}

const shifted = ({ x, y }: Point, down: number, across = 0): Point => ({ x: x + across, y: y + down });
const riseOf = ({ leap }: Figure): number => 3 + Math.sin((leap * Math.PI) / 2) * LEAP_HEIGHT;
const bob = (ms: number): number => Math.round(Math.sin(ms / 190));

/** A piece in a tunnel fades out through one mouth as it fades in through the other. */
export function appearancesOf({ columns, rows }: Board, figure: Figure): Appearance[] {
  const { x, y } = figure.position;
  const overshoot = (along: number, side: number): number => along - Math.max(0, Math.min(side - 1, along));
  const [outX, outY] = [overshoot(x, columns), overshoot(y, rows)];
  const out = Math.min(1, Math.abs(outX + outY));
  const twin = { x: x - Math.sign(outX) * columns, y: y - Math.sign(outY) * rows };
  return [
    { figure, centre: centreOf(figure.position), alpha: Math.min(1, 2 - 2 * out) },
    { figure, centre: centreOf(twin), alpha: Math.min(1, 2 * out) },
  ].filter(({ alpha }) => alpha > 0);
}

function drawMouse(
  spritePool: SpritePool<SpriteName>,
  { figure, centre, alpha }: Appearance,
  nowMs: number,
): void {
  const { mood, isMoving, facing } = figure;
  const seat = figure.seat ?? 0;
  const idleMs = ambientMs(nowMs) + seat * 137;
  const body = shifted(centre, -riseOf(figure));
  if (mood === "caught") {
    spritePool.draw(`caught:${seat}`, idleMs / 400, body, alpha);
    for (const angle of [0, 2.1, 4.2].map((start) => start + idleMs / 200))
      spritePool.draw("star", 0, shifted(body, Math.sin(angle) * 2 - 7, Math.cos(angle) * 7), alpha);
  } else if (mood === "cheering" && !isMoving) {
    const hop = Math.max(0, Math.sin((idleMs / 220) * Math.PI)) * 4;
    spritePool.draw(`cheer:${seat}`, idleMs / 220, shifted(body, -hop), alpha);
  } else {
    const veil = mood === "shielded" ? 0.65 + 0.25 * Math.sin(idleMs / 90) : 1;
    const pose = isMoving ? "run" : "idle";
    spritePool.draw(
      `${pose}-${FACINGS[facing]}:${seat}`,
      isMoving ? nowMs / 70 : idleMs / 520,
      body,
      alpha * veil,
    );
  }
}

function drawSpook(
  spritePool: SpritePool<SpriteName>,
  { figure, centre, alpha }: Appearance,
  ghost: number,
  nowMs: number,
): void {
  const { mood, facing } = figure;
  const personality = personalityOf(ghost);
  const idleMs = ambientMs(nowMs);
  const body = shifted(centre, bob(idleMs + ghost * 310) - riseOf(figure));
  const showsColour = mood === "recovering" && Math.floor(idleMs / FLASH_MS) % 2 === 0;
  if (mood === "banished") spritePool.draw("puff", idleMs / 200, shifted(body, 3), alpha * 0.85);
  else if (mood === "asleep")
    spritePool.draw(`${personality}:${Direction.none}`, 0, shifted(centre, 1 - riseOf(figure)), alpha);
  else if (mood === "plain") spritePool.draw(`${personality}:${facing}`, 0, body, alpha);
  else
    spritePool.draw(
      showsColour ? `${personality}:recovering` : "frightened",
      idleMs / FLASH_MS / 2,
      body,
      alpha,
    );
}

export function drawFood(
  spritePool: SpritePool<SpriteName>,
  board: Board,
  state: ChaseState,
  shot: Shot,
  nowMs: number,
): void {
  const idleMs = ambientMs(nowMs);
  const lanterns = tilesIn(shot, board).filter((tile) => hasBit(state.lanterns, tile));
  for (const tile of lanterns) {
    const centre = centreOf(pointOf(board, tile));
    if (lanterns.length <= MOST_GLOWS) spritePool.draw("glow", idleMs / 330 + tile, centre, GLOW_ALPHA);
    spritePool.draw("lantern", idleMs / 330 + tile, shifted(centre, -1));
  }
  if (state.bonus === null) return;
  const centre = centreOf(pointOf(board, state.bonus.tile));
  spritePool.draw("glow", 0, centre, GLOW_ALPHA / 2);
  spritePool.draw("shadow", 0, shifted(centre, 5));
  spritePool.draw(state.bonus.kind, 0, shifted(centre, bob(idleMs) - 1));
  if (idleMs % 900 < 450) spritePool.draw("star", 0, shifted(centre, -7, 6));
}

/** The seat that is `marked` gets a ring, and an arrow unless its tag already points at it. */
export function drawFigures(
  spritePool: SpritePool<SpriteName>,
  board: Board,
  sight: Sight,
  marked: number | null,
  hasArrow: boolean,
  nowMs: number,
): void {
  const idleMs = ambientMs(nowMs);
  const depth = ({ centre, figure }: Appearance): number =>
    centre.y + (figure.mood === "caught" ? 64 : figure.leap * 32);
  const appearances = sight.figures
    .flatMap((figure) => appearancesOf(board, figure))
    .sort((a, b) => depth(a) - depth(b));
  const own = appearances.filter(({ figure }) => marked !== null && figure.seat === marked);
  for (const { figure, centre, alpha } of appearances) {
    const isLit = figure.ghost === null && figure.mood !== "caught" && sight.shown.lanternTicks > 0;
    if (isLit) spritePool.draw("glow", idleMs / 150, centre, GLOW_ALPHA * alpha);
    spritePool.draw("shadow", 0, shifted(centre, 6), alpha);
  }
  for (const { centre, alpha } of own) spritePool.draw("halo", idleMs / 500, shifted(centre, 4), alpha);
  for (const appearance of appearances) {
    const { ghost } = appearance.figure;
    if (ghost === null) drawMouse(spritePool, appearance, nowMs);
    else drawSpook(spritePool, appearance, ghost, nowMs);
  }
  for (const { figure, centre, alpha } of hasArrow ? own : [])
    spritePool.draw("marker", 0, shifted(centre, bob(idleMs) - riseOf(figure) - 13), alpha);
}
