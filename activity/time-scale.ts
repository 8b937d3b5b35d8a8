// A replay runs the stage's time faster, and cuts it. Scenes need not know: their fades, sounds and particles obey.

/** Longer than any fade or particle, so that all of them are over within the frame of a cut. */
const CUT_MS = 10_000;
/** The page's own reactions to a cut, such as a countdown's beep, come a moment after its frame. */
const HUSH_MS = 250;
/** Any faster, and sounds would be a rattle. */
const FASTEST_HEARD = 2;

let rate = 1;
let isCutDue = false;
let hushedUntilMs = 0;

export function setTimeScale(timesNormal: number): void {
  rate = timesNormal;
}

/** The next frame does not follow from the last. */
export function cut(): void {
  isCutDue = true;
}

export function resetTimeScale(): void {
  rate = 1;
  isCutDue = false;
}

/** How much of the scene's time passes in a frame this long. Call it once for each frame. */
export function sceneMs(elapsedMs: number): number {
  if (!isCutDue) return elapsedMs * rate;
  isCutDue = false;
  hushedUntilMs = performance.now() + HUSH_MS;
  return CUT_MS;
}

/** What seems to happen now is only the difference between two sides of a cut. */
export function isCutting(): boolean {
  return isCutDue || performance.now() < hushedUntilMs;
}

export function isHushed(): boolean {
  return rate > FASTEST_HEARD || isCutting();
}
