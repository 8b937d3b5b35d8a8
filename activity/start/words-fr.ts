import type { GameText } from "../../shared/games/text.ts";

export * from "../../assets/text/fr/lobby.ts";

export const games = import.meta.glob<GameText>("../../games/*/text/fr/lobby.ts", {
  eager: true,
  import: "gameText",
});
