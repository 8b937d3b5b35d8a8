import { stageFigures } from "../common/figures.ts";
import { inSentence } from "../common/names.ts";
import type * as en from "../en/stage.ts";

export const stageText: typeof en.stageText = {
  go: "Já!",
  clickForKeys: "Clique no jogo para usar o teclado",
  fault: "A tela deste jogo tem um bug:",
  you: "Você",
  away: "ausente",
  follow: {
    watching: (name) => `Seguindo ${inSentence(name)}`,
    choose: "Quem seguir",
    previous: "Seguir o jogador anterior",
    next: "Seguir o próximo jogador",
  },
  ...stageFigures,
};
