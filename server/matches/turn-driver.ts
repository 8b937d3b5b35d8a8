import { randomInt } from "node:crypto";
import { type Clock, sleep } from "../../shared/clock.ts";
import type { Rivalry } from "../../shared/games/contract.ts";
import type { TurnLog } from "../../shared/netcode/turn-log.ts";
import type { SearchPool } from "./search-pool.ts";

/** An answer any quicker would hide the player's own move. */
const LEAST_THOUGHT_MS = 600;
/** For a move that was made in time, and is still on its way. */
const LAG_MS = 400;

export interface TurnDriverParts {
  readonly clock: Clock;
  readonly log: TurnLog;
  readonly rivalry: Rivalry<unknown, unknown>;
  readonly searchPool: SearchPool;
  play(seat: number, move: number): void;
  onCrash(error: unknown): void;
}

/** Sees that a turn gets taken: it moves for computers and for people who have left, and keeps the turn clock. */
export class TurnDriver {
  readonly #plan: TurnDriverParts;
  /** The seats of people who have left. */
  readonly #vacated = new Set<number>();
  #waiting = new AbortController();
  #clockEndsAtMs: number | null = null;
  #isStopped = true;

  constructor(plan: TurnDriverParts) {
    this.#plan = plan;
  }

  /** Null while no clock runs. */
  get remainingMs(): number | null {
    return this.#clockEndsAtMs === null
      ? null
      : Math.max(0, Math.round(this.#clockEndsAtMs - this.#plan.clock.elapsed()));
  }

  get hasPeople(): boolean {
    return this.#plan.log.setup.computers.some((_, seat) => !this.#isComputer(seat));
  }

  /** Call as the match starts, and after every turn. */
  beginTurn(): void {
    const { log, rivalry } = this.#plan;
    const limitMs = log.setup.computers[this.#toMove] ? null : rivalry.turnLimitMs(log.world);
    this.#isStopped = false;
    this.#clockEndsAtMs = limitMs === null ? null : this.#plan.clock.elapsed() + limitMs;
    this.#watch();
  }

  /** The clock goes on meanwhile, so leaving and coming back buys no time. */
  setVacated(seat: number, isVacated: boolean): void {
    if (isVacated === this.#vacated.has(seat)) return;
    this.#vacated[isVacated ? "add" : "delete"](seat);
    if (!this.#isStopped && seat === this.#toMove) this.#watch();
  }

  /** Until the next `beginTurn`, which gives the whole of the turn's time again. */
  stop(): void {
    this.#isStopped = true;
    this.#clockEndsAtMs = null;
    this.#waiting.abort();
  }

  get #toMove(): number {
    const { log, rivalry } = this.#plan;
    return rivalry.toMove(log.world, log.state);
  }

  #isComputer(seat: number): boolean {
    return this.#plan.log.setup.computers[seat] === true || this.#vacated.has(seat);
  }

  #watch(): void {
    this.#waiting.abort();
    this.#waiting = new AbortController();
    const { signal } = this.#waiting;
    const seat = this.#toMove;
    const task = this.#isComputer(seat) ? this.#moveFor(seat, signal) : this.#keepClock(seat, signal);
    task.catch(
      (error: unknown) =>
        (error instanceof Error && error.name === "AbortError") || this.#plan.onCrash(error),
    );
  }

  async #keepClock(seat: number, signal: AbortSignal): Promise<void> {
    if (this.remainingMs === null) return;
    await sleep(this.#plan.clock, this.remainingMs + LAG_MS, signal);
    this.#plan.play(seat, this.#plan.rivalry.timeoutMove);
  }

  async #moveFor(seat: number, signal: AbortSignal): Promise<void> {
    const { clock, log, rivalry, searchPool, play } = this.#plan;
    const isNoted = log.moves.some(([mover, move]) => mover === seat && move === rivalry.standInMove);
    if (this.#vacated.has(seat) && !isNoted) {
      await sleep(clock, LEAST_THOUGHT_MS, signal);
      // That is a turn, after which this is called again.
      return play(seat, rivalry.standInMove);
    }
    const seed = randomInt(2 ** 31);
    const [thought] = await Promise.all([
      rivalry.think ? searchPool.think({ setup: log.setup, moves: [...log.moves], seed }, signal) : null,
      sleep(clock, LEAST_THOUGHT_MS, signal),
    ]);
    if (signal.aborted) return;
    const isLegal = thought !== null && log.refuse(seat, thought) === null;
    play(seat, isLegal ? thought : this.#quickMove(seat, seed));
  }

  #quickMove(seat: number, seed: number): number {
    const { log, rivalry } = this.#plan;
    if (rivalry.quickMove) return rivalry.quickMove(log.world, log.state, { seed });
    const moves = Array.from({ length: log.rules.moveCount }, (_, move) => move);
    return (
      moves.find((move) => move !== rivalry.resignMove && log.refuse(seat, move) === null) ??
      rivalry.resignMove
    );
  }
}
