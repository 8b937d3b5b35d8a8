import type { MatchResult } from "moulin/game";
import type { GameText } from "moulin/game/text";
import { count } from "moulin/game/text/en";
import { EXAMPLE_LEVEL } from "../example.ts";

export const gameText = {
  name: "Haunted Granary",
  tagline: "Eat all the grain, and keep clear of the flour-sack spooks.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        arcade: { name: "Co-op", hint: "Up to four mice clear the granary together." },
        versus: { name: "Versus", hint: "Take turns as the mouse, while the others steer the spooks." },
        puzzle: { name: "Puzzle", hint: "For one. The spooks move when you do, and you can undo." },
      },
    },
    ghosts: {
      label: "Spooks",
      choices: {
        cunning: {
          name: "Cunning",
          hint: "Four personalities: one hunts, one ambushes, one flanks, one is shy.",
        },
        random: { name: "Random", hint: "They wander wherever they please." },
        aggressive: { name: "Aggressive", hint: "They take the shortest way to you, and never let up." },
        fleeing: { name: "Fleeing", hint: "They keep away, but touching one still costs a life." },
      },
    },
    partners: {
      label: "Computer mice",
      choices: {
        none: { name: "None", hint: "Only people play." },
        one: { name: "One", hint: "A partner joins, if there is a free seat." },
        fill: { name: "Fill up", hint: "They bring the team up to four." },
      },
    },
  },
  headline({ outcome, facts = {} }: MatchResult): string | null {
    if (outcome === "ranked") return null;
    if (outcome === "won")
      return `Every grain is eaten${facts.turns === undefined ? "" : `, in ${count(facts.turns, "turn")}`}!`;
    if (facts.levels === 1) return `The spooks win, with ${count(facts.foodLeft, "grain")} left`;
    return `The spooks win on level ${facts.level} of ${facts.levels}`;
  },
  standing: ({ score = 0 }) => count(score, "point"),
  file: {
    noun: "level",
    isGrid: true,
    help: "Draw it in text, one line for each row: # wall, o grain, + lantern, P your start, F spook. A .lay file works too.",
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, with ${count(food, "grain")}, ${count(powerUps, "lantern")} and ${count(ghosts, "spook")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Level ${level} of ${levels}, `}${count(score, "point")} after ${count(turns, "turn")}`,
} satisfies GameText;
