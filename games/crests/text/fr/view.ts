import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/fr";
import type { Tile } from "../../rules/layout.ts";
import type * as en from "../en/view.ts";

const COLOURS = ["rouge", "bleu", "vert", "doré", "violet", "rose"];
const FEMININE_COLOURS = ["rouge", "bleue", "verte", "dorée", "violette", "rose"];
const SYMBOLS = ["tour", "couronne", "étoile", "lune", "épée", "poisson"];
const SIDE_SIGNS = ["cercles", "triangles", "croix"];
const STONES = ["pions ronds et sombres", "pions carrés et clairs"];

/** These take words that start with a symbol. Only the fish is masculine. */
const isMasculine = (words = ""): boolean => words.startsWith("poisson");
const a = (words = ""): string => `${isMasculine(words) ? "un" : "une"} ${words}`;
const the = (words: string): string =>
  (isMasculine(words) ? "le " : words.startsWith("é") ? "l’" : "la ") + words;
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const has = (who: en.Who): string => (who === null ? "Tu as" : `${who} a`);
const tile = ({ colour, symbol }: Tile): string =>
  `${SYMBOLS[symbol]} ${(isMasculine(SYMBOLS[symbol]) ? COLOURS : FEMININE_COLOURS)[colour]}`;
const match = ({ colour, symbol }: Tile): string => `du ${COLOURS[colour]}, ou ${a(SYMBOLS[symbol])}`;
const took = (who: en.Who, what: string): string => `${has(who)} pris ${the(what)}.`;

export const REFUSAL_SENTENCES: typeof en.REFUSAL_SENTENCES = {
  "match-over": "La partie est finie.",
  "not-your-turn": "Ce n’est pas ton tour.",
  taken: "Cette case est prise.",
  "black-cell": "Personne ne peut prendre la case noire.",
  "opening-off-rim": "Le premier pion se pose sur le bord.",
  "opening-on-corner": "Le premier pion ne peut pas aller dans un coin.",
  "no-match": "Cette tuile n’a ni la couleur ni le symbole de la dernière.",
};

const refusals: Readonly<Record<string, string>> = {
  ...REFUSAL_SENTENCES,
  "not-seated": "Tu regardes cette partie.",
};

export const crestsText: Translated<typeof en.crestsText> = {
  stage: "Blasons",
  board: "Plateau",
  players: "Joueurs",
  tile,
  address: (row, place) => `rangée ${row}, case ${place}`,
  blackCell: "la case noire",
  stones: (seat) => STONES[seat] ?? "",
  side: (pairs) => `côté des ${pairs.map((pair) => SIDE_SIGNS[pair]).join(" et des ")}`,
  owner: (who) => (who === null ? "ton pion" : `pion de ${who}`),
  free: "libre",
  lastMove: "dernier coup",
  playable: "jouable",
  badges: { keeps: "garde le résultat", throws: "l’erreur", pointer: "conseillé", played: "joué ensuite" },

  turn: (who) => (who === null ? "À toi" : `À ${who}`),
  thinking: (name) => `${name} réfléchit`,
  demand: (last) => (last ? `Joue ${match(last)}.` : "Commence au bord, hors des coins."),
  moved: took,
  refusal: (code) => refusals[code] ?? "Le serveur n’a pas encore répondu. Réessaie.",
  noMatch: (chosen, last) => `C’est ${a(tile(chosen))}. Il te faut ${match(last)}.`,
  goals: {
    title: "Trois façons de gagner",
    chain: "Relier deux côtés",
    ring: "Fermer un anneau",
    block: "Bloquer l’autre",
  },
  hints: {
    keyboard:
      "Deux clics sur une tuile éclairée, ou deux fois Entrée. Flèches pour bouger, N pour en trouver une.",
    touch: "Touche une tuile éclairée pour la choisir, puis encore pour la jouer.",
    gamepad: "Le stick déplace, B trouve une tuile éclairée, A choisit et joue.",
  },
  confirm: (chosen) => `Choisis encore ${the(tile(chosen))} pour confirmer.`,
  secondsLeft: (seconds) => `Encore ${count(seconds, "seconde")}`,
  undone: "Coup annulé. Avant cela :",
  undo: "Annuler",
  resign: "Abandon",
  resignQuestion: (who) => ({
    title: "Abandonner ?",
    warning: who === null ? "Tu perds cette partie." : `${who} perd cette partie.`,
    yes: "Abandonner",
  }),

  wins: (who) => (who === null ? "Tu gagnes !" : `${who} gagne !`),
  draw: "Match nul",
  endings: {
    connection: ({ winner, pair }) =>
      `${has(winner)} relié deux côtés opposés, ceux des ${SIDE_SIGNS[pair]}, par une chaîne de pions.`,
    loop: ({ winner }) => `${has(winner)} fermé un anneau de pions autour d’une case.`,
    blocked: ({ loser, last }) =>
      `${loser === null ? "Tu ne peux" : `${loser} ne peut`} plus jouer${last ? ` : il fallait ${match(last)}` : ""}.`,
    draw: () => "Les 36 pions sont posés, sans chaîne ni anneau.",
    resigned: ({ loser }) => `${has(loser)} abandonné.`,
    timeout: ({ loser }) => `${has(loser)} dépassé le temps.`,
  },

  review: {
    title: "Analyse",
    close: "Fermer l’analyse",
    slider: "Coup",
    back: "Coup précédent",
    next: "Coup suivant",
    nextMistake: "Erreurs",
    move: (number, moves) => `Coup ${number} sur ${moves}`,
    end: "Position finale",
    winning: (who) => `${who === null ? "Tu peux" : `${who} peut`} forcer la victoire.`,
    drawn: "Le meilleur jeu fait match nul.",
    unproven: "Rien ne prouve qui gagnait ici.",
    played: took,
    mistake: (who, what, wasWin, keeps) =>
      `Avec ${the(what)}, ${who === null ? "tu as" : `${who} a`} laissé filer ${wasWin ? "un gain prouvé" : "un nul prouvé"}. ` +
      `${keeps.length > 2 ? `Chacune des ${keeps.length} tuiles cochées` : capital(keeps.map(the).join(" ou "))} le gardait.`,
    working: (proven) => `Calcul à rebours, quelques secondes : ${count(proven, "prouvé")}…`,
    legend: {
      bars: "Les barres : qui peut forcer la victoire",
      bestPlay: "En jouant au mieux :",
      leads: (who) => (who === null ? "Tu gagnes" : `${who} gagne`),
      draw: "Nul",
      unproven: "Non prouvé",
      marks: "Les marques sur le plateau",
      played: "Joué",
      throws: "Erreur",
      keeps: "Meilleur",
    },
    summary: (mistakes, unproven) =>
      `${mistakes === 0 ? "Aucune erreur prouvée" : count(mistakes, "erreur prouvée", "erreurs prouvées")}.` +
      (unproven === 0
        ? ""
        : unproven === 1
          ? " Le coup 1 n’est pas prouvé."
          : ` Les coups 1 à ${unproven} ne sont pas prouvés.`),
  },

  lesson: {
    title: "Comment jouer",
    teacher: "Le maître",
    step: (number, steps) => `Étape ${number} sur ${steps}`,
    skip: "Passer",
    next: "Suite",
    finish: "Terminé",
    yourTurn: "C’est à toi dans la partie.",
    gameOver: "La partie est finie.",
    backToGame: "Retour au jeu",
    miss: "C’est permis, mais ça ne gagne pas. Essaie la tuile sous la flèche.",
    steps: {
      opening: {
        title: "Commence au bord",
        task: "Tu as les pions sombres. Le premier va au bord, hors des coins. Prends une tuile éclairée.",
        praise: "Ton pion reste creux un tour, car sa tuile décide de ce que l’adversaire peut prendre.",
      },
      matching: {
        title: "Réponds à la tuile",
        task: "L’adversaire a joué. Prends une tuile de même couleur ou de même symbole, n’importe où.",
        praise: "Chacun de tes coups fixe donc les choix de l’adversaire. Il y a trois façons de gagner.",
      },
      chain: {
        title: "Relie deux côtés",
        task: "Les côtés opposés ont même couleur et même signe. Complète ta chaîne entre les cercles.",
        praise: "Une chaîne gagne ! Les trois paires valent pour tous. Un coin compte pour ses deux côtés.",
      },
      ring: {
        title: "Ferme un anneau",
        task: "Encercle le pion clair, en haut. Un pion de plus suffit.",
        praise: "Un anneau gagne ! Il peut entourer un pion adverse, une tuile libre ou la case noire.",
      },
      block: {
        title: "Bloque l’autre",
        task: "La tour rouge est la dernière tuile rouge, et la dernière tour. Prends-la.",
        praise:
          "L’adversaire ne peut plus jouer : tu gagnes ! Un plateau plein sans vainqueur fait match nul.",
      },
    },
  },
};
