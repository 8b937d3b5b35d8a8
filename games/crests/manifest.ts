import type { GameManifest, GameOptions } from "moulin/game";

export const OPPONENTS = ["online", "device", "computer"] as const;
export const STRENGTHS = ["easy", "medium", "hard"] as const;
export const TURN_LIMITS_MS = { off: null, fast: 15_000, steady: 30_000, slow: 60_000 } as const;

export type Strength = (typeof STRENGTHS)[number];

const SEATS = 2;

export const manifest: GameManifest = {
  id: "crests",
  rulesVersion: 1,
  optionChoices: { opponent: OPPONENTS, strength: STRENGTHS, clock: Object.keys(TURN_LIMITS_MS) },
  defaultOptions: { opponent: "online", strength: "medium", clock: "off" },
  idleOptions: ({ opponent }: GameOptions) => (opponent === "device" ? ["strength"] : []),
  maxSeats: ({ opponent }: GameOptions) => (opponent === "online" ? SEATS : 1),
  seatsPerUser: ({ opponent }: GameOptions) => (opponent === "device" ? SEATS : 1),
  winnerStaysOn: ({ opponent }: GameOptions) => opponent === "online",
  computerSeats: ({ opponent }: GameOptions, people: number) =>
    opponent === "device" ? 0 : Math.max(0, SEATS - people),
};
