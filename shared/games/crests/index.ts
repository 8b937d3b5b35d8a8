import type { Game } from "../contract.ts";
import { crestsOffer } from "./offer.ts";
import { crestsRanking } from "./ranking.ts";
import { crestsRules } from "./rules.ts";

export const crests: Game = {
  ...crestsOffer,
  ranking: crestsRanking,
  rules: () => crestsRules,
};
