export interface Ticking {
  /** When the next tick is due, on the clock of `performance.now()`. */
  readonly dueAtMs: number;
  tick(nowMs: number): void;
}

/** One timer for every match. Each keeps the phase that it began with, so their ticks spread out. */
export class Scheduler {
  readonly #running = new Set<Ticking>();
  #timer: NodeJS.Timeout | undefined;

  add(ticking: Ticking): void {
    this.#running.add(ticking);
    this.#arm();
  }

  remove(ticking: Ticking): void {
    this.#running.delete(ticking);
    if (this.#running.size === 0) clearTimeout(this.#timer);
  }

  #arm(): void {
    clearTimeout(this.#timer);
    if (this.#running.size === 0) return;
    let dueAtMs = Number.POSITIVE_INFINITY;
    for (const ticking of this.#running) dueAtMs = Math.min(dueAtMs, ticking.dueAtMs);
    this.#timer = setTimeout(() => this.#run(), Math.max(0, Math.ceil(dueAtMs - performance.now())));
  }

  /** A match that is behind gets one tick a pass, so that the inputs waiting in sockets are read between them. */
  #run(): void {
    const nowMs = performance.now();
    for (const ticking of this.#running) if (ticking.dueAtMs <= nowMs) ticking.tick(nowMs);
    this.#arm();
  }
}
