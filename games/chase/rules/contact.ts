import { announce, type Draft, type Ghost, type Mouse, playerOf } from "./state.ts";
import { gapBetween, nearestTile, standingAt, type Writable } from "./walker.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

/**
 * Nearer than this is contact. Two walkers close in by less than twice this in a tick, so neither can get from
 * one side of the other to the far side unnoticed.
 */
export const REACH = 180;
export const FLIGHT_SECONDS = 1;
const DOWN_SECONDS = 2;
const STREAK_POINTS = [200, 400, 800, 1600];
/** In Versus, for a catch either way. */
const MOUSE_POINTS = 500;
const GHOST_POINTS = 200;

function catchGhost(world: ChaseWorld, draft: Draft, mouse: Mouse, ghost: Writable<Ghost>): void {
  const streakPoints = STREAK_POINTS[Math.min(draft.streak++, STREAK_POINTS.length - 1)] ?? 0;
  const points = world.mode === "versus" ? GHOST_POINTS : streakPoints;
  const tile = nearestTile(levelOf(world, draft), ghost);
  playerOf(draft, mouse.seat).score += points;
  announce(draft, "ghostCaught", { seat: mouse.seat, tile }, points, draft.ghosts.indexOf(ghost));
  Object.assign(ghost, standingAt(ghost.home));
  ghost.mood = "banished";
  ghost.caughtAt = tile;
  ghost.restTicks = world.mode === "puzzle" ? 0 : FLIGHT_SECONDS * world.ticksPerSecond;
}

function catchMouse(world: ChaseWorld, draft: Draft, mouse: Writable<Mouse>, ghost: Ghost): void {
  mouse.caught = true;
  mouse.downTicks = DOWN_SECONDS * world.ticksPerSecond;
  if (world.mode !== "versus") playerOf(draft, mouse.seat).lives--;
  if (ghost.seat !== null) playerOf(draft, ghost.seat).score += MOUSE_POINTS;
  const place = { seat: mouse.seat, tile: nearestTile(levelOf(world, draft), mouse) };
  announce(draft, "mouseCaught", place, ghost.seat === null ? 0 : MOUSE_POINTS, draft.ghosts.indexOf(ghost));
}

/** By a lantern's light the mouse catches the ghost. Otherwise it is the other way round. */
export function settleContacts(world: ChaseWorld, draft: Draft): void {
  const level = levelOf(world, draft);
  for (const mouse of draft.mice) {
    for (const ghost of draft.ghosts) {
      if (mouse.caught || ghost.mood === "banished" || gapBetween(level, mouse, ghost) >= REACH) continue;
      if (draft.lanternTicks > 0) catchGhost(world, draft, mouse, ghost);
      else catchMouse(world, draft, mouse, ghost);
    }
  }
}
