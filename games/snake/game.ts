import type { Game } from "moulin/game";
import { manifest } from "./manifest.ts";
import { snakeRules } from "./rules/index.ts";
import { snakeRanking } from "./rules/ranking.ts";

/** Orchard Snake: the classic for one snake, and a match of short rounds for more. */
export const game: Game = {
  ...manifest,
  ranking: snakeRanking,
  rules: () => snakeRules,
};
