import type * as en from "../daily-door.ts";

export const dailyDoorText: typeof en.dailyDoorText = {
  title: "Défi du jour",
  givingUp: {
    title: "Abandonner le défi du jour ?",
    warning: "C’est ton seul essai qui compte. Tu n’auras pas de temps aujourd’hui, et ta série s’arrêtera.",
    yes: "Oui, quitter",
  },
};
