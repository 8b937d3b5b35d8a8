import { formatTime, type Translated } from "moulin/game/text";
import type * as en from "../en/lobby.ts";

export const gameText: Translated<typeof en.gameText> = {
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
