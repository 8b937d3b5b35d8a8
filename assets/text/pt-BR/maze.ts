import { formatTime } from "../../../shared/format-time.ts";
import type { Translated } from "../kit/translated.ts";
import type * as en from "../maze.ts";
import { ordinal } from "./grammar.ts";
import { inSentence } from "./names.ts";

export { ordinal };

export const mazeGameText: Translated<typeof en.mazeGameText> = {
  name: "Corrida ao Moinho",
  tagline: "Ache o caminho pelo labirinto da ilha até o moinho.",
  options: {
    mode: {
      label: "Modo",
      choices: {
        race: { name: "Corrida", hint: "Quem chega primeiro vence, e dispara a contagem final." },
        together: { name: "Juntos", hint: "Um mapa em comum. Vocês vencem quando todos chegarem." },
      },
    },
    size: {
      label: "Labirinto",
      choices: {
        small: { name: "Pequeno", hint: "10 × 10, um pique rápido." },
        medium: { name: "Médio", hint: "18 × 18, cerca de um minuto." },
        large: { name: "Grande", hint: "30 × 30, uma expedição de verdade." },
      },
    },
    computers: {
      label: "Corredores robôs",
      choices: {
        none: { name: "Nenhum", hint: "Só pessoas jogam." },
        fill: { name: "Alguns", hint: "Completam o grupo até quatro." },
        crowd: { name: "Multidão", hint: "Ocupam todas as vagas livres, até 25." },
      },
    },
    pickups: {
      label: "Itens",
      choices: {
        off: { name: "Sem", hint: "Só você e o labirinto." },
        on: { name: "Com", hint: "Botas, lampiões e, na corrida, uma grade para baixar." },
      },
    },
  },
  headline({ outcome, durationMs, hasNoWinner }) {
    if (outcome === "won") return `Todos chegaram em ${formatTime(durationMs)}!`;
    if (outcome === "lost") return "Acabou o tempo";
    return hasNoWinner ? "Ninguém chegou a tempo" : null;
  },
  standing: ({ timeMs }) => (timeMs === null ? "não terminou" : formatTime(timeMs)),
};

export const mazeText: Translated<typeof en.mazeText> = {
  stage: "O labirinto",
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
