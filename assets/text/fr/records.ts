import { formatTime } from "../../../shared/format-time.ts";
import type { Measure } from "../../../shared/games/contract.ts";
import type { LocalisedGame } from "../../../shared/games/registry.ts";
import { countsWins, MOST_PAUSES, type RecordBoard } from "../../../shared/records.ts";
import { type ConditionWords, conditionsOf, type Quote } from "../common/boards.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/records.ts";
import { count, number, ordinal } from "./grammar.ts";

const MEASURES: Readonly<Record<Measure, string>> = {
  time: "Meilleur temps",
  score: "Meilleur score",
  turns: "Le moins de tours",
  wins: "Victoires",
  "computer-wins": "Victoires contre l’ordi",
};

const CONDITIONS: ConditionWords = {
  option: (label, choice) => `${label} : ${choice}`,
  unnamed: (noun) => `${noun.charAt(0).toUpperCase()}${noun.slice(1)} sans nom`,
  party: (size) => (size === 1 ? "En solo" : `Équipe de ${size}`),
  rules: (version) => `Règles en version ${version}`,
};

const conditions = (board: RecordBoard, game: LocalisedGame, quote: Quote): string[] =>
  conditionsOf(board, game, CONDITIONS, quote);
const matches = (amount: number): string => count(amount, "partie");

export const recordsText: Translated<typeof en.recordsText> = {
  title: "Records",
  leaderboard: "Classement",
  stats: "Stats",
  myStats: "Mes stats",
  game: "Jeu",
  board: "Tableau",
  period: "Période",
  player: "Joueur",
  periods: { week: "Semaine", all: "Général" },
  allGames: "Tous les jeux",
  previousBoard: "Tableau précédent",
  nextBoard: "Tableau suivant",
  dailyTimes: "Temps du défi du jour",
  whatCounts: "Qu’est-ce qui compte ?",
  someoneElse: "Voir les stats de quelqu’un",
  loading: "On cherche les records…",
  retry: "Réessayer",
  you: "toi",
  noPlace: "–",
  place: number,
  matches,
  measure: ({ measure }) => MEASURES[measure],
  conditions: (board, game, quote) => conditions(board, game, quote).join(" · "),
  boardName: (board, game, quote) => [MEASURES[board.measure], ...conditions(board, game, quote)].join(" · "),
  figure({ measure }, { figure, plays }) {
    if (countsWins(measure)) return `${count(figure, "victoire")} sur ${number(plays)}`;
    return measure === "time" ? formatTime(figure) : count(figure, measure === "turns" ? "tour" : "point");
  },
  placeAmong: (place, players) =>
    place === null ? "pas encore de victoire" : `${ordinal(place)} sur ${number(players)}`,
  career: ({ plays, wins }) =>
    wins === 0
      ? matches(plays)
      : `${matches(plays)}, ${count(wins, "victoire classée", "victoires classées")}`,
  field: ({ measure }, players, period) =>
    `${count(players, "joueur")}${period === "week" ? " depuis lundi, 0 h UTC" : ""}${countsWins(measure) ? " · Il faut une victoire pour être classé" : ""}`,
  boardOf: (position, boards) => `Tableau ${position} sur ${boards}`,
  noBoards: (game) =>
    `Pas encore de record ici${game ? ` pour ${game}` : ""}. Finis une partie classée dans une salle ouverte ici, et le premier est à toi !`,
  emptyBoard: (period) =>
    `La première place est libre${period === "week" ? " cette semaine" : ""}. Va la prendre !`,
  nothing: "Il n’y a encore rien ici.",
  elsewhere:
    "Voici les records de l’endroit d’où tu viens. Cette salle est ailleurs : ses parties n’y comptent pas.",
  notPlaced: "Tu n’es pas encore sur ce tableau. Une partie suffit.",
  noStats: (isOwn, period) =>
    `Aucune partie finie ici ${period === "week" ? "cette semaine" : "pour l’instant"}. ${isOwn ? "Joues-en une, et elle apparaîtra !" : "Propose-lui d’en faire une !"}`,
  noSuchBoard:
    "Aucun tableau ne porte ce nom ici. Choisis parmi les suggestions, ou n’en mets pas pour voir le plus joué.",
  smallPrint: `Hors classement : coups annulés, aide de l’ordi, écran partagé, défis du jour, plus de ${MOST_PAUSES} pauses, ou victoire sans adversaire humain.`,
  unranked: {
    undo: "Pas de record cette fois : un coup a été annulé.",
    retry: "Pas de record cette fois : un niveau a été refait.",
    resumed: "Pas de record cette fois : la partie vient d’une ancienne sauvegarde.",
    "stand-in": "Pas de record cette fois : un ordi a joué à ta place.",
    away: "Pas de record cette fois : tu as manqué une partie du jeu.",
    "computer-teammate": "Pas de record cette fois : un ordi était dans ton équipe.",
    "absent-teammate": "Pas de record cette fois : quelqu’un de ton équipe s’est absenté.",
    pauses: `Pas de meilleur temps ni de score cette fois : plus de ${MOST_PAUSES} pauses.`,
    "given-up": "Pas de record cette fois : la partie a été abandonnée avant de vraiment commencer.",
    guest: "Ici, les invités jouent pour le plaisir : les records demandent un compte Discord.",
  },
  commands: {
    leaderboard: "Voir les meilleurs ici, cette semaine et depuis toujours",
    stats: "Voir tes parties, victoires et places ici, ou celles de quelqu’un",
    game: "Quel jeu",
    board: "Quel mode, quelles options ou quelle carte. Par défaut, le plus joué",
    period: "Cette semaine, depuis lundi en UTC, ou depuis toujours",
    member: "Les stats de qui. Par défaut, les tiennes",
  },
};
