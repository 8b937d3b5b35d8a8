import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/library.ts";
import { agree } from "./grammar.ts";

export const libraryText: Translated<typeof en.libraryText> = {
  loading: "On parcourt l’étagère…",
  empty: (noun) =>
    `Personne n’a encore publié de ${noun} ici. Crée ${agree(noun, "le premier", "la première")} dans l’Atelier !`,
  search: "Chercher un nom ou un auteur",
  byline: (author, version) => `par ${inSentence(author)}, version ${version}`,
  more: (more) => `Il y en a ${more} de plus. Lance une recherche.`,
  play: (name) => `Jouer à ${name}`,
  edit: (name) => `Ouvrir une copie de ${name} dans l’Atelier`,
  remove: (name) => `Retirer ${name}`,
  removal: (name) => ({
    title: `Retirer ${inSentence(name)} ?`,
    warning: "Toutes ses versions disparaissent, pour tout le monde.",
    yes: "Oui, retirer",
  }),
  buttons: { play: "Jouer", edit: "Ouvrir une copie" },
};
