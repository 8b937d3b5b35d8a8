import type { Game } from "moulin/game";
import { manifest } from "./manifest.ts";
import { mapFormat } from "./rules/format/index.ts";
import { arcadeRules, rulesWith } from "./rules/index.ts";
import { VERSION_1_MAPS } from "./rules/maps/version-1.ts";
import { arcadeRanking } from "./rules/ranking.ts";
import { mapProblems as en } from "./text/en/problems.ts";
import { mapProblems as fr } from "./text/fr/problems.ts";
import { mapProblems as ptBR } from "./text/pt-BR/problems.ts";

/** Arcade: any game that one JSON file describes. */
export const game: Game = {
  ...manifest,
  file: mapFormat,
  fileProblems: { en, fr, "pt-BR": ptBR },
  ranking: arcadeRanking,
  rules: () => arcadeRules,
  formerRules: { 1: () => rulesWith(VERSION_1_MAPS) },
};
