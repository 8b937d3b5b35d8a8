import { inSentence } from "../common/names.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/evening.ts";
import { count, others } from "./grammar.ts";

export const eveningText: Translated<typeof en.eveningText> = {
  watchInstead: "Regarder",
  vote: {
    title: "Vote pour le prochain jeu",
    open: (votes) => (votes === 0 ? "Voter" : `Voter (${votes})`),
    seats: (most, least = 1) => (least === most ? `${most}` : `${least}–${most}`),
    seatsInWords: (most, least = 1) =>
      least < most ? `De ${least} à ${most} joueurs.` : `Pour ${count(most, "joueur")}.`,
    voters: (names) => `${count(names.length, "vote")} : ${names.map(inSentence).join(", ")}`,
    leading: "À suivre",
    rulesOf: (game) => `${game} :`,
    overrule: (game) => `Imposer ${game}`,
    play: (game) => `Lancer ${game}`,
    prompt: (host) => `Vote, ou attends ${inSentence(host)}…`,
  },
  countdown: {
    title: "Temps avant la prochaine partie",
    startsIn: (game) => `${game} dans`,
    wait: "Attendre",
  },
  scores: {
    open: "Les étoiles de la soirée",
    list: "Étoiles",
    after: (matches) => `Après ${count(matches, "partie")}`,
    stars: (stars) => count(stars, "étoile"),
    rules:
      "Chaque partie rapporte des étoiles, quel que soit le jeu. Un classement en donne de 10 au premier à 2 au dernier. Une équipe en gagne 8 par victoire et 4 par défaite. Attendre une place en donne 4.",
    again: "Nouvelle soirée",
    end: "Finir la soirée",
    endDoubt: {
      title: "Finir la soirée ?",
      warning: "Tout le monde passe au podium, et la prochaine partie repart de zéro étoile.",
      yes: "Oui, finir",
    },
  },
  podium: {
    title: "Podium",
    youWin: "Tu gagnes la soirée !",
    wins: (name) => `${inSentence(name)} gagne la soirée !`,
    shared: (champions) => `${champions} champions à égalité !`,
    nobody: "Quelle soirée !",
    more: others,
    moreChampions: (more) => `et ${count(more, "autre champion", "autres champions")}`,
  },
  emotes: {
    open: "Réagir",
    title: "Émotes",
    feed: "Réactions",
    names: { cheer: "Bien joué", laugh: "Rire", wow: "Waouh", cry: "Snif", heart: "J’adore", fire: "En feu" },
  },
};
