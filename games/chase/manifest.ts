import type { GameManifest, GameOptions } from "moulin/game";

export const MODES = ["arcade", "versus", "puzzle"] as const;
export type Mode = (typeof MODES)[number];

export const GHOST_CHOICES = ["cunning", "random", "aggressive", "fleeing"] as const;
export type GhostChoice = (typeof GHOST_CHOICES)[number];

const MAX_MICE = 4;
const MAX_RIVALS = 5;
/** Computers bring a game of Versus up to this many players. */
const FEWEST_RIVALS = 3;

export const manifest: GameManifest = {
  id: "chase",
  rulesVersion: 1,
  optionChoices: { mode: MODES, ghosts: GHOST_CHOICES, partners: ["none", "one", "fill"] },
  defaultOptions: { mode: "arcade", ghosts: "cunning", partners: "none" },
  idleOptions: ({ mode }: GameOptions) => (mode === "arcade" ? [] : ["partners"]),
  maxSeats: ({ mode }: GameOptions) => (mode === "puzzle" ? 1 : mode === "versus" ? MAX_RIVALS : MAX_MICE),
  computerSeats({ mode, partners }: GameOptions, people: number): number {
    if (mode === "versus") return Math.max(0, FEWEST_RIVALS - people);
    if (mode === "puzzle" || partners === "none") return 0;
    return Math.min(Math.max(0, MAX_MICE - people), partners === "one" ? 1 : MAX_MICE);
  },
};
