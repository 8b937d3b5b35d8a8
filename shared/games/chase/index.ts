import type { Game, GameOptions, Rules } from "../contract.ts";
import { arcadeRules } from "./arcade.ts";
import { chaseOffer } from "./offer.ts";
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
