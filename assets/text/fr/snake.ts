import { APPLE_POINTS, SURVIVAL_POINTS } from "../../../games/snake/rules/world.ts";
import type { Translated } from "../kit/translated.ts";
import type * as en from "../snake.ts";
import { count } from "./grammar.ts";
import { inSentence } from "./names.ts";

export const snakeGameText: Translated<typeof en.snakeGameText> = {
  name: "Serpent du verger",
  tagline: "Mange des pommes et grandis. Le classique en solo, ou trois manches jusqu’à huit.",
  options: {
    speed: {
      label: "Vitesse",
      choices: {
        slow: { name: "Lente", hint: "Le temps de réfléchir." },
        normal: { name: "Normale", hint: "Une bonne allure." },
        fast: { name: "Rapide", hint: "Dix cases par seconde." },
      },
    },
    edges: {
      label: "Bords",
      choices: {
        wrap: { name: "Ouverts", hint: "Sors d’un côté, reviens de l’autre." },
        walls: { name: "Murs", hint: "Le bord est aussi mortel qu’un serpent." },
      },
    },
    computers: {
      label: "Serpents de l’ordi",
      choices: {
        none: { name: "Aucun", hint: "Seuls des humains jouent. En solo, c’est le classique." },
        fill: { name: "Un peu", hint: "Ils portent le groupe à quatre." },
        crowd: { name: "La foule", hint: "Ils prennent toutes les places libres, jusqu’à huit." },
      },
    },
    skill: {
      label: "Leur niveau",
      choices: {
        gentle: { name: "Gentils", hint: "Ils rêvassent, et s’emmêlent tout seuls." },
        cunning: { name: "Rusés", hint: "Ils anticipent, et arrivent aux pommes avant toi." },
      },
    },
  },
  headline({ outcome, facts }) {
    if (outcome === "ranked") return null;
    if (outcome === "won") return "Le serpent remplit tout le verger !";
    return `${facts?.ending === "starved" ? "Mort de faim" : "Collision"} après ${count(facts?.apples, "pomme")}`;
  },
  standing: ({ score = 0 }) => count(score, "point"),
};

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
  backSoon: "Tu reviens à la prochaine manche.",
  timeUp: "Temps écoulé !",
  computersLeft: "Il ne reste que l’ordi !",
  nobodyLeft: "Plus personne !",
  youSurvive: "Il ne reste que toi !",
  survives: (name) => `Il ne reste que ${inSentence(name)} !`,
};
