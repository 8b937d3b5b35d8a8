/** Wall time in milliseconds. Passed in, so that a test can skip ahead. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export const DAY_MS = 24 * 3_600_000;
