// Reads a Chromium trace as frames.

const SCRIPT = new Set([
  "FunctionCall",
  "RunMicrotasks",
  "EventDispatch",
  "TimerFire",
  "FireAnimationFrame",
  "MinorGC",
  "MajorGC",
]);
const DRAWING = new Set(["DrawFrame", "Paint", "FireAnimationFrame"]);

export const drawingIn = (events) => events.filter(({ name }) => DRAWING.has(name)).length;

/**
 * From each frame's start to the next: all the script on the page's thread, with socket messages, timers and garbage
 * collection. `scriptMs` is the thread's own processor time, and `scriptWallMs` includes its waits for a core.
 */
export function framesIn(events) {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of own) {
    const frame = frames.at(-1);
    if (name === "BeginMainThreadFrame") {
      if (frame) frame.lengthMs = (ts - frame.ts) / 1000;
      frames.push({ ts, scriptMs: 0, scriptWallMs: 0 });
    } else if (frame && SCRIPT.has(name) && ts >= countedUntil) {
      countedUntil = ts + dur;
      frame.scriptMs += tdur / 1000;
      frame.scriptWallMs += dur / 1000;
    }
  }
  return frames.slice(1, -1);
}
