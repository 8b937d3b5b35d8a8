import { COUNTDOWN_TICKS } from "../rules/result.ts";
import type { ChaseState, Phase } from "../rules/state.ts";
import { type ChaseWorld, levelOf } from "../rules/world.ts";
import type { Sight } from "./figures.ts";

/** In Co-op, the clock shows only once the mice have gone hungry for so long that this much is left. */
const HUNGER_WARNING_SECONDS = 20;

export interface SeatScore {
  readonly score: number;
  readonly lives: number;
  /** The ghost that the seat steers, or null for a mouse. */
  readonly ghost: number | null;
}

/** All that the page says. It changes far less often than the picture. */
export interface HudState {
  readonly phase: Phase;
  readonly levelIndex: number;
  readonly round: number;
  /** Of the countdown to the match's start. */
  readonly count: number | null;
  readonly secondsLeft: number | null;
  readonly foodLeft: number;
  /** In seconds, or in a puzzle in turns. */
  readonly lanternLeft: number;
  readonly seats: readonly SeatScore[];
  /** Where a banner leaves the player's piece in view. */
  readonly clearSide: "top" | "bottom";
  /** In Versus: the spook that has just caught the mouse, if nobody steers it. */
  readonly spareCatcher: number | null;
  /** In Versus: a touch is no catch for now. */
  readonly isMouseShielded: boolean;
  /** These two are for a puzzle. */
  readonly turn: number;
  readonly caughtBy: number | null;
}

function ghostOf({ ghosts }: ChaseState, seat: number): number | null {
  const index = ghosts.findIndex((ghost) => ghost.seat === seat);
  return index === -1 ? null : index;
}

export function hudState(
  world: ChaseWorld,
  { shown, confirmed, figures }: Sight,
  ownSeat: number | null,
): HudState {
  const isPuzzle = world.mode === "puzzle";
  const seconds = (ticks: number): number => Math.ceil(ticks / world.ticksPerSecond);
  // The start must be told on time. An ending must be true.
  const phase = shown.phase === "ready" || shown.phase === confirmed.phase ? shown.phase : "playing";
  const isOpening = phase === "ready" && shown.tick < COUNTDOWN_TICKS;
  const secondsLeft = seconds(confirmed.ticksLeft);
  const showsClock = world.mode === "versus" || (!isPuzzle && secondsLeft <= HUNGER_WARNING_SECONDS);
  const own = figures.find(({ seat }) => seat === (ownSeat ?? shown.round));
  const isOwnHigh = (own?.position.y ?? 0) < (levelOf(world, shown).rows - 1) / 2;
  const isVersus = world.mode === "versus";
  const spareCatch = confirmed.happenings.find(({ kind, points }) => kind === "mouseCaught" && points === 0);
  return {
    phase,
    levelIndex: shown.levelIndex,
    round: shown.round,
    count: isOpening ? seconds(shown.phaseTicks) : null,
    secondsLeft: showsClock ? secondsLeft : null,
    foodLeft: confirmed.foodLeft,
    lanternLeft: isPuzzle ? shown.lanternTicks : seconds(shown.lanternTicks),
    seats: confirmed.players.map(({ score, lives }, seat) => ({ score, lives, ghost: ghostOf(shown, seat) })),
    clearSide: phase !== "playing" && isOwnHigh ? "bottom" : "top",
    spareCatcher: isVersus ? (spareCatch?.ghost ?? null) : null,
    isMouseShielded: isVersus && shown.mice.some(({ shieldTicks }) => shieldTicks > 0),
    turn: isPuzzle ? shown.tick : 0,
    caughtBy: isPuzzle ? (shown.happenings.find(({ kind }) => kind === "mouseCaught")?.ghost ?? null) : null,
  };
}
