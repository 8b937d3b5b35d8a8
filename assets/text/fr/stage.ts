import { stageFigures } from "../common/figures.ts";
import { inSentence } from "../common/names.ts";
import type * as en from "../en/stage.ts";

export const stageText: typeof en.stageText = {
  go: "Partez !",
  clickForKeys: "Clique sur le jeu pour utiliser le clavier",
  fault: "L’affichage de ce jeu a un bug :",
  you: "Toi",
  away: "absent",
  follow: {
    watching: (name) => `Tu suis ${inSentence(name)}`,
    choose: "Qui suivre",
    previous: "Suivre le joueur précédent",
    next: "Suivre le joueur suivant",
  },
  ...stageFigures,
};
