import { Direction, type GameEvent, type MatchResult, type MatchSetup } from "moulin/game";
import {
  BOOTED_TICKS_PER_STEP,
  dropPortcullis,
  type Effect,
  effectsOn,
  isBarred,
  isRemembered,
  pickUp,
  type Use,
} from "./effects.ts";
import { PING_INPUT, readSteering } from "./input.ts";
import { createKnight, type Going, type Knight, steer, TICKS_PER_STEP, walk } from "./knight.ts";
import { Terrain, terrainAt, tileIndex } from "./terrain.ts";
import type { MazeWorld } from "./world.ts";

export const TICKS_PER_SECOND = 20;
export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
const PING_COOLDOWN_TICKS = TICKS_PER_SECOND;
export const TIME_LIMIT_TICKS = COUNTDOWN_TICKS + 15 * 60 * TICKS_PER_SECOND;
/** A moment to see the last arrival before the results cover it. */
export const CURTAIN_TICKS = 1.5 * TICKS_PER_SECOND;

export interface MazeState {
  readonly tick: number;
  /** The tick at which the match ends. Arrivals bring it forward from the time limit. */
  readonly endTick: number;
  /** By seat. */
  readonly knights: readonly Knight[];
  /** Only in a maze with pickups. */
  readonly effects?: readonly Effect[];
}

export function createState(world: MazeWorld, setup: MatchSetup): MazeState {
  return {
    tick: 0,
    endTick: TIME_LIMIT_TICKS,
    knights: setup.computers.map((computer) => createKnight(world, computer)),
    ...(world.pickups.length > 0 && { effects: [] }),
  };
}

/** The time on the clock, which starts after the countdown. */
export function elapsedMs(tick: number): number {
  return (Math.max(0, tick - COUNTDOWN_TICKS) * 1000) / TICKS_PER_SECOND;
}

function applyEvent(knight: Knight, event: GameEvent, tick: number): Knight {
  if (event.kind === "driver") return { ...steer(knight, readSteering(0)), computer: event.computer };
  if (event.input !== PING_INPUT) return steer(knight, readSteering(event.input));
  if (knight.ping !== null && tick - knight.ping.tick < PING_COOLDOWN_TICKS) return knight;
  return { ...knight, ping: { x: knight.x, y: knight.y, tick } };
}

function isDrop(knight: Knight, event: GameEvent): boolean {
  const mayDrop = knight.kit?.hasPortcullis === true && knight.arrivalTick === null;
  return mayDrop && event.kind === "input" && event.input === PING_INPUT;
}

function goingUnder(felt: readonly Effect[]): Going {
  return {
    pace: felt.some(({ kind }) => kind === "boots") ? BOOTED_TICKS_PER_STEP : TICKS_PER_STEP,
    isBarred: (tile) => isBarred(felt, tile),
  };
}

const PLAIN_GOING = goingUnder([]);

function advance(world: MazeWorld, knight: Knight, going: Going, tick: number): Knight {
  if (knight.arrivalTick !== null) return knight;
  if (tick <= COUNTDOWN_TICKS)
    return knight.tapped === Direction.none ? knight : { ...knight, tapped: Direction.none };
  const walked = walk(world, knight, going);
  const arrives = walked.stepTicks === 0 && terrainAt(world, walked) === Terrain.gate;
  return arrives ? { ...walked, arrivalTick: tick } : walked;
}

const hasArrived = (knight: Knight): boolean => knight.arrivalTick !== null;

function ticksToEnd(world: MazeWorld, knights: readonly Knight[]): number {
  if (knights.every(hasArrived)) return CURTAIN_TICKS;
  if (world.mode === "together" || !knights.some(hasArrived)) return TIME_LIMIT_TICKS;
  // Once the people are in, nobody wants to watch computers look for the way.
  const people = knights.filter((knight) => !knight.computer);
  if (people.length > 0 && people.every(hasArrived)) return 2 * CURTAIN_TICKS;
  return world.closingSeconds * TICKS_PER_SECOND;
}

export function step(world: MazeWorld, state: MazeState, events: readonly GameEvent[]): MazeState {
  if (state.tick >= state.endTick) return state;
  const tick = state.tick + 1;
  const steered = [...state.knights];
  const effects = state.effects?.filter((effect) => isRemembered(effect, tick)) ?? [];
  const use = ([knight, effect]: Use): Knight => {
    if (effect !== undefined) effects.push(effect);
    return knight;
  };
  for (const event of events) {
    const { seat } = event;
    const knight = steered[seat];
    if (knight === undefined) continue;
    steered[seat] = isDrop(knight, event)
      ? use(dropPortcullis(world, effects, knight, { seat, tick }))
      : applyEvent(knight, event, tick);
  }
  const knights = steered.map((knight, seat) => {
    if (knight.kit === undefined) return advance(world, knight, PLAIN_GOING, tick);
    const going = goingUnder(effectsOn(world, effects, seat, tick));
    return use(pickUp(world, advance(world, knight, going, tick), seat, tick));
  });
  const endTick = Math.min(state.endTick, tick + ticksToEnd(world, knights));
  return state.effects ? { tick, knights, endTick, effects } : { tick, knights, endTick };
}

export function result(world: MazeWorld, state: MazeState): MatchResult | null {
  if (state.tick < state.endTick) return null;
  // Lower is better: arrivals by their tick, then the others by the way they had left to go.
  const merit = (knight: Knight): number =>
    knight.arrivalTick ?? TIME_LIMIT_TICKS + 1 + (world.stepsToGate[tileIndex(world, knight)] ?? 0);
  const merits = state.knights.map(merit);
  const standings = state.knights
    .map((knight, seat) => ({
      seat,
      rank: 1 + merits.filter((other) => other < merit(knight)).length,
      timeMs: knight.arrivalTick === null ? null : elapsedMs(knight.arrivalTick),
      byComputer: knight.movedByComputer,
    }))
    .sort((a, b) => a.rank - b.rank);
  const allArrived = state.knights.every(hasArrived);
  return {
    outcome: world.mode === "race" ? "ranked" : allArrived ? "won" : "lost",
    durationMs: elapsedMs(allArrived ? Math.max(...merits) : state.tick),
    standings,
    ...(!state.knights.some(hasArrived) && { hasNoWinner: true }),
  };
}
