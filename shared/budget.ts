import type { Clock } from "./clock.ts";

/** A token bucket: it refills at `perSecond`, and holds at most `burst`. */
export class Budget {
  readonly #clock: Pick<Clock, "now">;
  readonly #perSecond: number;
  readonly #burst: number;
  #tokens: number;
  #filledAt: number;

  constructor(clock: Pick<Clock, "now">, perSecond: number, burst: number) {
    this.#clock = clock;
    this.#perSecond = perSecond;
    this.#burst = burst;
    this.#tokens = burst;
    this.#filledAt = clock.now();
  }

  get isFull(): boolean {
    return this.has(this.#burst);
  }

  has(amount = 1): boolean {
    const now = this.#clock.now();
    const earned = (Math.max(0, now - this.#filledAt) * this.#perSecond) / 1000;
    this.#tokens = Math.min(this.#burst, this.#tokens + earned);
    this.#filledAt = now;
    return this.#tokens >= amount;
  }

  /** Grants any amount while something is left, so that small takers cannot starve a large one. */
  take(amount = 1): boolean {
    if (!this.has()) return false;
    this.#tokens -= amount;
    return true;
  }

  /** For a cost that cannot be refused. Nothing more is granted until a debt is earned back. */
  spend(amount: number): void {
    this.has();
    this.#tokens -= amount;
  }
}
