import type { Clock } from "../shared/clock.ts";

/** A token bucket: it refills at `perSecond`, and holds at most `burst`. */
export class Budget {
  readonly #clock: Clock;
  readonly #perSecond: number;
  readonly #burst: number;
  #tokens: number;
  #filledAt: number;

  constructor(clock: Clock, perSecond: number, burst: number) {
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

  /** Returns false, and takes nothing, when there is too little left. */
  take(amount = 1): boolean {
    if (!this.has(amount)) return false;
    this.#tokens -= amount;
    return true;
  }

  /** For a cost known only afterwards. It may leave a debt, and nothing is granted until that is earned back. */
  spend(amount: number): void {
    this.has();
    this.#tokens -= amount;
  }
}

export function perMinute(clock: Clock, count: number): Budget {
  return new Budget(clock, count / 60, count);
}

/** A budget for each user, which reconnecting does not refill. */
export class UserBudgets {
  readonly #budgets = new Map<string, Budget>();
  readonly #create: () => Budget;

  constructor(create: () => Budget) {
    this.#create = create;
  }

  of(userId: string): Budget {
    const budget = this.#budgets.get(userId) ?? this.#create();
    this.#budgets.set(userId, budget);
    return budget;
  }

  /** A full budget is the same as a new one, so it need not be kept. */
  sweep(): void {
    for (const [userId, budget] of this.#budgets) if (budget.isFull) this.#budgets.delete(userId);
  }
}
