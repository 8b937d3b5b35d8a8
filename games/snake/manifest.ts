import type { GameManifest, GameOptions } from "moulin/game";
import { MAX_SNAKES, SPEEDS } from "./rules/world.ts";

/** The number of snakes up to which computers bring a party of people. */
const PARTIES: Readonly<Record<string, (people: number) => number>> = {
  none: () => 0,
  one: (people) => Math.min(people + 1, MAX_SNAKES),
  fill: () => 4,
  crowd: () => MAX_SNAKES,
};

export const manifest: GameManifest = {
  id: "snake",
  rulesVersion: 1,
  optionChoices: {
    speed: Object.keys(SPEEDS),
    edges: ["wrap", "walls"],
    computers: Object.keys(PARTIES),
    skill: ["gentle", "cunning"],
  },
  defaultOptions: { speed: "normal", edges: "wrap", computers: "none", skill: "gentle" },
  idleOptions: ({ computers }: GameOptions) => (computers === "none" ? ["skill"] : []),
  maxSeats: () => MAX_SNAKES,
  computerSeats: ({ computers = "" }: GameOptions, people: number) =>
    Math.max(0, (PARTIES[computers]?.(people) ?? 0) - people),
};
