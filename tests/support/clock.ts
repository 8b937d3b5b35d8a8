/** Real time, plus however far the test has skipped ahead. */
export function skippableClock() {
  let skippedMs = 0;
  return {
    now: () => Date.now() + skippedMs,
    skip(ms: number) {
      skippedMs += ms;
    },
  };
}
