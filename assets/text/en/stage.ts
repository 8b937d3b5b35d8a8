import { stageFigures } from "../common/figures.ts";
import { inSentence } from "../common/names.ts";

export const stageText = {
  go: "Go!",
  clickForKeys: "Click the game to use the keyboard",
  fault: "This game's view has a bug:",
  you: "You",
  away: "away",
  follow: {
    watching: (name: string): string => `Watching ${inSentence(name)}`,
    choose: "Whom to watch",
    previous: "Watch the previous player",
    next: "Watch the next player",
  },
  ...stageFigures,
};
