/**
 * Real time, plus however far the test has skipped ahead. Skipping fires the timers that it passes. At a higher
 * `speed`, timers and matches run that much faster, while wall time does not, so that no seat or token lapses.
 */
export function skippableClock({ speed = 1 } = {}) {
  const timers = new Set();
  let skippedMs = 0;
  let elapsedSkipMs = 0;
  const elapsed = () => speed * performance.now() + elapsedSkipMs;
  function arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(
      () => timers.delete(timer) && timer.callback(),
      Math.max(0, timer.dueAtMs - elapsed()) / speed,
    );
  }
  return {
    now: () => Date.now() + skippedMs,
    elapsed,
    after(delayMs, callback) {
      const timer = { dueAtMs: elapsed() + delayMs, callback };
      timers.add(timer);
      arm(timer);
      return () => {
        timers.delete(timer);
        clearTimeout(timer.handle);
      };
    },
    skip(ms: number) {
      skippedMs += ms;
      elapsedSkipMs += Math.max(0, ms);
      for (const timer of timers) arm(timer);
    },
  };
}

/** For a test that sits through countdowns, but steers nothing by the time. */
export const fastClock = () => skippableClock({ speed: 8 });

/** Wall time stands still, so that no rate limit refills. */
export const stoppedClock = () => ({ ...skippableClock(), now: () => 1_700_000_000_000 });
