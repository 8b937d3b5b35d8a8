import { explainer } from "../common/problems.ts";
import type * as en from "../en/files.ts";

export const notUnicodeText =
  "Ce n’est pas du texte en UTF-8. S’il a un ancien encodage, comme ANSI ou Windows-1252, enregistre-le à nouveau en UTF-8.";

export const { causeOf, explainProblem } = explainer({
  language: "fr",
  common: {
    "too-large": (size, limit) => `Le fichier fait ${size} Kio, et la limite est de ${limit} Kio.`,
    "not-text": () =>
      "Ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans sa marque. Enregistre-le en texte brut, en UTF-8.",
    "not-unicode": () => notUnicodeText,
  },
  place: (line, column) => `Ligne ${line}${column === undefined ? "" : `, colonne ${column}`}`,
  colon: " : ",
});

export const exportText: typeof en.exportText = {
  download: "Télécharger",
  viaBrowser: "Discord ouvre ton navigateur pour enregistrer le fichier.",
  expired: "Ce téléchargement a expiré. Retourne dans Moulin, et appuie de nouveau sur Télécharger.",
};
