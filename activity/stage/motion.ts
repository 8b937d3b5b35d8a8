const query = matchMedia("(prefers-reduced-motion: reduce)");
// Asking the query is slow, and every sprite asks on every frame.
let isStill = query.matches;
query.onchange = ({ matches }): void => {
  isStill = matches;
};

export function prefersStillness(): boolean {
  return isStill;
}

/** The clock for motion that is only decoration. It stands still for a player who asked for less. */
export function ambientMs(nowMs: number): number {
  return prefersStillness() ? 0 : nowMs;
}
