import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/tournament.ts";
import { count, others, plural } from "./grammar.ts";

const listed = (names: readonly string[]): string => names.map(inSentence).join(", ");

export const tournamentText: Translated<typeof en.tournamentText> = {
  format: "Formule",
  formats: { single: "Une partie", tables: "Tables", knockout: "Coupe", arena: "Arène" },
  hints: {
    allPlay: "Tout le monde joue la même partie.",
    someWatch: (seats, watching) =>
      `${seats} ${plural(seats, "jouera", "joueront")}, et ${watching} ${plural(watching, "regardera", "regarderont")}.`,
    tables: (tables) => `Tout le monde joue en même temps, à ${count(tables, "table")}.`,
    byes: (byes) => `${count(byes, "personne passe son", "personnes passent leur")} tour.`,
    knockout: (rounds) => `Élimination directe, en ${count(rounds, "tour")}.`,
    arena: "Enchaîne les parties. Une victoire vaut 2 points, un nul 1.",
    needsRivals: "Ce mode se joue en solo. Choisis-en un autre, ou les Tables.",
  },
  length: "Durée",
  minutes: (minutes) => `${minutes} min`,
  wouldWatch: (people) => `${count(people, "personne ne ferait", "personnes ne feraient")} que regarder.`,
  startTables: (tables) => `Lancer ${tables} tables`,

  allTables: "Toutes les tables",
  table: (id) => `Table ${id}`,
  bracket: "Tableau",
  standings: "Classement",
  round: (round, left) => ["Finale", "Demi-finales", "Quarts de finale"][left] ?? `Tour ${round + 1}`,
  shortRound: (round, left) => ["Finale", "Demies"][left] ?? `Tour ${round + 1}`,
  winnerOf: (id) => `De la table ${id}`,
  nobody: "Personne",
  computer: "Ordinateur",
  more: others,
  states: {
    live: "En direct",
    next: "À suivre",
    waiting: "En attente",
    over: "Résultat",
    replay: "Nul, à rejouer",
    lot: "Au sort",
    forfeit: "Forfait",
  },
  won: "A gagné",
  watch: (table) => `Regarder : ${table}`,
  timeLeft: "Temps restant",
  timeUp: "Le temps est écoulé. Les dernières parties se terminent.",
  tally: (wins, draws, losses) =>
    `${count(wins, "victoire")}, ${count(draws, "nul")}, ${count(losses, "défaite")}`,
  resting: "en pause",
  rest: "Faire une pause",
  rejoin: "Reprendre",

  you: {
    playNext: (rivals) => `Tu vas affronter ${listed(rivals)}.`,
    playAgain: "Match nul ! Vous rejouez, et un autre nul ira au tirage au sort.",
    waitFor: (names) => `On attend le retour de ${listed(names)}.`,
    areThrough: "Tu passes au tour suivant. Ton adversaire joue encore.",
    haveBye: "Tu passes ce tour d’office. Ton adversaire joue encore.",
    areOut: "La coupe s’arrête là pour toi. Choisis une table à regarder.",
    forfeited: "Forfait : tu n’étais pas là, ou tu n’as pas joué.",
    areUnpaired: "Recherche de ton prochain adversaire…",
    areResting: "Tu fais une pause.",
    mayWatch: "Choisis une table à regarder.",
  },
  youAreChampion: "Tu remportes la couronne !",
  champion: (name) => `${inSentence(name)} remporte la couronne !`,
  champions: (people) => `${people} personnes se partagent la couronne !`,
  noChampion: "Personne ne remporte la couronne.",
  allFinished: "Toutes les tables ont fini.",
  reached: (round, left) =>
    left < 0 ? "Victoire" : (["Finaliste", "Demi-finaliste", "Quart de finale"][left] ?? `Tour ${round + 1}`),
  points: (points) => count(points, "point"),
  progress: (finished, all) => `${finished} sur ${all} ${plural(finished, "terminée")}`,
  endsAt: (time) => `Fin ${time}`,
  versus: " contre ",

  stop: "Arrêter les tables",
  stopping: {
    title: "Arrêter toutes les tables ?",
    warning: "Personne ne remportera la couronne. Les parties finies gardent leurs étoiles.",
    yes: "Oui, arrêter",
  },
};
