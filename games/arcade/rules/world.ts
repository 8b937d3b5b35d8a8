import { BUDGET, type Budget, shareOfBudget } from "./budget.ts";
import type { ArcadeMap } from "./map.ts";
import { type Plan, piecesOf, planOf } from "./plan.ts";
import { startingCount } from "./spawning.ts";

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

/** A team has a seat for each piece. A race has as many as the budget has room for the starting actors. */
export function seatsFor(map: ArcadeMap): number {
  const pieces = piecesOf(map).length;
  const starters = map.actors.reduce((sum, { spawn }) => sum + startingCount(spawn), 0);
  const racers = Math.max(1, Math.floor(BUDGET.actors / starters));
  return Math.min(pieces > 1 ? pieces : racers, MAX_PLAYERS);
}

export function worldOf(map: ArcadeMap, players: number): ArcadeWorld {
  const plan = planOf(map);
  const pieces = piecesOf(map);
  const mode = players === 1 ? "solo" : pieces.length > 1 ? "team" : "race";
  const seats = Array.from({ length: players }, (_, seat) =>
    mode === "race"
      ? { run: seat, roles: plan.roles }
      : { run: 0, roles: pieces.filter((_types, piece) => piece % players === seat).flat() },
  );
  return { ...plan, mode, seats, budget: shareOfBudget(mode === "race" ? players : 1) };
}
