import { DIRECTIONS, moved, type Point } from "../../shared/games/grid.ts";

const FADE_MS = 120;
/** Past this many tiles, a glide would take too long, so the piece jumps. */
const JUMP_TILES = 3;

const distance = (from: Point, to: Point): number => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** The tile that a piece is on, or the two that it is between. */
function tilesUnder({ x, y }: Point): Point[] {
  return [Math.floor, Math.ceil].map((round) => ({ x: round(x), y: round(y) }));
}

/** The corners of the shortest way over open tiles, ending with the target. Null if none is within `tiles`. */
function wayTo(from: Point, target: Point, tiles: number, isOpen: (tile: Point) => boolean): Point[] | null {
  const ends = tilesUnder(target);
  const ways = tilesUnder(from).map((tile) => ({ corners: [tile], tile, length: distance(from, tile) }));
  let best: (typeof ways)[number] | undefined;
  for (const { corners, tile, length } of ways) {
    if (length > tiles || !isOpen(tile)) continue;
    const whole = length + distance(tile, target);
    if (ends.some((end) => distance(end, tile) === 0) && whole < (best?.length ?? tiles))
      best = { corners, tile, length: whole };
    for (const next of DIRECTIONS.map((direction) => moved(tile, direction)))
      if (!corners.some((corner) => distance(corner, next) === 0))
        ways.push({ corners: [...corners, next], tile: next, length: length + 1 });
  }
  return best ? [...best.corners, target] : null;
}

/** Whether the straight line between two pieces touches no wall. */
function isClear(from: Point, to: Point, isOpen: (tile: Point) => boolean): boolean {
  for (let x = Math.floor(Math.min(from.x, to.x)); x <= Math.ceil(Math.max(from.x, to.x)); x++)
    for (let y = Math.floor(Math.min(from.y, to.y)); y <= Math.ceil(Math.max(from.y, to.y)); y++)
      if (!isOpen({ x, y })) return false;
  return true;
}

/**
 * Where to draw a piece that was last drawn at `drawn`. Motion up to its top speed is followed exactly;
 * anything faster is a correction, and glides. With `isOpen`, it goes round the walls, or else jumps.
 */
export function fadeTowards(
  drawn: Point,
  target: Point,
  tilesPerSecond: number,
  elapsedMs: number,
  isOpen: (tile: Point) => boolean = () => true,
): Point {
  const gap = distance(drawn, target);
  const travel = (tilesPerSecond * elapsedMs) / 1000;
  let reach = travel + gap * (1 - Math.exp(-elapsedMs / FADE_MS));
  if (gap <= reach || gap > JUMP_TILES + travel) return target;
  const way = isClear(drawn, target, isOpen) ? [target] : wayTo(drawn, target, JUMP_TILES + 1, isOpen);
  let from = drawn;
  for (const to of way ?? []) {
    const length = distance(from, to);
    if (reach < length)
      return {
        x: from.x + ((to.x - from.x) * reach) / length,
        y: from.y + ((to.y - from.y) * reach) / length,
      };
    reach -= length;
    from = to;
  }
  return target;
}
