import { Direction, type GameEvent, type MatchResult, type MatchSetup } from "moulin/game";
import { type Field, slither } from "./movement.ts";
import { isAlive, type Snake, withTurn } from "./snake.ts";
import { lineUp } from "./start.ts";
import { type SnakeWorld, TICKS_PER_SECOND } from "./world.ts";

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
export const ROUND_TICKS = 60 * TICKS_PER_SECOND;
/** The longest that a person who is out waits for other people, and for computers. */
export const WAIT_TICKS = 15 * TICKS_PER_SECOND;
export const COMPUTER_WAIT_TICKS = 2 * TICKS_PER_SECOND;
/** The standings show for this long between rounds. */
export const BREAK_TICKS = 3 * TICKS_PER_SECOND;
/** A moment to see the last crash before the results cover it. */
const CURTAIN_TICKS = 1.5 * TICKS_PER_SECOND;
/** A lone snake starves after this many steps without an apple: more than a tour of every cell takes. */
export const HUNGER_STEPS = 500;

export interface SnakeState extends Field {
  readonly tick: number;
  /** From 1. */
  readonly round: number;
  /** The tick of the round's first step. */
  readonly startTick: number;
  /** The tick at which the round ends. Crashes bring it forward, and in the classic an apple puts it back. */
  readonly endTick: number;
}

export type Ending = "crashed" | "starved" | "filled";

function startRound(world: SnakeWorld, field: Field, round: number, tick: number): SnakeState {
  const startTick = tick + COUNTDOWN_TICKS;
  const ticks = world.isClassic ? HUNGER_STEPS * world.ticksPerStep : ROUND_TICKS;
  return { ...field, tick, round, startTick, endTick: startTick + ticks };
}

export function createState(world: SnakeWorld, { computers, seed }: MatchSetup): SnakeState {
  if (world.ticksPerStep === 0) throw new Error("The setup has no speed.");
  const tallies = computers.map((computer) => ({ score: 0, eaten: 0, computer, movedByComputer: computer }));
  return startRound(world, lineUp(world, tallies, seed), 1, 0);
}

export const isRoundOver = (state: SnakeState): boolean => state.tick >= state.endTick;

function isMatchOver(world: SnakeWorld, state: SnakeState): boolean {
  return state.round === world.rounds && state.tick >= state.endTick + CURTAIN_TICKS;
}

export function endedNow({ rounds }: SnakeWorld, state: SnakeState): SnakeState {
  return { ...state, round: rounds, endTick: state.tick, tick: state.tick + CURTAIN_TICKS };
}

function applyEvent(state: SnakeState, snake: Snake, event: GameEvent): Snake {
  if (event.kind === "driver") return { ...snake, turns: [], computer: event.computer };
  if (event.input === Direction.none || !isAlive(snake) || isRoundOver(state)) return snake;
  // Someone trying out the keys during the countdown means only the last of them.
  return withTurn(state.steps === 0 ? { ...snake, turns: [] } : snake, event.input as Direction);
}

function classicEndTick(world: SnakeWorld, { snakes, apples, steps, tick, endTick }: SnakeState): number {
  if (!snakes.every(isAlive) || apples.length === 0) return tick;
  return snakes[0]?.meals.includes(steps) ? tick + HUNGER_STEPS * world.ticksPerStep : endTick;
}

function roundEndTick({ snakes, tick, endTick }: SnakeState): number {
  if (snakes.filter(isAlive).length <= 1) return tick;
  const people = snakes.filter((snake) => !snake.computer);
  if (people.every(isAlive)) return endTick;
  return Math.min(endTick, tick + (people.some(isAlive) ? WAIT_TICKS : COMPUTER_WAIT_TICKS));
}

export function step(world: SnakeWorld, state: SnakeState, events: readonly GameEvent[]): SnakeState {
  if (isMatchOver(world, state)) return state;
  const tick = state.tick + 1;
  const snakes = [...state.snakes];
  for (const event of events) {
    const snake = snakes[event.seat];
    if (snake !== undefined) snakes[event.seat] = applyEvent(state, snake, event);
  }
  if (tick >= state.endTick + BREAK_TICKS)
    return startRound(world, lineUp(world, snakes, state.seed), state.round + 1, tick);

  const steered = { ...state, tick, snakes };
  if (isRoundOver(state) || tick !== state.startTick + state.steps * world.ticksPerStep) return steered;
  const stepped = { ...steered, ...slither(world, steered) };
  return { ...stepped, endTick: world.isClassic ? classicEndTick(world, stepped) : roundEndTick(stepped) };
}

/** How the classic ended. */
export function endingOf({ snakes, apples }: SnakeState): Ending {
  if (!snakes.every(isAlive)) return "crashed";
  return apples.length === 0 ? "filled" : "starved";
}

/** From 1. Equal scores share a rank. */
export function rankOf(snakes: readonly Snake[], { score }: Snake): number {
  return 1 + snakes.filter((other) => other.score > score).length;
}

export function result(world: SnakeWorld, state: SnakeState): MatchResult | null {
  if (!isMatchOver(world, state)) return null;
  const { snakes, endTick } = state;
  const standings = snakes
    .map((snake, seat) => ({
      seat,
      rank: rankOf(snakes, snake),
      timeMs: null,
      score: snake.score,
      byComputer: snake.movedByComputer,
    }))
    .sort((a, b) => a.rank - b.rank);
  const durationMs = Math.round(((endTick - COUNTDOWN_TICKS) * 1000) / TICKS_PER_SECOND);
  if (!world.isClassic) return { outcome: "ranked", durationMs, standings };
  const facts = { ending: endingOf(state), apples: snakes[0]?.eaten ?? 0 };
  return { outcome: facts.ending === "filled" ? "won" : "lost", durationMs, standings, facts };
}
