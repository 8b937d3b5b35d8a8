import { inSentence, type Translated } from "moulin/game/text";
import { APPLE_POINTS, SURVIVAL_POINTS } from "../../rules/world.ts";
import type * as en from "../en/view.ts";

export const snakeText: Translated<typeof en.snakeText> = {
  stage: "Le verger",
  logo: { above: "", beside: "erpent", below: "du verger" },
  score: "Score",
  length: "Taille",
  scores: "Scores",
  timer: "Temps restant",
  out: "K.-O.",
  round: (round, rounds) => `Manche ${round}/${rounds}`,
  gained: (points) => `+${points}`,
  goal: { classic: "Croque les pommes, pas ta queue !", rounds: "Mange, et survis aux autres !" },
  points: `${APPLE_POINTS} par pomme, ${SURVIVAL_POINTS} par rival tombé`,
  controls: {
    keyboard: "Flèches ou ZQSD pour tourner",
    touch: "Glisse le doigt pour tourner",
    gamepad: "Stick ou croix pour tourner",
  },
  spectating: "Tu regardes cette partie.",
  hungry: (seconds) => `Mange d’ici ${seconds} s !`,
  endings: { starved: "Tu meurs de faim !", filled: "Tu remplis le verger !" },
  watchedEndings: {
    crashed: "Le serpent s’est cogné !",
    starved: "Le serpent meurt de faim !",
    filled: "Le serpent remplit le verger !",
  },
  hitWall: "En plein dans le mur !",
  bitSelf: "Tu te mords la queue !",
  hit: (name) => `Tu percutes ${inSentence(name)} !`,
  metHeadOn: (name) => `Nez à nez avec ${inSentence(name)} !`,
  timeCut: { waiting: "Temps réduit : un joueur attend", computers: "Temps réduit : l’ordi reste seul" },
  backSoon: "Tu reviens à la prochaine manche.",
  timeUp: "Temps écoulé !",
  computersLeft: "Il ne reste que l’ordi !",
  nobodyLeft: "Plus personne !",
  youSurvive: "Il ne reste que toi !",
  survives: (name) => `Il ne reste que ${inSentence(name)} !`,
};
