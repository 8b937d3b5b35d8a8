import { APPLE_POINTS, SURVIVAL_POINTS } from "../../../games/snake/rules/world.ts";
import type { Translated } from "../kit/translated.ts";
import type * as en from "../snake.ts";
import { count } from "./grammar.ts";
import { inSentence } from "./names.ts";

export const snakeGameText: Translated<typeof en.snakeGameText> = {
  name: "Serpente do Pomar",
  tagline: "Coma maçãs e cresça. O clássico solo, ou três rodadas rápidas para até oito.",
  options: {
    speed: {
      label: "Velocidade",
      choices: {
        slow: { name: "Lenta", hint: "Dá tempo de pensar." },
        normal: { name: "Normal", hint: "Um bom ritmo." },
        fast: { name: "Rápida", hint: "Dez casas por segundo." },
      },
    },
    edges: {
      label: "Bordas",
      choices: {
        wrap: { name: "Abertas", hint: "Saia por um lado e volte pelo outro." },
        walls: { name: "Muros", hint: "A borda é tão mortal quanto uma serpente." },
      },
    },
    computers: {
      label: "Serpentes robôs",
      choices: {
        none: { name: "Nenhuma", hint: "Só pessoas jogam. Solo, é o clássico." },
        fill: { name: "Algumas", hint: "Completam o grupo até quatro." },
        crowd: { name: "Multidão", hint: "Ocupam todas as vagas livres, até oito." },
      },
    },
    skill: {
      label: "Habilidade delas",
      choices: {
        gentle: { name: "Mansas", hint: "Vivem distraídas, e se enrolam sozinhas." },
        cunning: { name: "Astutas", hint: "Pensam à frente, e chegam antes às maçãs." },
      },
    },
  },
  headline({ outcome, facts }) {
    if (outcome === "ranked") return null;
    if (outcome === "won") return "A serpente ocupa o pomar inteiro!";
    return `${facts?.ending === "starved" ? "Morreu de fome" : "Bateu"} após ${count(facts?.apples, "maçã")}`;
  },
  standing: ({ score = 0 }) => count(score, "ponto"),
};

export const snakeText: Translated<typeof en.snakeText> = {
  stage: "O pomar",
  logo: { above: "", beside: "erpente", below: "do pomar" },
  score: "Pontos",
  length: "Tamanho",
  scores: "Placar",
  timer: "Tempo restante",
  out: "fora",
  round: (round, rounds) => `Rodada ${round}/${rounds}`,
  gained: (points) => `+${points}`,
  goal: { classic: "Coma maçãs, não a cauda!", rounds: "Coma maçãs e sobreviva!" },
  points: `${APPLE_POINTS} por maçã, ${SURVIVAL_POINTS} por rival que cai`,
  controls: {
    keyboard: "Setas ou WASD para virar",
    touch: "Deslize na tela para virar",
    gamepad: "Analógico ou direcional para virar",
  },
  spectating: "Você está assistindo a esta partida.",
  hungry: (seconds) => `Coma em ${seconds} s!`,
  endings: { starved: "Você morreu de fome!", filled: "Você ocupou o pomar!" },
  watchedEndings: {
    crashed: "A cobra bateu!",
    starved: "A cobra morreu de fome!",
    filled: "A cobra ocupou o pomar!",
  },
  hitWall: "Você bateu no muro!",
  bitSelf: "Você se mordeu!",
  hit: (name) => `Você bateu em ${inSentence(name)}!`,
  metHeadOn: (name) => `De frente com ${inSentence(name)}!`,
  backSoon: "Você volta na próxima rodada.",
  timeUp: "Acabou o tempo!",
  computersLeft: "Só sobraram robôs!",
  nobodyLeft: "Não sobrou ninguém!",
  youSurvive: "Só sobrou você!",
  survives: (name) => `Só sobrou ${inSentence(name)}!`,
};
