import { inSentence, type Translated } from "moulin/game/text";
import { APPLE_POINTS, SURVIVAL_POINTS } from "../../rules/world.ts";
import type * as en from "../en/view.ts";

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
  timeCut: { waiting: "Tempo reduzido: alguém espera", computers: "Tempo reduzido: só há robôs" },
  backSoon: "Você volta na próxima rodada.",
  timeUp: "Acabou o tempo!",
  computersLeft: "Só sobraram robôs!",
  nobodyLeft: "Não sobrou ninguém!",
  youSurvive: "Só sobrou você!",
  survives: (name) => `Só sobrou ${inSentence(name)}!`,
};
