import { Direction, type MatchSetup } from "moulin/game";
import type { Behaviour } from "./behaviours.ts";
import { createGhost } from "./ghosts.ts";
import { isReachable, type Level } from "./level.ts";
import type { ChaseState, Draft, Ghost, Mouse } from "./state.ts";
import { personalityOf } from "./targets.ts";
import { type ChaseWorld, levelOf } from "./world.ts";

/** In real time, no ghost stirs sooner than this after the mice may run. */
const HEAD_START_SECONDS = 2;
/** On a crowded level, the ghosts after this many wake together. */
const STAGGERED_GHOSTS = 4;

export function createMouse(seat: number, tile: number): Mouse {
  return { tile, facing: Direction.down, progress: 0, seat, caught: false, downTicks: 0, shieldTicks: 0 };
}

/** A ghost that somebody steers needs a start that leads to the mouse. The furthest tiles make up any lack. */
function versusHomes(level: Level, steered: number): number[] {
  const homes = level.ghostStarts.filter((tile) => isReachable(level, tile));
  const furthest = level.reachable.slice(1).slice(-steered).reverse();
  const spare = furthest.filter((tile) => !homes.includes(tile));
  // On a level of a few tiles, some must share.
  for (let index = 0; homes.length < steered; index++)
    homes.push(spare[index] ?? (furthest[index % furthest.length] as number));
  return homes;
}

function createGhosts(world: ChaseWorld, state: ChaseState): Ghost[] {
  const level = levelOf(world, state);
  const seats = state.players.length;
  const steered = world.mode === "versus" ? seats - 1 : 0;
  const homes = world.mode === "versus" ? versusHomes(level, steered) : level.ghostStarts;
  return homes.map((home, index) => {
    const queue = Math.min(Math.max(0, steered > 0 ? index - steered + 1 : index), STAGGERED_GHOSTS);
    const restSeconds = world.mode === "puzzle" ? 0 : HEAD_START_SECONDS + queue * level.pace.wakeSeconds;
    const seat = index < steered ? (state.round + 1 + index) % seats : null;
    const chosen: Behaviour = world.ghosts === "cunning" ? personalityOf(index) : world.ghosts;
    return createGhost(home, seat === null ? chosen : "aggressive", seat, restSeconds * world.ticksPerSecond);
  });
}

function createMice(world: ChaseWorld, state: ChaseState): Mouse[] {
  const { start, reachable, ghostStarts } = levelOf(world, state);
  if (world.mode === "versus") return [createMouse(state.round, start)];
  const nearby = reachable.slice(0, state.players.length + ghostStarts.length);
  const spots = nearby.filter((tile) => !ghostStarts.includes(tile));
  return state.players.map(({ lives }, seat) => ({
    ...createMouse(seat, spots[seat] ?? start),
    caught: lives === 0,
  }));
}

/** Puts everybody back at their start, and leaves the food as it is. */
export function lineUp(world: ChaseWorld, draft: Draft): void {
  draft.mice = createMice(world, draft);
  draft.ghosts = createGhosts(world, draft);
  draft.waveTicks = 0;
  draft.lanternTicks = 0;
  draft.streak = 0;
  draft.bonus = null;
  for (const player of draft.players) player.wanted = player.held;
}

/** Sets a level to its first state. */
export function openLevel(world: ChaseWorld, draft: Draft, levelIndex: number): void {
  draft.levelIndex = levelIndex;
  const level = levelOf(world, draft);
  draft.food = level.food;
  draft.lanterns = level.lanterns;
  draft.foodLeft = level.foodCount;
  draft.seed = (world.seed + levelIndex) | 0;
  lineUp(world, draft);
}

export function firstDraft(world: ChaseWorld, { computers }: MatchSetup, lives: number): Draft {
  const draft: Draft = {
    tick: 0,
    phase: "playing",
    phaseTicks: 0,
    outcome: null,
    levelIndex: 0,
    round: 0,
    ticksLeft: 0,
    waveTicks: 0,
    food: [],
    lanterns: [],
    foodLeft: 0,
    lanternTicks: 0,
    streak: 0,
    bonus: null,
    players: computers.map((computer) => ({
      score: 0,
      lives,
      wanted: Direction.none,
      held: Direction.none,
      computer,
      movedByComputer: computer,
    })),
    mice: [],
    ghosts: [],
    happenings: [],
    bankedScore: 0,
    seed: 0,
  };
  openLevel(world, draft, 0);
  return draft;
}
