/** The time, and timers. It is passed in, so that a test can skip ahead and need not sit through a countdown. */
export interface Clock {
  /** Wall time in milliseconds. */
  now(): number;
  /** Milliseconds from an arbitrary start. Unlike wall time, it never goes back. */
  elapsed(): number;
  /** Returns how to cancel the timer. */
  after(delayMs: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

export const DAY_MS = 24 * 3_600_000;

interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

/** Rejects with the signal's reason once that aborts. */
export function sleep(clock: Clock, delayMs: number, signal?: Signal): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const cancel = clock.after(delayMs, () => {
      signal?.removeEventListener("abort", abort);
      resolve();
    });
    function abort(): void {
      cancel();
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort);
  });
}

/** Returns how to stop it. */
export function repeat(clock: Clock, gapMs: number, callback: () => void): () => void {
  let cancel = clock.after(gapMs, function run() {
    cancel = clock.after(gapMs, run);
    callback();
  });
  return () => cancel();
}
