import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/pt-BR";
import type * as en from "../en/view.ts";

export const arcadeText: Translated<typeof en.arcadeText> = {
  stage: "A máquina de fliperama",
  score: (score, target) => (target === null ? `${score}` : `${score}/${target}`),
  lives: (lives) => count(lives, "vida restante", "vidas restantes"),
  timer: "Tempo restante",
  scores: "Placar",
  controls: "Controles",
  signs: {
    up: "Cima",
    down: "Baixo",
    left: "Esquerda",
    right: "Direita",
    ahead: "Avançar",
    back: "Recuar",
    turnLeft: "Virar à esquerda",
    turnRight: "Virar à direita",
    fire: "Atirar",
  },
  keys: { space: "Espaço", Return: "Enter", Up: "↑", Down: "↓", Left: "←", Right: "→" },
  arrowsToo: "Ou as setas",
  gamepad: "Analógico ou direcional move, botão de baixo atira",
  spectating: "Você está assistindo a esta partida.",
  won: "Vitória!",
  timeUp: "Acabou o tempo!",
  closing: (seconds) => `Termina em ${seconds} s`,
  lost: "Fim de jogo",
  marks: { won: "venceu", lost: "fora" },
};
