// Budgets count work and never time, so a map stops on the same frame on every machine.

export interface Budget {
  /** Alive at once. */
  readonly actors: number;
  /** In one frame. */
  readonly operations: number;
}

/** For a whole match. Racers have an equal share each. */
export const BUDGET: Budget = { actors: 2000, operations: 200_000 };

/** The operations that each piece of work counts for, roughly in proportion to its real cost. */
export const COST = { look: 1, index: 6, search: 6, change: 8, aim: 16 } as const;

export function shareOfBudget(runs: number): Budget {
  return { actors: Math.floor(BUDGET.actors / runs), operations: Math.floor(BUDGET.operations / runs) };
}

/** Abandons a frame from however deep. It never leaves `advanceRun`. */
export class OverBudget extends Error {
  readonly limit: keyof Budget;

  constructor(limit: keyof Budget) {
    super(limit);
    this.limit = limit;
  }
}

export interface Meter {
  operationsLeft: number;
}

export function spend(meter: Meter, operations: number): void {
  meter.operationsLeft -= operations;
  if (meter.operationsLeft < 0) throw new OverBudget("operations");
}
