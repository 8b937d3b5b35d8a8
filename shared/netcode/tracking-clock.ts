/** How much faster or slower than real time a clock may run while it catches up: too little to notice. */
const SLEW_RATE = 0.08;
/** Further off than this, gliding would take seconds, so the clock jumps. */
const JUMP_MS = 400;

/** The value below which `share` of the samples lie. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = new Float64Array(samples).sort();
  return sorted[Math.round(share * (sorted.length - 1))] ?? 0;
}

export function keepLatest(samples: number[], sample: number, count: number): void {
  samples.push(sample);
  if (samples.length > count) samples.shift();
}

/** Local time plus an offset that glides towards its target, so that motion drawn from it stays even. */
export class TrackingClock {
  #offsetMs: number | null = null;
  #lastReadMs = 0;

  read(nowMs: number, targetOffsetMs: number, mayJump: boolean): number {
    const gap = targetOffsetMs - (this.#offsetMs ?? Number.NEGATIVE_INFINITY);
    if (this.#offsetMs === null || mayJump || Math.abs(gap) > JUMP_MS) {
      this.#offsetMs = targetOffsetMs;
    } else {
      const reach = Math.max(0, nowMs - this.#lastReadMs) * SLEW_RATE;
      this.#offsetMs += Math.max(-reach, Math.min(reach, gap));
    }
    this.#lastReadMs = Math.max(nowMs, this.#lastReadMs);
    return nowMs + this.#offsetMs;
  }
}
