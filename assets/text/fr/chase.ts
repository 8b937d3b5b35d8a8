import type * as en from "../chase.ts";
import type { Translated } from "../kit/translated.ts";
import { count } from "./grammar.ts";
import { inSentence } from "./names.ts";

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
