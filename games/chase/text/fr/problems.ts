import { count } from "moulin/game/text/fr";
import type * as en from "../en/problems.ts";

export const levelProblems: typeof en.levelProblems = {
  empty: () => "Le niveau est vide. Dessine un labyrinthe, une ligne par rangée.",
  "too-wide": (columns, limit) => `Le niveau a ${columns} colonnes, et la limite est de ${limit}.`,
  "too-tall": (rows, limit) => `Le niveau a ${rows} rangées, et la limite est de ${limit}.`,
  tab: () => "Une tabulation n’a pas de largeur fixe. Utilise des espaces.",
  "unknown-character": (character, format) =>
    `Caractère ${character} inconnu. Utilise ${format === "ESIR" ? "# o + P F" : "% . o P G"} ou une espace.`,
  "play-only-character": (character) =>
    `Le caractère ${character} n’apparaît qu’en cours de jeu. Utilise P pour le départ du joueur, et F pour celui d’un spectre.`,
  "mixed-formats": (character, its, ours) =>
    `Le caractère ${character} appartient au format ${its}, mais ce niveau est au format ${ours}. N’en garde qu’un.`,
  "capture-layout": () =>
    "C’est un plan de capture de Berkeley, pour deux équipes, qui ne se joue pas ici. Pour en faire un niveau, remplace un de ses chiffres par P.",
  "no-start": () => "Le niveau n’a pas de départ. Mets un P là où le joueur commence.",
  "extra-start": (line, column) =>
    `Plusieurs départs : il y a déjà un P ligne ${line}, colonne ${column}. N’en garde qu’un.`,
  "too-many-ghosts": (ghosts, limit) =>
    `Le niveau a ${ghosts} départs de spectres, et la limite est de ${limit}.`,
  "no-food": (character) => `Le niveau n’a pas de grain. Ajoute au moins un « ${character} ».`,
  "unreachable-food": (total) =>
    `Ce grain est inaccessible depuis le départ${total === "1" ? "" : ` (${count(total, "grain")} en tout)`}. Ouvre un passage, ou retire-le.`,
};
