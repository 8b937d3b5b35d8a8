// A match: one run that a team shares, or a run for each racer.
import type { GameEvent, MatchSetup } from "moulin/game";
import { type HeldKeys, RELEASE_ALL, strikeKeys } from "./keys.ts";
import { advanceRun, lastFrameOf, type Press, startRun } from "./run.ts";
import { FRAME_MS, type Run } from "./state.ts";
import type { ArcadeWorld } from "./world.ts";

const ticksIn = (seconds: number): number => Math.round((seconds * 1000) / FRAME_MS);

export const TICKS_PER_SECOND = 1000 / FRAME_MS;
/** Frame 0 shows during the countdown. After it, a live run's frame is the tick less this. */
export const COUNTDOWN_TICKS = ticksIn(3);
/** The longest that a match lasts, unless its map has a time limit. */
export const MATCH_TICKS = ticksIn(15 * 60);
/** What the other racers have left once one has won, and once one has lost a map with no time limit. */
export const CLOSING_TICKS = { won: ticksIn(15), lost: ticksIn(45) } as const;
/** A moment to see the ending before the results cover it. */
const CURTAIN_TICKS = ticksIn(1.5);

export interface ArcadeState {
  readonly tick: number;
  /** The tick at which every run is over. Racers who finish bring it forward. */
  readonly endTick: number;
  /** The world's `seats` say whose each is. */
  readonly runs: readonly Run[];
  /** By seat. */
  readonly held: readonly HeldKeys[];
}

export const isMatchOver = ({ tick, endTick }: ArcadeState): boolean => tick >= endTick + CURTAIN_TICKS;

/** The ticks that the remaining racers have, or null while no closing countdown runs. */
export function closingTicks({ tick, endTick }: ArcadeState): number | null {
  return tick < endTick && endTick - tick <= CLOSING_TICKS.lost ? endTick - tick : null;
}

function close(state: ArcadeState): ArcadeState {
  const ending = { outcome: "lost", cause: "closed" } as const;
  const runs = state.runs.map((run) => (run.ending === null ? { ...run, ending } : run));
  return { ...state, endTick: state.tick, runs };
}

export const endedNow = (state: ArcadeState): ArcadeState => ({
  ...close(state),
  tick: state.tick + CURTAIN_TICKS,
});

function settle({ map }: ArcadeWorld, state: ArcadeState): ArcadeState {
  const { tick, runs } = state;
  const endings = runs.flatMap(({ ending }) => ending ?? []);
  if (endings.length === runs.length || tick >= state.endTick) return close(state);
  // A map's own limit already bounds the wait, and may have to be outlasted to win.
  const deadlines = endings
    .filter(({ outcome }) => outcome === "won" || map.time_limit === undefined)
    .map(({ outcome }) => tick + CLOSING_TICKS[outcome]);
  return { ...state, endTick: Math.min(state.endTick, ...deadlines) };
}

export function createState(world: ArcadeWorld, { seed }: Pick<MatchSetup, "seed">): ArcadeState {
  const run = advanceRun(world, startRun(world, seed), [], world.budget);
  const runs = world.mode === "race" ? world.seats.map(() => run) : [run];
  const endTick = COUNTDOWN_TICKS + MATCH_TICKS + (lastFrameOf(world.map) ?? 0);
  return { tick: 0, endTick, runs, held: world.seats.map(() => []) };
}

/** No computer plays here, so a seat that changes hands only has its keys let go. */
function inputsOf(events: readonly GameEvent[], seat: number): number[] {
  return events
    .filter((event) => event.seat === seat)
    .map((event) => (event.kind === "input" ? event.input : RELEASE_ALL));
}

export function step(world: ArcadeWorld, state: ArcadeState, events: readonly GameEvent[]): ArcadeState {
  if (isMatchOver(state)) return state;
  const tick = state.tick + 1;
  if (tick > state.endTick) return { ...state, tick };
  const presses = state.runs.map((): Press[] => []);
  const held = world.seats.map(({ run, roles }, seat) => {
    const strokes = strikeKeys(world, state.held[seat] ?? [], inputsOf(events, seat), roles);
    presses[run]?.push(...strokes.fired.map((key) => ({ key, roles })));
    return strokes.held;
  });
  if (tick <= COUNTDOWN_TICKS) return { ...state, tick, held };
  const runs = state.runs.map((run, index) => advanceRun(world, run, presses[index], world.budget));
  return settle(world, { ...state, tick, runs, held });
}
