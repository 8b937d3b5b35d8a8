import type { Language } from "../../shared/language.ts";

interface OpeningText {
  readonly loading: string;
  readonly consent: string;
  readonly stalled: string;
}

/** What the Activity says before it knows the player's language for sure, and has fetched it. */
export const OPENING_TEXT: Readonly<Record<Language, OpeningText>> = {
  en: {
    loading: "Loading Moulin…",
    consent: "If Discord asks for your permission, choose Authorize.",
    stalled: "Moulin did not load. Check your connection; we keep trying.",
  },
  fr: {
    loading: "Chargement de Moulin…",
    consent: "Si Discord demande ton accord, choisis Autoriser.",
    stalled: "Moulin ne s’est pas chargé. Vérifie ta connexion ; on continue d’essayer.",
  },
  "pt-BR": {
    loading: "Carregando o Moulin…",
    consent: "Se o Discord pedir sua permissão, escolha Autorizar.",
    stalled: "O Moulin não carregou. Verifique sua conexão; seguimos tentando.",
  },
};
