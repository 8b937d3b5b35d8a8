import { setTimeout as sleep } from "node:timers/promises";
import { Budget } from "../shared/budget.ts";
import { UserBudgets } from "./throttle.ts";

/** In milliseconds of work a second. A user's leaves room, within a quarter, for what is not measured. */
const USER = { perSecond: 160, burst: 300 };
const NODE = { perSecond: 600, burst: 600 };
const LOOK_AGAIN_MS = 25;

const stopwatch = { now: (): number => performance.now() };

/** Shares out the time that users' matches and files take. Only costly work ever waits for it. */
export class CpuShares {
  readonly #users = new UserBudgets(() => new Budget(stopwatch, USER.perSecond, USER.burst));
  readonly #costlyWork = new Budget(stopwatch, NODE.perSecond, NODE.burst);

  allowsCostlyWork(userId: string): boolean {
    return this.#users.of(userId).has() && this.#costlyWork.has();
  }

  /** Resolves once the user has paid for their earlier work. */
  async waitForShare(userId: string): Promise<void> {
    while (!this.#users.of(userId).has()) await sleep(LOOK_AGAIN_MS);
  }

  charge(userId: string, ms: number, isCostly: boolean): void {
    this.#users.of(userId).spend(ms);
    if (isCostly) this.#costlyWork.spend(ms);
  }

  sweep(): void {
    this.#users.sweep();
  }
}
