import type { Direction } from "moulin/game";

/** Marks the knight's tile for everyone, or drops its portcullis. Every lower input is a pair of held directions. */
export const PING_INPUT = 25;

export interface Steering {
  /** The direction pressed last. */
  readonly wanted: Direction;
  /** Another that is still held, taken where the first is blocked. */
  readonly fallback: Direction;
}

export function steerInput(wanted: Direction, fallback: Direction = 0): number {
  return wanted + 5 * fallback;
}

export function readSteering(input: number): Steering {
  return { wanted: (input % 5) as Direction, fallback: Math.floor(input / 5) as Direction };
}
