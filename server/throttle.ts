import { Budget } from "../shared/budget.ts";
import type { Clock } from "../shared/clock.ts";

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
    const known = this.#budgets.get(userId);
    if (known !== undefined) return known;
    const budget = this.#create();
    this.#budgets.set(userId, budget);
    return budget;
  }

  /** A full budget is the same as a new one, so it need not be kept. */
  sweep(): void {
    for (const [userId, budget] of this.#budgets) if (budget.isFull) this.#budgets.delete(userId);
  }
}
