import { inSentence, type Translated } from "moulin/game/text";
import { count } from "moulin/game/text/fr";
import type { LevelId } from "../../rules/levels/granary.ts";
import { type Personality, personalityOf } from "../../rules/targets.ts";
import type * as en from "../en/view.ts";

const grainLeft = (grains: number): string => count(grains, "grain restant", "grains restants");

export const chaseText: Translated<typeof en.chaseText> = {
  stage: "Le grenier",
  scores: "Scores",
  timeLeft: "Temps restant",
  level: (level, levels) => `Niveau ${level}/${levels}`,
  round: (round, rounds) => `Manche ${round}/${rounds}`,
  turn: (turn) => `Tour ${turn}`,
  lives: (lives) => count(lives, "vie"),
  grainLeft,
  lanternSeconds: (seconds) => `La lanterne brûle encore ${count(seconds, "seconde")}.`,
  lanternTurns: (turns) => `La lanterne brûle encore ${count(turns, "tour")}.`,
  gain: (points) => `+${points}`,
  extraLife: "+1 vie",
  ready: "Prépare-toi !",
  endings: { caught: "Attrapée !", cleared: "Tout est mangé !", timeUp: "Temps écoulé !" },
  goal: { arcade: "Mange tout le grain !", versus: "Mange du grain, et évite les spectres." },
  lanternTip: "Allume une lanterne pour les attraper.",
  youAreMouse: "Tu es la souris !",
  youAreSpook: (spook) => `Tu es ${spook} !`,
  catchMouse: (name) => `Mène ce spectre pour attraper ${inSentence(name)}`,
  isMouse: (name) => `${inSentence(name)} est la souris`,
  spareCatch: (spook) => `Aucun point : personne ne mène ${spook}.`,
  lanternLit: { title: "Fuis !", detail: "Sous la lanterne, la souris t’attrape." },
  shielded: { title: "Pas encore !", detail: "La souris est protégée un instant." },
  outOfLives: "Tu n’as plus de vies.",
  spectating: "Tu regardes.",
  controls: {
    keyboard: "Flèches ou ZQSD pour bouger",
    touch: "Glisse le doigt pour bouger",
    gamepad: "Stick ou croix pour bouger",
  },
  puzzle: {
    goal: "Mange tout. Tu bouges, ils bougent.",
    controls: {
      keyboard: "Flèches ou ZQSD pour avancer",
      touch: "Glisse : un pas. Maintiens : cours",
      gamepad: "Croix : un pas. A passe, B annule",
    },
    undo: "Annuler",
    wait: "Passer",
    restart: "Refaire",
    giveUp: "Arrêter",
    reallyGiveUp: {
      title: "Abandonner ce casse-tête ?",
      warning:
        "La partie s’arrête ici, et sa sauvegarde est supprimée. Tu peux plutôt annuler, ou refaire le niveau.",
      yes: "Abandonner",
    },
    keys: { undo: "U", wait: "Espace", restart: "R" },
    caughtBy: (spook) => `${spook} t’attrape !`,
    summary: (level, turn, score, grains) =>
      `${level}, tour ${turn} : ${count(score, "point")}, ${grainLeft(grains)}.`,
    saves: { saved: "Sauvé", saving: "En cours", failed: "Non sauvé" },
  },
};

const GHOST_NAMES: Readonly<Record<Personality, string>> = {
  hunter: "Jute",
  ambusher: "Tamis",
  flanker: "Charançon",
  shy: "Mildiou",
};

const LEVEL_NAMES: Readonly<Record<LevelId, string>> = {
  "threshing-floor": "L’Aire de battage",
  "apple-loft": "Le Fruitier",
  millstones: "Les Meules",
  "cheese-cellar": "La Cave à fromages",
  "sack-hoist": "Le Monte-sacs",
  "haunted-attic": "Les Combles hantés",
};

export const ghostName: typeof en.ghostName = (ghostIndex) => GHOST_NAMES[personalityOf(ghostIndex)];

export const levelName: typeof en.levelName = (id) => (id === null ? "Ton niveau" : LEVEL_NAMES[id]);
