import { Direction, type Point } from "../../../shared/games/grid.ts";

const DEAD_ZONE = 0.35;
/** The lesser axis counts from this share of the greater. */
const DIAGONAL = 0.5;
/** The favour shown to the direction already held, so that a thumb on a diagonal does not flutter. */
const LOYALTY = 1.25;

/** The directions that a stick asks for, stronger first. A full tilt has length 1. */
export function stickDirections({ x, y }: Point, current: Direction = Direction.none): Direction[] {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const across = x < 0 ? Direction.left : Direction.right;
  const down = y < 0 ? Direction.up : Direction.down;
  const [width, height] = [Math.abs(x), Math.abs(y)];
  const isAcross = width * (across === current ? LOYALTY : 1) >= height * (down === current ? LOYALTY : 1);
  const both = isAcross ? [across, down] : [down, across];
  return both.slice(0, Math.min(width, height) >= DIAGONAL * Math.max(width, height) ? 2 : 1);
}

/** A floating stick's base trails the finger, so that turning back never takes a long drag. */
export function trail(base: Point, finger: Point, radius: number): Point {
  const distance = Math.hypot(finger.x - base.x, finger.y - base.y);
  if (distance <= radius) return base;
  const share = radius / distance;
  return { x: finger.x + (base.x - finger.x) * share, y: finger.y + (base.y - finger.y) * share };
}
