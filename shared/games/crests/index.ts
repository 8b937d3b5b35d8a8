import type { Game, GameOptions } from "../contract.ts";
import { crestsRules } from "./rules.ts";
import { OPPONENTS, STRENGTHS, TURN_LIMITS_MS } from "./world.ts";

const SEATS = 2;

export const crests: Game = {
  rulesVersion: 1,
  optionChoices: { opponent: OPPONENTS, strength: STRENGTHS, clock: Object.keys(TURN_LIMITS_MS) },
  defaultOptions: { opponent: "online", strength: "medium", clock: "off" },
  idleOptions: ({ opponent }: GameOptions) => (opponent === "device" ? ["strength"] : []),
  maxSeats: ({ opponent }: GameOptions) => (opponent === "online" ? SEATS : 1),
  seatsPerUser: ({ opponent }: GameOptions) => (opponent === "device" ? SEATS : 1),
  winnerStaysOn: ({ opponent }: GameOptions) => opponent === "online",
  computerSeats: ({ opponent }: GameOptions, people: number) =>
    opponent === "device" ? 0 : Math.max(0, SEATS - people),
  rules: () => crestsRules,
};
