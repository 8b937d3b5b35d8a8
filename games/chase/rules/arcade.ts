import { TICKS_PER_SECOND } from "./pace.ts";
import { realtimeRules, showBanner } from "./realtime.ts";
import { finish } from "./result.ts";
import { lineUp, openLevel } from "./setup.ts";
import { announce, type ChaseState, type Draft, playerOf } from "./state.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

const EXTRA_LIFE_POINTS = 10_000;
const HUNGER_TICKS = 90 * TICKS_PER_SECOND;
/** Time to walk to the furthest tile and back, for each step that it lies from the start. */
const TICKS_PER_STEP = 8;

/** How long the mice may go without a grain. It ends a match that nobody is playing. */
function timeLimit(world: ChaseWorld, state: ChaseState): number {
  const { reachable, stepsFromStart } = levelOf(world, state);
  return HUNGER_TICKS + TICKS_PER_STEP * (stepsFromStart[reachable.at(-1) ?? 0] ?? 0);
}

function awardLives(draft: Draft, before: ChaseState): void {
  const earned = (score = 0): number => Math.floor(score / EXTRA_LIFE_POINTS);
  for (const mouse of draft.mice) {
    const player = playerOf(draft, mouse.seat);
    if (earned(player.score) === earned(before.players[mouse.seat]?.score)) continue;
    player.lives++;
    announce(draft, "extraLife", mouse);
  }
}

/** No person sits out while a friend has a life to spare. */
function shareLives(draft: Draft): void {
  for (const player of draft.players) {
    if (player.lives > 0 || player.computer) continue;
    const richest = draft.players.reduce((best, other) => (other.lives > best.lives ? other : best));
    if (richest.lives < 2) return;
    richest.lives--;
    player.lives++;
  }
}

/** Once the people are out, nobody wants to watch computers play on. */
function isLost({ players }: ChaseState): boolean {
  const people = players.filter((player) => !player.computer);
  return (people.length > 0 ? people : players).every((player) => player.lives === 0);
}

function judge(world: ChaseWorld, draft: Draft, before: ChaseState): void {
  awardLives(draft, before);
  shareLives(draft);
  if (draft.foodLeft < before.foodLeft) draft.ticksLeft = timeLimit(world, draft);
  if (draft.foodLeft === 0) showBanner(draft, "cleared");
  else if (isLost(draft) || draft.mice.every((mouse) => mouse.caught)) showBanner(draft, "caught");
  else if (draft.ticksLeft === 0) showBanner(draft, "timeUp");
}

function carryOn(world: ChaseWorld, draft: Draft): void {
  if (draft.phase === "caught" && !isLost(draft)) lineUp(world, draft);
  else if (draft.phase !== "cleared") finish(draft, "lost");
  else if (draft.levelIndex === world.levels.length - 1) finish(draft, "won");
  else {
    for (const player of draft.players) player.lives = Math.max(player.lives, 1);
    openLevel(world, draft, draft.levelIndex + 1);
  }
}

export const arcadeRules = realtimeRules({ lives: 3, timeLimit, judge, carryOn });
