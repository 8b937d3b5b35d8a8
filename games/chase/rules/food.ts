import { hasBit, pick, withBit } from "moulin/game";
import { BONUS_POINTS } from "./pace.ts";
import { announce, type Draft, type Mouse, playerOf } from "./state.ts";
import { nearestTile, type Writable } from "./walker.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

const FOOD_POINTS = 10;
const LANTERN_POINTS = 50;
const BONUS_SECONDS = 10;
/** A bonus comes out when this many tenths of the food are left. */
const BONUS_TENTHS = [7, 3];
/** A level with less food than this has none. */
const FOOD_FOR_BONUS = 20;
/** It lies on one of this many tiles nearest the start. */
const BONUS_RANGE = 120;

function offerBonus(world: ChaseWorld, draft: Draft): void {
  const { foodCount, food, reachable, pace } = levelOf(world, draft);
  if (foodCount < FOOD_FOR_BONUS) return;
  if (!BONUS_TENTHS.some((tenths) => draft.foodLeft === Math.floor((foodCount * tenths) / 10))) return;
  // Where food lay is never inside a pen.
  const spots = reachable.slice(0, BONUS_RANGE).filter((tile) => hasBit(food, tile));
  const tile = pick(draft, spots);
  if (tile !== undefined)
    draft.bonus = { kind: pace.bonus, tile, ticksLeft: BONUS_SECONDS * world.ticksPerSecond };
}

function lightLantern(world: ChaseWorld, draft: Draft): void {
  draft.lanternTicks = levelOf(world, draft).pace.lanternSeconds * world.ticksPerSecond;
  draft.streak = 0;
  for (const ghost of draft.ghosts) {
    if (ghost.mood !== "roaming") continue;
    ghost.behaviour = "fleeing";
    ghost.turnsBack = true;
  }
}

/** The mouse takes whatever lies on its tile. */
export function eat(world: ChaseWorld, draft: Draft, mouse: Writable<Mouse>): void {
  const { seat } = mouse;
  const tile = nearestTile(levelOf(world, draft), mouse);
  const player = playerOf(draft, seat);
  if (draft.bonus?.tile === tile) {
    player.score += BONUS_POINTS[draft.bonus.kind];
    announce(draft, "bonus", { seat, tile }, BONUS_POINTS[draft.bonus.kind]);
    draft.bonus = null;
  }
  if (hasBit(draft.food, tile)) {
    draft.food = withBit(draft.food, tile, false);
    draft.foodLeft--;
    player.score += FOOD_POINTS;
    offerBonus(world, draft);
    if (draft.foodLeft === 0) announce(draft, "cleared", { seat, tile });
  }
  if (hasBit(draft.lanterns, tile)) {
    draft.lanterns = withBit(draft.lanterns, tile, false);
    player.score += LANTERN_POINTS;
    // The shield would only keep it from the ghosts.
    mouse.shieldTicks = 0;
    lightLantern(world, draft);
    announce(draft, "lantern", { seat, tile }, LANTERN_POINTS);
  }
}

export function ageBonus(draft: Draft): void {
  const { bonus } = draft;
  if (bonus !== null) draft.bonus = bonus.ticksLeft > 1 ? { ...bonus, ticksLeft: bonus.ticksLeft - 1 } : null;
}
