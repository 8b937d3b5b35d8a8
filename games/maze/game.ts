import type { Game } from "moulin/game";
import { manifest } from "./manifest.ts";
import { mazeRules } from "./rules/index.ts";
import { mazeRanking } from "./rules/ranking.ts";

/** Windmill Run, after Sylvajia. */
export const game: Game = {
  ...manifest,
  ranking: mazeRanking,
  rules: () => mazeRules,
};
