import { type MazeState, TICKS_PER_SECOND } from "../rules/rules.ts";

/** How long the camera stays for a knight's cheer. */
const LINGER_TICKS = 4 * TICKS_PER_SECOND;

export interface Following {
  readonly seat: number;
  readonly sinceTick: number;
}

export function isRunning(state: MazeState, seat: number | null): boolean {
  return seat !== null && state.knights[seat]?.arrivalTick === null;
}

export function followNeighbour(following: Following, state: MazeState, step: 1 | -1): Following {
  const count = state.knights.length;
  return { seat: (following.seat + step + count) % count, sinceTick: state.tick };
}

/** Moves on from a knight that arrived while it was watched, to a person still running, or else a computer. */
export function followAction(following: Following, state: MazeState): Following {
  const arrivalTick = state.knights[following.seat]?.arrivalTick ?? null;
  if (arrivalTick === null || arrivalTick < following.sinceTick) return following;
  if (state.tick < arrivalTick + LINGER_TICKS || state.endTick < state.tick + LINGER_TICKS) return following;
  const running = [...state.knights.keys()].filter((seat) => isRunning(state, seat));
  const seat = running.find((other) => !state.knights[other]?.computer) ?? running[0];
  return seat === undefined ? following : { seat, sinceTick: state.tick };
}
