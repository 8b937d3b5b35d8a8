import { LANGUAGE_NAMES, type Text } from "./en.ts";

export const fr: Text = {
  lobby: {
    name: "Tapisserie",
    tagline: "Une personne dessine un mot secret, et les autres le devinent.",
    options: { language: { label: "Mots", choices: LANGUAGE_NAMES } },
    file: {
      noun: "lexique",
      help: "Un mot ou une expression par ligne, ou des virgules entre eux. Ils restent secrets jusqu’à la fin d’une partie, dont le replay contient la liste.",
      example: "dragon\nmontgolfière\ngâteau au chocolat\n",
      summary: "{words} mots",
    },
  },
  problems: {
    "word-too-long": (start) =>
      `«\u00a0${start}…\u00a0» dépasse 30 caractères ou six mots. Sépare les mots par des virgules ou des retours à la ligne.`,
    "too-few-words": (least) =>
      `Il faut au moins ${least} mots différents, séparés par des virgules ou des retours à la ligne.`,
    "too-many-words": (most) => `Un lexique peut compter ${most} mots. Raccourcis-le.`,
    "two-in-one": (entry) =>
      `«\u00a0${entry}\u00a0» compte pour un seul mot. S’il y en a deux, sépare-les par une virgule.`,
    "no-letters": (entry) => `«\u00a0${entry}\u00a0» n’a pas de lettres, et reste de côté.`,
  },
  turnOf: (turn, turns) => `Dessin ${turn} sur ${turns}`,
  choose: "Choisis un mot à dessiner",
  choosing: (name) => `${name} choisit un mot…`,
  youDraw: "À dessiner",
  draws: (name) => `${name} dessine`,
  hint: (letters, known) => `${letters} lettres\u00a0: ${known}`,
  begin: "Commence, ou ton tour passera",
  guessLabel: "Ta réponse",
  send: "Proposer",
  known: "Trouvé\u00a0!",
  right: "a trouvé\u00a0!",
  near: "n’est pas loin\u00a0!",
  outcomes: {
    time: () => "Temps écoulé\u00a0!",
    guessed: () => "Tout le monde a trouvé\u00a0!",
    left: () => "Quelqu’un a dû partir.",
    idle: (name) => `${name} n’a rien dessiné.`,
    skipped: (name) => `L’hôte a passé le tour de ${name}.`,
  },
  refusals: {
    "too-fast": "Pas si vite\u00a0!",
    "out-of-thread": "Tu n’as plus de fil. Annule quelque chose.",
    disconnected: "Ce n’est pas arrivé. Réessaie.",
  },
  skip: "Passer",
  skipLabel: "Effacer ce dessin et passer ce tour",
  skipSure: "Effacer\u00a0?",
  players: "Scores",
  guesses: "Réponses",
  marks: { draws: "dessine", guessed: "a trouvé" },
  canvas: "Le dessin",
  keys: "Les flèches déplacent l’aiguille, plus vite avec Maj. Espace la baisse et la lève.",
  toolbox: "Outils",
  tools: {
    fine: "Trait fin",
    medium: "Trait moyen",
    thick: "Trait épais",
    fill: "Remplir",
    eraser: "Gomme",
    undo: "Annuler",
    clear: "Tout effacer",
  },
  threadBox: "Fils",
  threads:
    "Noir,Gris,Rouge,Bordeaux,Orange,Jaune,Marron,Sable,Vert,Vert foncé,Bleu clair,Bleu,Violet,Rose".split(
      ",",
    ),
  gallery: "La galerie",
  by: (name) => `par ${name}`,
};
