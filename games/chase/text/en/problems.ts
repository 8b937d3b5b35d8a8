import type { ProblemSentences } from "moulin/game";
import { count } from "moulin/game/text/en";
import type { LevelProblemCode } from "../../rules/read.ts";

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
