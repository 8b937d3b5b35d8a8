// When a match has really begun. Before that, giving it up earns nobody a record, and stopping it costs nothing.
import type { Move, RealtimeRules, Rivalry } from "./contract.ts";

export const OPENING_MS = 10_000;
const OPENING_MOVES = 2;

/** How long after the end of the countdown this tick is. */
export function timeAtTick(
  { countdownTicks, ticksPerSecond }: Pick<RealtimeRules, "countdownTicks" | "ticksPerSecond">,
  tick: number,
): number {
  return ((tick - countdownTicks) * 1000) / ticksPerSecond;
}

/** Whether each seat has made its opening moves, and a person's seat without a computer standing in. */
export function haveAllOpened(
  { resignMove, timeoutMove, standInMove }: Rivalry<unknown, unknown>,
  seats: number,
  moves: readonly Move[],
): boolean {
  const isGivingUp = ([, move]: Move): boolean => [resignMove, timeoutMove, standInMove].includes(move);
  return Array.from({ length: seats }, (_, seat) =>
    moves.filter(([mover]) => mover === seat).slice(0, OPENING_MOVES),
  ).every((opening) => opening.length === OPENING_MOVES && !opening.some(isGivingUp));
}
