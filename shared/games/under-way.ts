// When a match has really begun. Before that, giving it up earns nobody a record, and stopping it costs nothing.
import type { Move, RealtimeRules, Rivalry } from "./contract.ts";

const OPENING_SECONDS = 10;
const OPENING_MOVES = 2;

export function isPastOpening({ countdownTicks, ticksPerSecond }: RealtimeRules, tick: number): boolean {
  return tick >= countdownTicks + OPENING_SECONDS * ticksPerSecond;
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
