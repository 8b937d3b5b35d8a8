import { type MatchSetup, randomBelow } from "moulin/game";
import { STRENGTHS, type Strength, TURN_LIMITS_MS } from "../manifest.ts";
import { type Layout, shuffledLayout } from "./layout.ts";

export interface CrestsWorld {
  readonly layout: Layout;
  /** The seat that moves first. */
  readonly firstSeat: number;
  readonly strength: Strength;
  readonly turnLimitMs: number | null;
  /** For each seat, whether a computer plays it from the start. */
  readonly computers: readonly boolean[];
}

/** Two people on a given layout, with no clock. Seat 0 starts. */
export function worldOf(layout: Layout): CrestsWorld {
  return { layout, firstSeat: 0, strength: "medium", turnLimitMs: null, computers: [false, false] };
}

export function createWorld({ seed, options, computers }: MatchSetup): CrestsWorld {
  const random = { seed };
  return {
    layout: shuffledLayout(random),
    firstSeat: randomBelow(random, 2),
    strength: STRENGTHS.find((strength) => strength === options.strength) ?? "medium",
    turnLimitMs: Object.entries(TURN_LIMITS_MS).find(([clock]) => clock === options.clock)?.[1] ?? null,
    computers,
  };
}
