// What a display reads off a state. The rules use none of it.
import { moved, type Point } from "moulin/game";
import { type Board, pointOf, SHORTEST_TUNNEL } from "./board.ts";
import { FLIGHT_SECONDS } from "./contact.ts";
import { TICKS_PER_SECOND } from "./pace.ts";
import type { ChaseState, Ghost, Mouse } from "./state.ts";
import { gapBetween, TILE, type Walker } from "./walker.ts";
import type { ChaseWorld } from "./world.ts";

/** Ghosts flash for this long before the lantern goes out. */
const FADING_SECONDS = 2;

/** In tiles, whole in the middle of one. In a tunnel it is up to a tile off the board. */
export function positionOf(board: Board, { tile, facing, progress }: Walker): Point {
  return moved(pointOf(board, tile), facing, progress / TILE);
}

/** Like `positionOf`, but a banished ghost floats home in a straight line, over the walls. */
export function ghostPosition(board: Board, ghost: Ghost): Point {
  const to = positionOf(board, ghost);
  if (ghost.mood !== "banished") return to;
  const from = pointOf(board, ghost.caughtAt);
  const left = ghost.restTicks / (FLIGHT_SECONDS * TICKS_PER_SECOND);
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

/** Part of the way between two consecutive positions, through a tunnel if that is shorter. It may be off the board. */
export function glide({ columns, rows }: Board, from: Point, to: Point, part: number): Point {
  const shortest = (gap: number, side: number): number =>
    side < SHORTEST_TUNNEL ? gap : gap - side * Math.round(gap / side);
  return {
    x: from.x + shortest(to.x - from.x, columns) * part,
    y: from.y + shortest(to.y - from.y, rows) * part,
  };
}

/** Mice leapfrog. From 0 on the floor to 1 right above a friend, of whom the later seat jumps. */
export function leapOf(board: Board, mice: readonly Mouse[], mouse: Mouse): number {
  const below = mice.filter((other) => other.seat < mouse.seat && !other.caught && !mouse.caught);
  return Math.max(0, ...below.map((other) => 1 - gapBetween(board, mouse, other) / TILE));
}

export function isFrightened(state: ChaseState, ghost: Ghost): boolean {
  return state.lanternTicks > 0 && ghost.mood !== "banished";
}

export function isLanternFading(world: ChaseWorld, { lanternTicks }: ChaseState): boolean {
  return lanternTicks > 0 && lanternTicks <= FADING_SECONDS * world.ticksPerSecond;
}
