// What Co-op and Versus share: inputs, banners, and a tick of play.
import {
  DIRECTIONS,
  Direction,
  type GameEvent,
  hasBit,
  type MatchSetup,
  type RealtimeRules,
} from "moulin/game";
import { createComputer } from "./computer.ts";
import { settleContacts } from "./contact.ts";
import { ageBonus, eat } from "./food.ts";
import { moveGhost, solidGhosts } from "./ghosts.ts";
import type { Level } from "./level.ts";
import { TICKS_PER_SECOND } from "./pace.ts";
import { COUNTDOWN_TICKS, result } from "./result.ts";
import { createMouse, firstDraft } from "./setup.ts";
import { type ChaseState, type Draft, draftNext, type Ghost, type Mouse, playerOf } from "./state.ts";
import { gapBetween, nearestTile, standingAt, steer, TILE, type Walker, type Writable } from "./walker.ts";
import { advanceWaves, rushOf } from "./waves.ts";
import { type ChaseWorld, createWorld, levelOf } from "./world.ts";

/** How long each banner lasts. The match's first `ready` lasts `COUNTDOWN_TICKS`. */
const BANNER_TICKS = {
  ready: 2.5 * TICKS_PER_SECOND,
  caught: 1.5 * TICKS_PER_SECOND,
  cleared: 2 * TICKS_PER_SECOND,
  timeUp: 2 * TICKS_PER_SECOND,
};
const SHIELD_TICKS = 2.5 * TICKS_PER_SECOND;
const RUSH_SPEED = 5;
/** A mouse comes back this many tiles from every ghost: the first of these that the level has room for. */
const ELBOW_ROOM = [6, 2];

/** What sets one real-time mode apart. */
export interface RealtimeMode {
  readonly lives: number;
  /** What `ticksLeft` starts from. */
  timeLimit(world: ChaseWorld, state: ChaseState): number;
  /** Follows each tick of play. */
  judge(world: ChaseWorld, draft: Draft, before: ChaseState): void;
  /** Follows `caught`, `cleared` and `timeUp`. It lines everybody up again, or finishes the match. */
  carryOn(world: ChaseWorld, draft: Draft): void;
}

export function showBanner(draft: Draft, phase: keyof typeof BANNER_TICKS): void {
  draft.phase = phase;
  draft.phaseTicks = BANNER_TICKS[phase];
}

function applyEvent(draft: Draft, event: GameEvent): void {
  const player = draft.players[event.seat];
  if (player === undefined) return;
  if (event.kind === "driver") {
    player.computer = event.computer;
    player.held = Direction.none;
    return;
  }
  const direction = DIRECTIONS[event.input - 1] ?? Direction.none;
  if (!player.computer) player.held = direction;
  if (direction !== Direction.none) player.wanted = direction;
}

function clearTile(level: Level, ghosts: readonly Walker[]): number | undefined {
  for (const room of ELBOW_ROOM) {
    const tile = level.reachable.find((spot) =>
      ghosts.every((ghost) => gapBetween(level, ghost, standingAt(spot)) >= room * TILE),
    );
    if (tile !== undefined) return tile;
  }
  return undefined;
}

function comeBack(world: ChaseWorld, draft: Draft, mouse: Writable<Mouse>): void {
  const level = levelOf(world, draft);
  let tile = clearTile(level, solidGhosts(draft));
  // With no friend to draw the ghosts away, the mouse could lie under one for the rest of the round.
  if (tile === undefined && world.mode === "versus") {
    for (const ghost of draft.ghosts) Object.assign(ghost, standingAt(ghost.home));
    tile = level.start;
  }
  if (tile === undefined) return;
  Object.assign(mouse, createMouse(mouse.seat, tile), { shieldTicks: SHIELD_TICKS });
  const player = playerOf(draft, mouse.seat);
  player.wanted = player.held;
}

function moveMouse(world: ChaseWorld, draft: Draft, mouse: Writable<Mouse>): void {
  const { wanted, lives } = playerOf(draft, mouse.seat);
  if (mouse.caught) {
    if (mouse.downTicks > 0) mouse.downTicks--;
    else if (lives > 0) comeBack(world, draft, mouse);
    return;
  }
  const level = levelOf(world, draft);
  if (mouse.shieldTicks > 0) mouse.shieldTicks--;
  const speed = draft.lanternTicks > 0 ? level.pace.mouseWithLantern : level.pace.mouse;
  steer(level, mouse, speed, wanted, mouse.shieldTicks > 0 ? solidGhosts(draft) : []);
  eat(world, draft, mouse);
}

function speedOf(world: ChaseWorld, state: ChaseState, ghost: Ghost): number {
  const level = levelOf(world, state);
  if (hasBit(level.tunnels, nearestTile(level, ghost))) return level.pace.ghostInTunnel;
  if (state.lanternTicks > 0) return level.pace.frightenedGhost;
  return level.pace.ghost + RUSH_SPEED * rushOf(world, state, ghost);
}

function playTick(world: ChaseWorld, draft: Draft): void {
  draft.ticksLeft--;
  for (const player of draft.players) player.movedByComputer ||= player.computer;
  advanceWaves(world, draft);
  ageBonus(draft);
  // Who goes first takes turns, so that no seat always wins a shared grain.
  const first = draft.tick % draft.mice.length;
  for (const mouse of [...draft.mice.slice(first), ...draft.mice.slice(0, first)])
    moveMouse(world, draft, mouse);
  if (draft.foodLeft === 0) return;
  settleContacts(world, draft);
  for (const ghost of draft.ghosts) moveGhost(world, draft, ghost, speedOf(world, draft, ghost));
  settleContacts(world, draft);
}

export function realtimeRules(mode: RealtimeMode): RealtimeRules<ChaseWorld, ChaseState> {
  function getReady(world: ChaseWorld, draft: Draft): void {
    showBanner(draft, "ready");
    draft.ticksLeft = mode.timeLimit(world, draft);
  }

  function endBanner(world: ChaseWorld, draft: Draft): void {
    if (draft.phase === "ready") draft.phase = "playing";
    else {
      mode.carryOn(world, draft);
      if (draft.outcome === null) getReady(world, draft);
    }
  }

  return {
    kind: "realtime",
    ticksPerSecond: TICKS_PER_SECOND,
    countdownTicks: COUNTDOWN_TICKS,
    // An input is a `Direction`.
    inputCount: DIRECTIONS.length + 1,
    createWorld,
    createState(world: ChaseWorld, setup: MatchSetup): ChaseState {
      const draft = firstDraft(world, setup, mode.lives);
      getReady(world, draft);
      return { ...draft, phaseTicks: COUNTDOWN_TICKS };
    },
    step(world: ChaseWorld, state: ChaseState, events: readonly GameEvent[]): ChaseState {
      if (state.phase === "over") return state;
      const draft = draftNext(state, TICKS_PER_SECOND);
      for (const event of events) applyEvent(draft, event);
      if (draft.phase === "playing") {
        playTick(world, draft);
        mode.judge(world, draft, state);
      } else if (--draft.phaseTicks === 0) endBanner(world, draft);
      return draft;
    },
    result,
    resultSoFar: (world, state) =>
      result(world, { ...state, outcome: world.mode === "versus" ? "ranked" : "lost" }),
    createComputer,
  };
}
