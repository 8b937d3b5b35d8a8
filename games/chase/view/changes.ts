import type { ChaseState, Happening } from "../rules/state.ts";

export interface News {
  readonly happenings: readonly Happening[];
  /** The seat's mouse, or for a seat with none any mouse, has eaten a grain. */
  readonly hasNibbled: boolean;
}

/** What has happened between two confirmed states. An undo brings no news. */
export function newsBetween(before: ChaseState, after: ChaseState, seat: number | null): News {
  if (after.tick <= before.tick) return { happenings: [], hasNibbled: false };
  const own = after.mice.find((mouse) => mouse.seat === seat)?.seat;
  const hasScored = own === undefined || after.players[own]?.score !== before.players[own]?.score;
  return {
    happenings: after.happenings.filter(({ tick }) => tick > before.tick),
    hasNibbled: after.foodLeft < before.foodLeft && hasScored,
  };
}
