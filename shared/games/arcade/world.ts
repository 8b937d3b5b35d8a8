import { type Budget, shareOfBudget } from "./budget.ts";
import type { ArcadeMap } from "./map.ts";
import { type Plan, piecesOf, planOf } from "./plan.ts";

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

/** A team has a seat for each piece. */
export const seatsFor = (pieces: number): number =>
  pieces > 1 ? Math.min(pieces, MAX_PLAYERS) : MAX_PLAYERS;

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
