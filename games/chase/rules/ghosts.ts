import { Direction, opposite } from "moulin/game";
import { BEHAVIOURS, type Behaviour, type Pose } from "./behaviours.ts";
import { exitsOf, NO_TILE, neighbour } from "./board.ts";
import type { Level } from "./level.ts";
import type { ChaseState, Draft, Ghost, Mouse } from "./state.ts";
import { isPersonality, personalityOf, scatterTarget } from "./targets.ts";
import {
  gapBetween,
  holderOf,
  nearestTile,
  standingAt,
  steer,
  TILE,
  tileAhead,
  type Walker,
  type Writable,
  walk,
} from "./walker.ts";
import { calling } from "./waves.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

const ERRAND_STEPS = 16;
/** A loop is noticed if it is no longer than this. */
const LANDMARK_STEPS = 32;
/** A banished ghost does not rise with a mouse this near. */
const RISING_ROOM = 3 * TILE;

export function createGhost(home: number, nature: Behaviour, seat: number | null, restTicks: number): Ghost {
  return {
    tile: home,
    facing: Direction.down,
    progress: 0,
    seat,
    home,
    mood: "asleep",
    restTicks,
    caughtAt: home,
    nature,
    behaviour: nature,
    errand: "leaving",
    // Aiming in a straight line finds no way out of a pen.
    errandSteps: isPersonality(nature) ? ERRAND_STEPS : 0,
    landmark: NO_TILE,
    stepsSinceLandmark: 0,
    turnsBack: false,
  };
}

export function solidGhosts(state: ChaseState): Ghost[] {
  return state.ghosts.filter((ghost) => ghost.mood !== "banished");
}

function obstaclesOf(state: ChaseState, ghost: Ghost): Walker[] {
  const obstacles: Walker[] = state.ghosts.filter((other) => other !== ghost && other.mood !== "banished");
  for (const mouse of state.mice) if (mouse.shieldTicks > 0) obstacles.push(mouse);
  return obstacles;
}

/** The nearest mouse that is running and has no shield. */
function preyOf(level: Level, state: ChaseState, ghost: Ghost): Pose | null {
  let prey: Mouse | null = null;
  for (const mouse of state.mice) {
    if (mouse.caught || mouse.shieldTicks > 0) continue;
    if (prey === null || gapBetween(level, ghost, mouse) < gapBetween(level, ghost, prey)) prey = mouse;
  }
  return prey && { tile: nearestTile(level, prey), facing: prey.facing };
}

/** Aiming in a straight line can lead round one block for good. An errand breaks the circle. */
function countStep(ghost: Writable<Ghost>): void {
  if (ghost.errandSteps > 0) ghost.errandSteps--;
  else if (ghost.tile === ghost.landmark) {
    const isHunting = !["scatter", "fleeing", "random"].includes(ghost.behaviour);
    ghost.errand = isHunting ? "aggressive" : "leaving";
    ghost.errandSteps = ERRAND_STEPS;
    ghost.landmark = NO_TILE;
  }
  ghost.stepsSinceLandmark = (ghost.stepsSinceLandmark + 1) % LANDMARK_STEPS;
  if (ghost.stepsSinceLandmark === 0) ghost.landmark = ghost.tile;
}

function chooseWay(world: ChaseWorld, draft: Draft, ghost: Writable<Ghost>): Direction {
  const level = levelOf(world, draft);
  const obstacles = obstaclesOf(draft, ghost);
  // A tile that another is leaving is worth waiting for. Any other that is held counts as a wall.
  const open = exitsOf(level, ghost.tile).filter((way) => {
    const next = neighbour(level, ghost.tile, way);
    return !obstacles.some((other) => tileAhead(level, other) === next);
  });
  if (open.length === 0) return Direction.none;

  const prey = preyOf(level, draft, ghost);
  if (ghost.errand === "leaving" && (level.stepsToFood[ghost.tile] ?? 0) <= 0) ghost.errandSteps = 0;
  const isOnErrand = ghost.errandSteps > 0 && draft.lanternTicks === 0;
  ghost.behaviour = isOnErrand ? ghost.errand : calling(world, draft, ghost);
  if (prey === null && ghost.behaviour !== "leaving") ghost.behaviour = "scatter";

  // Nothing is behind a ghost that has yet to take a step.
  const pose = ghost.mood === "asleep" ? { tile: ghost.tile, facing: Direction.none } : ghost;
  const back = opposite(pose.facing);
  const way =
    ghost.turnsBack && open.includes(back)
      ? back
      : BEHAVIOURS[ghost.behaviour](pose, prey ?? pose, {
          level,
          open,
          corner: scatterTarget(personalityOf(draft.ghosts.indexOf(ghost)), level),
          hunter: nearestTile(level, draft.ghosts[0] ?? ghost),
          random: draft,
        });
  if (way === Direction.none || holderOf(level, obstacles, neighbour(level, ghost.tile, way)))
    return Direction.none;
  ghost.mood = "roaming";
  ghost.turnsBack = false;
  countStep(ghost);
  return way;
}

function riseIfClear(world: ChaseWorld, draft: Draft, ghost: Writable<Ghost>): void {
  const level = levelOf(world, draft);
  if (draft.lanternTicks > 0 || holderOf(level, solidGhosts(draft), ghost.home) !== undefined) return;
  const home = standingAt(ghost.home);
  if (draft.mice.some((mouse) => !mouse.caught && gapBetween(level, mouse, home) < RISING_ROOM)) return;
  Object.assign(ghost, createGhost(ghost.home, ghost.nature, ghost.seat, world.ticksPerSecond / 2));
}

/** One ghost's part of a tick or a turn. */
export function moveGhost(world: ChaseWorld, draft: Draft, ghost: Writable<Ghost>, distance: number): void {
  if (ghost.restTicks > 0) ghost.restTicks--;
  else if (ghost.mood === "banished") riseIfClear(world, draft, ghost);
  else {
    const level = levelOf(world, draft);
    const player = ghost.seat === null ? undefined : draft.players[ghost.seat];
    if (player?.computer === false) {
      ghost.mood = "roaming";
      steer(level, ghost, distance, player.wanted, obstaclesOf(draft, ghost));
    } else walk(level, ghost, distance, () => chooseWay(world, draft, ghost));
  }
}
