import type { MatchResult } from "moulin/game";
import { formatTime, type GameText } from "moulin/game/text";

export const gameText = {
  name: "Windmill Run",
  tagline: "Find your way through the island's maze to the windmill.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        race: { name: "Race", hint: "The first to arrive wins, and starts the closing countdown." },
        together: { name: "Together", hint: "One shared map. You win when everyone has arrived." },
      },
    },
    size: {
      label: "Maze",
      choices: {
        small: { name: "Small", hint: "10 × 10, a quick sprint." },
        medium: { name: "Medium", hint: "18 × 18, about a minute." },
        large: { name: "Large", hint: "30 × 30, a real expedition." },
      },
    },
    computers: {
      label: "Computer runners",
      choices: {
        none: { name: "None", hint: "Only people play." },
        fill: { name: "A few", hint: "They bring the party up to four." },
        crowd: { name: "A crowd", hint: "They take every free seat, up to 25." },
      },
    },
    pickups: {
      label: "Pickups",
      choices: {
        off: { name: "Off", hint: "Only you and the maze." },
        on: { name: "On", hint: "Boots, lanterns and, in a race, a portcullis to drop." },
      },
    },
  },
  headline({ outcome, durationMs, hasNoWinner }: MatchResult): string | null {
    if (outcome === "won") return `Everyone made it in ${formatTime(durationMs)}!`;
    if (outcome === "lost") return "Time ran out";
    return hasNoWinner ? "Nobody made it in time" : null;
  },
  standing: ({ timeMs }) => (timeMs === null ? "did not finish" : formatTime(timeMs)),
} satisfies GameText;
