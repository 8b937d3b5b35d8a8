import { inSentence, type Translated } from "moulin/game/text";
import { ordinal } from "moulin/game/text/pt-BR";
import type * as en from "../en/view.ts";

export const mazeText: Translated<typeof en.mazeText> = {
  stage: "O labirinto",
  daily: { counts: "Desafio do dia", practice: "Treino", ghost: (name) => `Fantasma de ${inSentence(name)}` },
  minimap: "Mapa do que já foi explorado",
  timer: "Tempo",
  ping: "Sinalizar",
  yourKnight: "Este é o seu cavaleiro.",
  goal: { race: "Corra até o moinho!", together: "Todos ao moinho!" },
  controls: {
    keyboard: "Setas ou WASD para correr, Espaço para sinalizar",
    touch: "Arraste para correr, toque no pino para sinalizar",
    gamepad: "Analógico ou direcional corre, A sinaliza",
  },
  pickups: {
    boots: "Botas velozes!",
    lantern: "Siga a luz!",
    shared: {
      boots: (name) => `Botas de ${inSentence(name)}`,
      lantern: (name) => `Luz de ${inSentence(name)}`,
    },
    barred: (name) => `Grade de ${inSentence(name)}`,
    dropButton: "Baixar a grade",
    drop: {
      keyboard: "Espaço baixa a grade",
      touch: "Toque para baixá-la",
      gamepad: "O botão A baixa a grade",
    },
    tooSoon: "Muito perto de outra grade",
  },
  arrivals: (arrived, total) => `${arrived} de ${total} no moinho`,
  closing: (seconds) => `Fecha em ${seconds}`,
  spectating: "Você está assistindo a esta corrida.",
  youPlaced: (place) => (place === 1 ? "Você venceu!" : `Você chegou em ${ordinal(place)}!`),
  youArrived: "Você chegou!",
  allArrived: "Todos chegaram!",
  placed: (name, place) => `${inSentence(name)} chegou em ${ordinal(place)}`,
  arrived: (name) => `${inSentence(name)} chegou ao moinho`,
};
