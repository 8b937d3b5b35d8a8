import type { Game, GameOptions, Rules } from "moulin/game";
import { manifest } from "./manifest.ts";
import { arcadeRules } from "./rules/arcade.ts";
import { puzzleRules } from "./rules/puzzle.ts";
import { chaseRanking } from "./rules/ranking.ts";
import { levelFormat } from "./rules/read.ts";
import { versusRules } from "./rules/versus.ts";
import { levelProblems as en } from "./text/en/problems.ts";
import { levelProblems as fr } from "./text/fr/problems.ts";
import { levelProblems as ptBR } from "./text/pt-BR/problems.ts";

/** Haunted Granary. */
export const game: Game = {
  ...manifest,
  file: levelFormat,
  fileProblems: { en, fr, "pt-BR": ptBR },
  ranking: chaseRanking,
  rules: ({ mode }: GameOptions): Rules =>
    mode === "puzzle" ? puzzleRules : mode === "versus" ? versusRules : arcadeRules,
};
