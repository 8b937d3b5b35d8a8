import type { GameText, OptionText } from "moulin/game/text";
import { TURN_LIMITS_MS } from "../../manifest.ts";
import type { Ending } from "../../rules/state.ts";

/** What stands beside the winner's name, or beside both after a draw. */
export const ENDING_WORDS: Readonly<Record<Ending["kind"], string>> = {
  connection: "won by a chain",
  loop: "won by a ring",
  blocked: "won by a block",
  resigned: "rival resigned",
  timeout: "won on time",
  draw: "drew",
};

function clockChoice(limitMs: number): OptionText["choices"][string] {
  const seconds = limitMs / 1000;
  return { name: `${seconds} s`, hint: `Make each move within ${seconds} seconds, or lose the game.` };
}

export const gameText = {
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
