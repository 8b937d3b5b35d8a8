import type { LevelId } from "../../games/chase/rules/levels/granary.ts";
import type { LevelProblemCode } from "../../games/chase/rules/read.ts";
import { type Personality, personalityOf } from "../../games/chase/rules/targets.ts";
import type { Facts } from "../../shared/files/format.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { GameText, ProblemSentences } from "./game-text.ts";
import { EXAMPLE_LEVEL } from "./kit/examples.ts";

const GHOST_NAMES: Readonly<Record<Personality, string>> = {
  hunter: "Burlap",
  ambusher: "Sifter",
  flanker: "Weevil",
  shy: "Mildew",
};

const LEVEL_NAMES: Readonly<Record<LevelId, string>> = {
  "threshing-floor": "The Threshing Floor",
  "apple-loft": "The Apple Loft",
  millstones: "The Millstones",
  "cheese-cellar": "The Cheese Cellar",
  "sack-hoist": "The Sack Hoist",
  "haunted-attic": "The Haunted Attic",
};

export const ghostName = (ghostIndex: number): string => GHOST_NAMES[personalityOf(ghostIndex)];
export const levelName = (id: LevelId | null): string => (id === null ? "Your own level" : LEVEL_NAMES[id]);

export function count(amount: Facts[string] | undefined, noun: string): string {
  return `${Number(amount).toLocaleString("en")} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}

const ESIR_KEY = "# wall, o grain, + lantern, P start, F spook";
const BERKELEY_KEY = "% wall, . grain, o lantern, P start, G spook";

export const levelProblems: ProblemSentences<LevelProblemCode> = {
  empty: () => "The level is empty. Draw a maze, with one line for each row.",
  "too-wide": (columns, limit) => `The level is ${columns} columns wide, and the limit is ${limit}.`,
  "too-tall": (rows, limit) => `The level is ${rows} rows tall, and the limit is ${limit}.`,
  tab: () => "A tab has no fixed width. Use spaces instead.",
  "unknown-character": (character, format) =>
    `Unknown character ${character}. Use ${format === "ESIR" ? "# o + P F" : "% . o P G"} or a space.`,
  "play-only-character": (character) =>
    `The character ${character} only appears during play. Use P for the player's start and F for a spook's.`,
  "mixed-formats": (character, its, ours) =>
    `The character ${character} belongs to the ${its} format, but this level is in the ${ours} format. Keep to one.`,
  "capture-layout": () =>
    "This is a Berkeley capture layout, for two teams, which the Granary does not play. To make it a level, change one of its digits to P.",
  "no-start": () => "The level has no start. Put one P where the player begins.",
  "extra-start": (line, column) =>
    `More than one start: there is already a P at line ${line}, column ${column}. Keep only one.`,
  "too-many-ghosts": (ghosts, limit) => `The level has ${ghosts} spook starts, and the limit is ${limit}.`,
  "no-food": (character) => `The level has no grain. Add at least one "${character}".`,
  "unreachable-food": (total) =>
    `This grain is unreachable from the start${total === "1" ? "" : ` (${count(total, "grain")} in all)`}. Open a way to it, or remove it.`,
};

export const chaseGameText = {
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
    help: `One line for each row. ESIR: ${ESIR_KEY}. Berkeley: ${BERKELEY_KEY}.`,
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, with ${count(food, "grain")}, ${count(powerUps, "lantern")} and ${count(ghosts, "spook")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Level ${level} of ${levels}, `}${count(score, "point")} after ${count(turns, "turn")}`,
} satisfies GameText;
