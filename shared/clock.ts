/** Wall time in milliseconds. Passed in, so that a test can skip ahead. */
export interface Clock {
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };
