import type { Game } from "moulin/game";
import { manifest } from "./manifest.ts";
import { crestsRanking } from "./rules/ranking.ts";
import { crestsRules } from "./rules/rules.ts";

export const game: Game = {
  ...manifest,
  ranking: crestsRanking,
  rules: () => crestsRules,
};
