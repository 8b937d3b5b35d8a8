import type { GameManifest, GameOptions } from "moulin/game";

export const SIZES = {
  small: { cells: 10, closingSeconds: 20 },
  medium: { cells: 18, closingSeconds: 30 },
  large: { cells: 30, closingSeconds: 45 },
} as const;

/** With the `fill` option, computers bring a small party up to this many knights. */
const LIVELY_PARTY = 4;
const MAX_SEATS = 25;

export const manifest: GameManifest = {
  id: "maze",
  rulesVersion: 2,
  optionChoices: {
    mode: ["race", "together"],
    size: Object.keys(SIZES),
    computers: ["none", "fill", "crowd"],
    pickups: ["off", "on"],
  },
  defaultOptions: { mode: "race", size: "medium", computers: "fill", pickups: "off" },
  dailyOptions: { mode: "race", size: "medium", computers: "none", pickups: "off" },
  maxSeats: () => MAX_SEATS,
  computerSeats({ computers }: GameOptions, people: number): number {
    const party = computers === "crowd" ? MAX_SEATS : computers === "fill" ? LIVELY_PARTY : 0;
    return Math.max(0, party - people);
  },
};
