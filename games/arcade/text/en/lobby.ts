import type { MatchResult, Standing } from "moulin/game";
import type { GameText } from "moulin/game/text";
import { count } from "moulin/game/text/en";
import { hasOutlasted } from "../../manifest.ts";
import { TITLES } from "../../rules/maps/titles.ts";
import { exampleMap } from "../example.ts";
import { overBudgetText } from "./maps.ts";

const choices = Object.entries(TITLES).map(([id, { name, goal }]) => [id, { name, hint: goal }] as const);

export const gameText = {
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
  file: {
    noun: "map",
    help: "Paste or upload a map’s JSON file. To make a game of your own, use the Workshop.",
    example: exampleMap("Apple Picker"),
    describe: ({ name, roles }) =>
      `${name}, ${Number(roles) > 1 ? `for a team of up to ${roles}` : "to play alone or as a race"}`,
  },
} satisfies GameText;
