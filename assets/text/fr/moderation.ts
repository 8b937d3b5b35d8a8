import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/moderation.ts";

export const moderationText: Translated<typeof en.moderationText> = {
  open: "Gérer",
  title: "Gérer la salle",
  asModerator: "Tu le peux parce que tu modères ce serveur.",
  lock: "Verrouiller la salle",
  unlock: "Déverrouiller la salle",
  locked: "Verrouillée : plus personne ne peut entrer.",
  unlocked: "Le code ou la fiche suffit pour entrer.",
  spectator: "regarde",
  handOver: "Nommer hôte",
  kick: "Expulser",
  ban: "Bannir",
  banned: "Bannissements",
  unban: "Débannir",
  unknown: (idEnd) => `Quelqu’un (…${idEnd})`,
  end: "Fermer la salle",
  questions: {
    handOver: (name) => ({
      title: `Nommer ${inSentence(name)} hôte ?`,
      warning: "Cette personne lancera les parties, et décidera qui reste.",
      yes: "Oui, nommer",
    }),
    kick: (name) => ({
      title: `Expulser ${inSentence(name)} ?`,
      warning: "Cette personne perd sa place, et peut revenir si la salle n’est pas verrouillée.",
      yes: "Oui, expulser",
    }),
    ban: (name) => ({
      title: `Bannir ${inSentence(name)} ?`,
      warning: "Cette personne perd sa place, et ne peut plus revenir dans cette salle.",
      yes: "Oui, bannir",
    }),
  },
  ending: {
    title: "Fermer la salle pour tout le monde ?",
    warning: "Ses parties s’arrêtent, et les étoiles de la soirée disparaissent.",
    yes: "Oui, fermer",
  },
};
