import type { GameText } from "../../shared/games/text.ts";

export * from "../../assets/text/en/lobby.ts";

export const games = import.meta.glob<GameText>("../../games/*/text/en/lobby.ts", {
  eager: true,
  import: "gameText",
});
