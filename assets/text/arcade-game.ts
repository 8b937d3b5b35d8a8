import { hasOutlasted } from "../../games/arcade/manifest.ts";
import { type Budget, shareOfBudget } from "../../games/arcade/rules/budget.ts";
import { TITLES } from "../../games/arcade/rules/maps/titles.ts";
import type { MatchResult, Standing } from "../../shared/games/contract.ts";
import { arcadeFileText } from "./arcade-file.ts";
import { count } from "./chase-game.ts";
import type { GameText } from "./game-text.ts";
import type { Title } from "./kit/bills.ts";

/** Why a map was stopped. `runs` is the number of racers who shared the budget. */
export function overBudgetText(limit: keyof Budget, runs = 1): string {
  const share = shareOfBudget(runs);
  const each = runs > 1 ? ` for each of ${runs} racers` : "";
  return limit === "actors"
    ? `The map went over its budget of ${count(share.actors, "live actor")}${each}`
    : `The map went over its budget of ${count(share.operations, "operation")} a frame${each}`;
}

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

/** How a map is announced. The built-in ones are written in English. */
export const billOf = (map: Title): Title => map;

export const arcadeGameText = {
  name: "Arcade",
  tagline: "Race your friends in a pocket-sized game, or build your own in the Workshop.",
  options: { map: { label: "Game", choices: Object.fromEntries(choices) } },
  headline({ outcome, facts: { cause, score, runs } = {} }: MatchResult): string | null {
    if (cause === "actors" || cause === "operations") return overBudgetText(cause, Number(runs));
    if (outcome === "ranked") return null;
    const points = count(score, "point");
    if (outcome === "won") return `Victory, with ${points}!`;
    if (cause === "lives") return `Out of lives, with ${points}`;
    return cause === "rule" ? `Game over, with ${points}` : `Time is up, with ${points}`;
  },
  standing(standing: Standing, result: MatchResult): string {
    const { score = 0, timeMs } = standing;
    if (hasOutlasted(standing, result)) return `${count(score, "point")}, lasted longer`;
    return `${count(score, "point")}${timeMs === null ? "" : `, won in ${(timeMs / 1000).toFixed(2)} s`}`;
  },
  file: arcadeFileText,
} satisfies GameText;
