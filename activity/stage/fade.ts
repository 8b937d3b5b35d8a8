import type { Point } from "../../shared/games/grid.ts";

const FADE_MS = 120;
/** Past this many tiles, a glide would cross walls, so the piece jumps. */
const JUMP_TILES = 3;

/**
 * Where to draw a piece that was last drawn at `drawn`. Motion up to its top speed is followed exactly;
 * anything faster is a correction, and fades in.
 */
export function fadeTowards(drawn: Point, target: Point, tilesPerSecond: number, elapsedMs: number): Point {
  const gap = Math.hypot(target.x - drawn.x, target.y - drawn.y);
  const travel = (tilesPerSecond * elapsedMs) / 1000;
  const reach = travel + gap * (1 - Math.exp(-elapsedMs / FADE_MS));
  if (gap <= reach || gap > JUMP_TILES + travel) return target;
  const share = reach / gap;
  return { x: drawn.x + (target.x - drawn.x) * share, y: drawn.y + (target.y - drawn.y) * share };
}
