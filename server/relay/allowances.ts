import { Budget } from "../../shared/budget.ts";
import type { Context } from "../context.ts";
import { UserBudgets } from "../throttle.ts";

/** A hello makes the server send snapshots and write to disk, so it costs as much as many messages. */
const HELLO_COST = 10;

/** What each user may send to this node. */
export class Allowances {
  readonly #messages: UserBudgets;
  /** Apart, so that sending the world does not get the update after it refused. */
  readonly #messageBytes: UserBudgets;
  readonly #requestBytes: UserBudgets;

  constructor({ clock, limits }: Context) {
    const byteBudget = (): Budget => new Budget(clock, limits.userBytesPerSecond, limits.userByteBurst);
    this.#messages = new UserBudgets(
      () => new Budget(clock, limits.userMessagesPerSecond, limits.userMessageBurst),
    );
    this.#messageBytes = new UserBudgets(byteBudget);
    this.#requestBytes = new UserBudgets(byteBudget);
  }

  takeHello(userId: string): boolean {
    return this.#messages.of(userId).take(HELLO_COST) && this.#requestBytes.of(userId).has();
  }

  takeFrame(userId: string, bytes: number, isBinary: boolean): boolean {
    const byteBudgets = isBinary ? this.#messageBytes : this.#requestBytes;
    return this.#messages.of(userId).take() && byteBudgets.of(userId).take(bytes);
  }

  charge(userId: string, bytes: number): void {
    this.#requestBytes.of(userId).spend(bytes);
  }

  sweep(): void {
    for (const budgets of [this.#messages, this.#messageBytes, this.#requestBytes]) budgets.sweep();
  }
}
