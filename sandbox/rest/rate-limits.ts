import type { Clock } from "../../shared/clock.ts";

export interface Limit {
  readonly requests: number;
  readonly perMs: number;
}

export interface Allowance {
  readonly granted: boolean;
  readonly remaining: number;
  readonly resetsInMs: number;
}

/** Fixed windows, each opened by its first request. */
export class RateLimits {
  readonly #clock: Clock;
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  take(bucket: string, { requests, perMs }: Limit): Allowance {
    const now = this.#clock.now();
    for (const [key, { endsAt }] of this.#windows) if (endsAt <= now) this.#windows.delete(key);
    const window = this.#windows.get(bucket) ?? { used: 0, endsAt: now + perMs };
    this.#windows.set(bucket, window);
    window.used += 1;
    return {
      granted: window.used <= requests,
      remaining: Math.max(0, requests - window.used),
      resetsInMs: window.endsAt - now,
    };
  }
}
