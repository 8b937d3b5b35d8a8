import { type Budget, shareOfBudget } from "./budget.ts";
import type { ArcadeMap } from "./map.ts";
import { type Plan, planOf } from "./plan.ts";

export const MAX_PLAYERS = 8;

export interface ArcadeSeat {
  /** An index into the state's runs. */
  readonly run: number;
  /** The actor types that this seat's keys steer. */
  readonly roles: readonly number[];
}

export interface ArcadeWorld extends Plan {
  /** `solo` and `team` have one run. A `race` has one for each seat. */
  readonly mode: "solo" | "team" | "race";
  readonly seats: readonly ArcadeSeat[];
  /** Of each run. */
  readonly budget: Budget;
}

/** A team has a seat for each role. */
export const seatsFor = (roles: number): number => (roles > 1 ? Math.min(roles, MAX_PLAYERS) : MAX_PLAYERS);

export function worldOf(map: ArcadeMap, players: number): ArcadeWorld {
  const plan = planOf(map);
  const mode = players === 1 ? "solo" : plan.roles.length > 1 ? "team" : "race";
  const seats = Array.from({ length: players }, (_, seat) =>
    mode === "race"
      ? { run: seat, roles: plan.roles }
      : { run: 0, roles: plan.roles.filter((_type, role) => role % players === seat) },
  );
  return { ...plan, mode, seats, budget: shareOfBudget(mode === "race" ? players : 1) };
}
