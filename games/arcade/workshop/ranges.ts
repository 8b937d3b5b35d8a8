import { LIMITS } from "../rules/format/limits.ts";
import type { Range } from "./fields.tsx";

const upTo = (max: number): Range => ({ min: 1, max, isWhole: true });

/** What each number field takes. All lie within what a map may hold. */
export const RANGES = {
  screen: { min: LIMITS.smallestScreen, max: LIMITS.largestScreen, isWhole: true },
  fontSize: { min: 1, max: LIMITS.fontSize },
  lives: upTo(LIMITS.lives),
  seconds: { min: 1, max: LIMITS.seconds },
  size: { min: 0.1, max: LIMITS.size },
  reach: { min: 0, max: LIMITS.size },
  heading: { min: 0, max: 360 },
  distance: { min: -LIMITS.magnitude, max: LIMITS.magnitude },
  frames: upTo(LIMITS.magnitude),
  alive: upTo(LIMITS.instances),
  score: upTo(LIMITS.magnitude),
} satisfies Record<string, Range>;
