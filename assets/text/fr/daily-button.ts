import type * as en from "../en/daily-button.ts";

export const dailyButtonText: typeof en.dailyButtonText = {
  title: "Défi du jour",
  givingUp: {
    title: "Abandonner le défi du jour ?",
    warning: "C’est ton seul essai qui compte. Tu n’auras pas de temps aujourd’hui, et ta série s’arrêtera.",
    yes: "Oui, quitter",
  },
};
