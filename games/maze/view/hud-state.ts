import {
  COUNTDOWN_TICKS,
  CURTAIN_TICKS,
  elapsedMs,
  type MazeState,
  TICKS_PER_SECOND,
  TIME_LIMIT_TICKS,
} from "../rules/rules.ts";
import { arrivalOrder } from "./figures.ts";
import { isRunning } from "./following.ts";

const GO_TICKS = 0.7 * TICKS_PER_SECOND;
const HINT_TICKS = COUNTDOWN_TICKS + 3 * TICKS_PER_SECOND;
const NEWS_TICKS = 4 * TICKS_PER_SECOND;
const LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND;

/** Everything that the HUD shows. It changes about once a second. */
export interface HudState {
  readonly count: number | null;
  readonly seconds: number;
  readonly closingSeconds: number | null;
  readonly arrivals: number;
  /** A recent arrival, the player's own before any other. */
  readonly news: { readonly seat: number; readonly place: number } | null;
  readonly showsHint: boolean;
  /** The seat on camera, for someone with no knight left to steer. */
  readonly watching: number | null;
}

export interface Viewpoint {
  readonly seat: number | null;
  readonly followed: number;
  /** The predicted tick, so that "Go" shows when the player's keys start to work. */
  readonly tick: number;
  readonly openedTick: number;
}

function newsOf(state: MazeState, order: readonly number[], own: number | null): HudState["news"] {
  const tick = (seat: number): number => state.knights[seat]?.arrivalTick ?? 0;
  const recent = order.filter((seat) => state.tick - tick(seat) < NEWS_TICKS);
  const seat = recent.find((other) => other === own) ?? recent.at(-1);
  if (seat === undefined) return null;
  return { seat, place: 1 + order.filter((other) => tick(other) < tick(seat)).length };
}

export function hudState(state: MazeState, { seat, followed, tick, openedTick }: Viewpoint): HudState {
  const order = arrivalOrder(state);
  const ticksLeft = state.endTick - state.tick;
  const isAllIn = order.length === state.knights.length;
  const isClosing = !isAllIn && (state.endTick < TIME_LIMIT_TICKS || ticksLeft <= LAST_MINUTE_TICKS);
  const lastTick = isAllIn ? state.endTick - CURTAIN_TICKS : state.endTick;
  const clockTick =
    (seat === null ? null : state.knights[seat]?.arrivalTick) ?? Math.min(state.tick, lastTick);
  const secondsToGo = Math.max(0, Math.ceil((COUNTDOWN_TICKS - tick) / TICKS_PER_SECOND));
  const news = newsOf(state, order, seat);
  const isOwnMoment = isRunning(state, seat) || (followed === seat && news?.seat === seat);
  return {
    count: tick < COUNTDOWN_TICKS + GO_TICKS ? secondsToGo : null,
    seconds: Math.floor(elapsedMs(clockTick) / 1000),
    closingSeconds: isClosing && ticksLeft > 0 ? Math.ceil(ticksLeft / TICKS_PER_SECOND) : null,
    arrivals: order.length,
    news,
    showsHint: isRunning(state, seat) && state.tick < openedTick + HINT_TICKS,
    watching: isOwnMoment || ticksLeft <= 0 || isAllIn ? null : followed,
  };
}
