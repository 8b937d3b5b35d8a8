import { Budget } from "../../shared/budget.ts";
import type { Clock } from "../../shared/clock.ts";
import type { Context } from "../context.ts";
import { UserBudgets } from "../throttle.ts";

/** A hello makes the server send snapshots and write to disk, so it costs as much as many messages. */
const HELLO_COST = 10;
/** Seldom, because a player's allowance is nearly always full, and would be made anew after each sweep. */
const SWEEP_MS = 60_000;

class Allowance {
  readonly messages: Budget;
  /** Apart, so that sending the world does not get the update after it refused. */
  readonly messageBytes: Budget;
  readonly requestBytes: Budget;

  constructor({ clock, limits }: Context) {
    this.messages = new Budget(clock, limits.userMessagesPerSecond, limits.userMessageBurst);
    this.messageBytes = new Budget(clock, limits.userBytesPerSecond, limits.userByteBurst);
    this.requestBytes = new Budget(clock, limits.userBytesPerSecond, limits.userByteBurst);
  }

  get isFull(): boolean {
    return this.messages.isFull && this.messageBytes.isFull && this.requestBytes.isFull;
  }
}

/** What each user may send to this node. */
export class UserRateLimit {
  readonly #clock: Clock;
  readonly #byUser: UserBudgets<Allowance>;
  #sweptAt = 0;

  constructor(context: Context) {
    this.#clock = context.clock;
    this.#byUser = new UserBudgets(() => new Allowance(context));
  }

  takeHello(userId: string): boolean {
    const { messages, requestBytes } = this.#byUser.of(userId);
    return messages.take(HELLO_COST) && requestBytes.has();
  }

  takeFrame(userId: string, bytes: number, isBinary: boolean): boolean {
    const allowance = this.#byUser.of(userId);
    return (
      allowance.messages.take() && (isBinary ? allowance.messageBytes : allowance.requestBytes).take(bytes)
    );
  }

  charge(userId: string, bytes: number): void {
    this.#byUser.of(userId).requestBytes.spend(bytes);
  }

  sweep(): void {
    if (this.#clock.now() - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = this.#clock.now();
    this.#byUser.sweep();
  }
}
