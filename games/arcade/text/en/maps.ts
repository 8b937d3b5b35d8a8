import { count } from "moulin/game/text/en";
import { type Budget, shareOfBudget } from "../../rules/budget.ts";
import type { Title } from "../titles.ts";

/** Why a map was stopped. `runs` is the number of racers who shared the budget. */
export function overBudgetText(limit: keyof Budget, runs = 1): string {
  const share = shareOfBudget(runs);
  const each = runs > 1 ? ` for each of ${runs} racers` : "";
  return limit === "actors"
    ? `The map went over its budget of ${count(share.actors, "live actor")}${each}`
    : `The map went over its budget of ${count(share.operations, "operation")} a frame${each}`;
}

/** How a map is announced. The built-in ones are written in English. */
export const titleOf = (map: Title): Title => map;
