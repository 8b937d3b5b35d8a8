import type { GameText } from "../../shared/games/text.ts";

export * from "../../assets/text/pt-BR/lobby.ts";

export const games = import.meta.glob<GameText>("../../games/*/text/pt-BR/lobby.ts", {
  eager: true,
  import: "gameText",
});
