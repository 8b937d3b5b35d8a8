import { signal } from "@preact/signals";

/** What a device may spend on drawing. The rules and the input never slow down. */
export interface Effort {
  /** The least time from one drawn frame to the next. */
  readonly frameGapMs: number;
  readonly particleShare: number;
}

export const FULL_EFFORT: Effort = { frameGapMs: 0, particleShare: 1 };

/** By Discord's thermal state. Each gap is a little short of 30 or 20 frames a second, so that no frame just misses it. */
const EASED: Readonly<Record<number, Effort>> = {
  // Serious
  2: { frameGapMs: 29, particleShare: 1 / 3 },
  // Critical
  3: { frameGapMs: 46, particleShare: 0 },
};

export const effort = signal(FULL_EFFORT);

export function noteThermalState(state: number): void {
  effort.value = EASED[state] ?? FULL_EFFORT;
}
