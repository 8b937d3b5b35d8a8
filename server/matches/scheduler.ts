import type { Clock } from "../../shared/clock.ts";

export interface Ticking {
  /** When the next tick is due, as `clock.elapsed()` counts. Only `tick` may change it. */
  readonly dueAtMs: number;
  tick(nowMs: number): void;
}

/** Waking up costs more than a tick, so matches that begin this close together keep time together. */
const PHASE_MS = 10;

const LAPSE_CHECK_MS = 50;

/** The nearest moment from which a match may count its time. */
export const inPhase = (ms: number): number => Math.round(ms / PHASE_MS) * PHASE_MS;

/** One timer for every match. Each keeps the phase that it began with, so their ticks spread out. */
export class Scheduler {
  readonly #running = new Set<Ticking>();
  /** The soonest comes first. */
  readonly #queue: { readonly ticking: Ticking; readonly dueAtMs: number }[] = [];
  readonly #mayTick: () => boolean;
  readonly #clock: Clock;
  #cancelTimer = (): void => {};

  /** A node whose lease has lapsed sends nothing, so nobody would see the ticks that it played. */
  constructor(clock: Clock, mayTick: () => boolean) {
    this.#clock = clock;
    this.#mayTick = mayTick;
  }

  add(ticking: Ticking): void {
    this.#running.add(ticking);
    this.#enqueue(ticking);
    this.#arm();
  }

  remove(ticking: Ticking): void {
    this.#running.delete(ticking);
    if (this.#running.size > 0) return;
    this.#cancelTimer();
    this.#queue.length = 0;
  }

  #enqueue(ticking: Ticking): void {
    const { dueAtMs } = ticking;
    const before = this.#queue.findLastIndex((entry) => entry.dueAtMs <= dueAtMs);
    this.#queue.splice(before + 1, 0, { ticking, dueAtMs });
  }

  #arm(): void {
    this.#cancelTimer();
    const [next] = this.#queue;
    if (next === undefined) return;
    this.#cancelTimer = this.#clock.after(Math.max(0, Math.ceil(next.dueAtMs - this.#clock.elapsed())), () =>
      this.#run(),
    );
  }

  /** A match that is behind gets one tick a pass, so that the inputs waiting in sockets are read between them. */
  #run(): void {
    if (!this.#mayTick()) {
      this.#cancelTimer = this.#clock.after(LAPSE_CHECK_MS, () => this.#run());
      return;
    }
    const nowMs = this.#clock.elapsed();
    const firstLater = this.#queue.findIndex(({ dueAtMs }) => dueAtMs > nowMs);
    for (const { ticking } of this.#queue.splice(0, firstLater === -1 ? this.#queue.length : firstLater)) {
      if (this.#running.has(ticking)) ticking.tick(nowMs);
      if (this.#running.has(ticking)) this.#enqueue(ticking);
    }
    this.#arm();
  }
}
