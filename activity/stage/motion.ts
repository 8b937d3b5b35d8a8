const query = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return query.matches;
}

/** The clock for motion that is only decoration. It stands still for a player who asked for less. */
export function ambientMs(nowMs: number): number {
  return prefersStillness() ? 0 : nowMs;
}
