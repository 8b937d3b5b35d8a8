// Kept here, because asking the browser is slow and every sprite asks on every frame.
let isStill = false;

/** Follows the device's setting and Discord's own, and marks the page for theme.css. */
export function watchMotionPreference(): void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const isAskedInDiscord = /^(true|1)$/.test(
    new URLSearchParams(location.search).get("reduced_motion") ?? "",
  );
  const update = (): void => {
    isStill = isAskedInDiscord || query.matches;
    document.documentElement.toggleAttribute("data-still", isStill);
  };
  query.addEventListener("change", update);
  update();
}

export function prefersStillness(): boolean {
  return isStill;
}

/** The clock for motion that is only decoration. It stands still for a player who asked for less. */
export function ambientMs(nowMs: number): number {
  return prefersStillness() ? 0 : nowMs;
}
