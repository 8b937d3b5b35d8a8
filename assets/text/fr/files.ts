import type * as en from "../files.ts";
import { explainer } from "../kit/problems.ts";
import { mapProblems } from "./arcade-file.ts";
import { levelProblems } from "./chase-game.ts";

export const { causeOf, explainProblem } = explainer({
  common: {
    "too-large": (size, limit) => `Le fichier fait ${size} Kio, et la limite est de ${limit} Kio.`,
    "not-text": () => "Ce n’est pas un fichier texte. Enregistre-le en texte brut.",
  },
  byGame: { chase: levelProblems, arcade: mapProblems },
  place: (line, column) => `Ligne ${line}${column === undefined ? "" : `, colonne ${column}`}`,
  colon: " : ",
});

export const exportText: typeof en.exportText = {
  download: "Télécharger",
  viaBrowser: "Discord ouvre ton navigateur pour enregistrer le fichier.",
  expired: "Ce téléchargement a expiré. Retourne dans Moulin, et appuie de nouveau sur Télécharger.",
};
