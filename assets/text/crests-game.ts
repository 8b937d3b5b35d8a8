import { TURN_LIMITS_MS } from "../../games/crests/manifest.ts";
import type { CrestsRefusal } from "../../games/crests/rules/rules.ts";
import type { Ending } from "../../games/crests/rules/state.ts";
import type { GameText, OptionText } from "./game-text.ts";

/** What stands beside the winner's name, or beside both after a draw. */
export const ENDING_WORDS: Readonly<Record<Ending["kind"], string>> = {
  connection: "won by a chain",
  loop: "won by a ring",
  blocked: "won by a block",
  resigned: "rival resigned",
  timeout: "won on time",
  draw: "drew",
};

export const REFUSAL_SENTENCES: Readonly<Record<CrestsRefusal, string>> = {
  "match-over": "The game is over.",
  "not-your-turn": "It is not your turn.",
  taken: "That cell is taken.",
  "black-cell": "Nobody can take the black cell.",
  "opening-off-rim": "The first stone goes on the rim.",
  "opening-on-corner": "The first stone cannot go on a corner.",
  "no-match": "That tile has neither the colour nor the symbol of the last one.",
};

function clockChoice(limitMs: number): OptionText["choices"][string] {
  const seconds = limitMs / 1000;
  return { name: `${seconds} s`, hint: `Make each move within ${seconds} seconds, or lose the game.` };
}

export const crestsGameText = {
  name: "Crests",
  tagline: "Match the last crest. Join two sides, close a ring, or leave no answer.",
  options: {
    opponent: {
      label: "Opponent",
      choices: {
        online: { name: "Online", hint: "Two of you play. If you are alone, the computer joins." },
        device: { name: "Same device", hint: "Two people take turns on this screen." },
        computer: { name: "Computer", hint: "You play the computer, and you can undo." },
      },
    },
    strength: {
      label: "Computer",
      choices: {
        easy: { name: "Easy", hint: "It follows you about, and never plans." },
        medium: { name: "Medium", hint: "It looks a few moves ahead. You can beat it with care." },
        hard: { name: "Hard", hint: "It thinks for a second, and plays the ending perfectly." },
      },
    },
    clock: {
      label: "Clock",
      choices: {
        off: { name: "Off", hint: "Take as long as you like." },
        fast: clockChoice(TURN_LIMITS_MS.fast),
        steady: clockChoice(TURN_LIMITS_MS.steady),
        slow: clockChoice(TURN_LIMITS_MS.slow),
      },
    },
  },
  headline: ({ facts }) => (facts?.ending === "draw" ? "The board is full: a draw" : null),
  standing: ({ rank }, { facts }) => (rank === 1 ? ENDING_WORDS[facts?.ending as Ending["kind"]] : "lost"),
} satisfies GameText;
