import type { ProblemSentences } from "../../../shared/files/format.ts";
import type { ReplayProblemCode } from "../../../shared/replays/replay.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/replays.ts";
import { notUnicodeText } from "./files.ts";
import { count, number, others } from "./grammar.ts";

const UPGRADE = "Mets Moulin à jour pour le lire.";

const REASONS: Readonly<Record<string, string>> = {
  "no-such-seat": "la partie n’a pas cette place",
  "no-such-input": "le jeu n’a pas cette commande",
  "no-such-move": "le jeu n’a pas ce coup",
  "match-over": "la partie était déjà finie",
};
const because = (reason: string): string => REASONS[reason] ?? "les règles le refusent";
const shown = (json: string): string => (json === "nothing" ? "rien" : json);

const problems: ProblemSentences<ReplayProblemCode> = {
  "too-large": () => "Le fichier est trop gros pour un replay.",
  "not-unicode": () => notUnicodeText,
  empty: () => "Le fichier est vide.",
  "not-json": () => "Ce n’est pas un replay, ou il est tronqué : ce n’est pas du JSON.",
  "not-replay": () => 'Ce n’est pas un replay de Moulin : il n’a pas de "format": "moulin-replay".',
  "newer-format": (its, ours) =>
    `Un Moulin plus récent l’a écrit, au format ${its}. Celui-ci lit jusqu’au format ${ours}. ${UPGRADE}`,
  "bad-value": () => "Cette valeur manque, ou n’est pas du type attendu ici.",
  "unknown-game": (gameId, known) =>
    `Ce Moulin n’a pas de jeu « ${gameId} », seulement ${known}. Un plus récent l’a peut-être.`,
  "other-rules": () => "La partie suit d’autres règles que celles de ce jeu sur ce serveur.",
  "newer-rules": (its, ours) =>
    `La partie suit la version ${its} des règles, et ce Moulin s’arrête à la version ${ours}. ${UPGRADE}`,
  "bad-option": () => "Le jeu n’a pas cette option, ou pas ce choix pour elle.",
  "bad-setup": () => "Le jeu ne peut pas démarrer ainsi. Il manque peut-être une option.",
  "too-many-seats": (most) => `Avec ces options, le jeu a au plus ${count(most, "place")}.`,
  "bad-inner-file": () => "Le niveau ou la carte que contient le replay est illisible.",
  "too-long": (hours, turns) =>
    `C’est trop long : un replay dure au plus ${count(hours, "heure")}, ou ${count(turns, "tour")}.`,
  ragged: () => "Chaque entrée compte trois nombres, et la dernière est tronquée.",
  "out-of-order": (step, least, most) =>
    `Cette entrée vise l’étape ${step}, mais doit être entre ${least} et ${most}.`,
  "illegal-input": (tick, reason) => `Le pas ${tick} est invalide : ${because(reason)}.`,
  "illegal-move": (turn, reason) => `Le coup ${turn} est invalide : ${because(reason)}.`,
  unfinished: () =>
    "Le journal s’arrête avant la fin de la partie, et ne mène donc pas au résultat enregistré.",
  "other-result": (recorded, reached) =>
    `Le résultat diffère : ${shown(recorded)} a été enregistré, et rejouer la partie donne ${shown(reached)}.`,
};

export const replayProblem: typeof en.replayProblem = ({ code, values }) => problems[code](...values);

export const replayText: Translated<typeof en.replayText> = {
  refusals: {
    "replay-not-found": {
      title: "Ce replay n’existe pas ici",
      advice: "Il appartient peut-être à un autre serveur.",
    },
    "replay-expired": {
      title: "Ce replay a expiré",
      advice: "Exporte un replay pour le garder pour de bon.",
    },
    "replay-unfinished": {
      title: "Cette partie n’a pas de replay",
      advice: "Elle a été arrêtée avant la fin, ou son résultat n’est pas encore enregistré.",
    },
  },
  unplayable: "Impossible de lire ce replay",
  notReplay: "Ce n’est pas un replay de Moulin, ou il en manque un bout. Prends tout le fichier exporté.",
  tooNew: "Il vient d’un Moulin plus récent. Demande à qui héberge celui-ci de le mettre à jour.",
  altered: "Il a été modifié ou abîmé depuis la partie. Exporte-le de nouveau, ou demande une autre copie.",
  standings: "Classement final",
  hideStandings: "Masquer le classement",
  loading: (share) => `Chargement du replay… ${share > 0 ? `${Math.round(share * 100)} %` : ""}`,
  title: (game) => `Replay : ${game}`,
  close: "Fermer le replay",
  controls: "Commandes du replay",
  play: "Lecture",
  pause: "Pause",
  again: "Revoir",
  position: "Position",
  watchAs: "Voir comme",
  spectator: "Public",
  speed: "Vitesse",
  times: (speed) => `${number(speed)}×`,
  timeOf: (at, length) => `${at} sur ${length}`,
  moveOf: (at, length) => `Coup ${at} sur ${length}`,
  live: { begun: (game) => `${game} a commencé.`, watch: "Voir en direct" },
  export: {
    title: "Exporter",
    about: "Tout le monde peut ouvrir ce fichier dans Replays, ou le vérifier avec moulin replay.",
    withNames: "Inclure les noms des joueurs",
    content: "Le replay en texte",
  },
  recent: {
    loading: "On cherche les replays…",
    none: "Aucune partie n’a encore été jouée jusqu’au bout ici.",
    list: "Replays récents",
    when: (time) =>
      new Date(time).toLocaleString("fr", {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
      }),
    others,
    open: "Ouvrir un fichier",
    paste: "Ou colle un replay exporté",
  },
};
