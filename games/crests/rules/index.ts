import type { Game } from "../../../shared/games/contract.ts";
import { crestsOffer } from "../manifest.ts";
import { crestsRanking } from "./ranking.ts";
import { crestsRules } from "./rules.ts";

export const crests: Game = {
  ...crestsOffer,
  ranking: crestsRanking,
  rules: () => crestsRules,
};
