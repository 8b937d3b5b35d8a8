// Throttling a lobby's senders is what keeps legal traffic from filling a healthy reader's queue.
import { Budget } from "../../shared/budget.ts";
import type { Clock } from "../../shared/clock.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Limits } from "../limits.ts";

/** What each sender can count on, however much the others send. */
const RESERVE_BYTES_PER_SECOND = 8 * 1024;
const RESERVE_BURST = 32 * 1024;

/** The bytes that a lobby's senders may have the server send to each reader. */
export class LobbyRateLimit {
  readonly #clock: Clock;
  readonly #common: Budget;
  readonly #reserves = new Map<string, Budget>();

  constructor(clock: Clock, limits: Limits) {
    this.#clock = clock;
    this.#common = new Budget(clock, limits.lobbyBytesPerSecond, limits.lobbyByteBurst);
  }

  allows(senderId: string, bytes: number): boolean {
    return this.#common.has() || this.#reserveOf(senderId).has(bytes);
  }

  charge(senderId: string, bytes: number): void {
    if (this.#common.take(bytes)) return;
    const reserve = this.#reserveOf(senderId);
    if (!reserve.has(bytes)) throw new RelayError("rate-limited", "This lobby is sending too much.");
    reserve.spend(bytes);
  }

  forget(senderId: string): void {
    this.#reserves.delete(senderId);
  }

  #reserveOf(senderId: string): Budget {
    const reserve =
      this.#reserves.get(senderId) ?? new Budget(this.#clock, RESERVE_BYTES_PER_SECOND, RESERVE_BURST);
    this.#reserves.set(senderId, reserve);
    return reserve;
  }
}
