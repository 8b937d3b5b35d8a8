import type { Game, GameOptions, Rules } from "../../../shared/games/contract.ts";
import { chaseOffer } from "../manifest.ts";
import { arcadeRules } from "./arcade.ts";
import { puzzleRules } from "./puzzle.ts";
import { chaseRanking } from "./ranking.ts";
import { levelFormat } from "./read.ts";
import { versusRules } from "./versus.ts";

/** Haunted Granary. */
export const chase: Game = {
  ...chaseOffer,
  file: levelFormat,
  ranking: chaseRanking,
  rules: ({ mode }: GameOptions): Rules =>
    mode === "puzzle" ? puzzleRules : mode === "versus" ? versusRules : arcadeRules,
};
