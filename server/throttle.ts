import { Budget } from "../shared/budget.ts";
import type { Clock } from "../shared/clock.ts";

export function perMinute(clock: Clock, count: number): Budget {
  return new Budget(clock, count / 60, count);
}

/** A budget for each user, which reconnecting does not refill. */
export class UserBudgets<Each extends Pick<Budget, "isFull"> = Budget> {
  readonly #budgets = new Map<string, Each>();
  readonly #create: () => Each;

  constructor(create: () => Each) {
    this.#create = create;
  }

  of(userId: string): Each {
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
