import type { Game, GameOptions, Rules } from "../contract.ts";
import { arcadeRules } from "./arcade.ts";
import { puzzleRules } from "./puzzle.ts";
import { levelFormat } from "./read.ts";
import { versusRules } from "./versus.ts";
import { GHOST_CHOICES, MODES } from "./world.ts";

const MAX_MICE = 4;
const MAX_RIVALS = 5;
/** Computers bring a game of Versus up to this many players. */
const FEWEST_RIVALS = 3;

/** Haunted Granary. */
export const chase: Game = {
  rulesVersion: 1,
  optionChoices: { mode: MODES, ghosts: GHOST_CHOICES, partners: ["none", "one", "fill"] },
  defaultOptions: { mode: "arcade", ghosts: "cunning", partners: "none" },
  idleOptions: ({ mode }: GameOptions) => (mode === "arcade" ? [] : ["partners"]),
  file: levelFormat,
  maxSeats: ({ mode }: GameOptions) => (mode === "puzzle" ? 1 : mode === "versus" ? MAX_RIVALS : MAX_MICE),
  computerSeats({ mode, partners }: GameOptions, people: number): number {
    if (mode === "versus") return Math.max(0, FEWEST_RIVALS - people);
    if (mode === "puzzle" || partners === "none") return 0;
    return Math.min(Math.max(0, MAX_MICE - people), partners === "one" ? 1 : MAX_MICE);
  },
  rules: ({ mode }: GameOptions): Rules =>
    mode === "puzzle" ? puzzleRules : mode === "versus" ? versusRules : arcadeRules,
};
