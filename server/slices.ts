import { setImmediate as nextTurnOfLoop } from "node:timers/promises";

const SLICE_MS = 2;

/** Replays a long game a little at a time, so that other matches keep their ticks. */
export async function inSlices<Step>(steps: Iterable<Step>, take: (step: Step) => void): Promise<void> {
  let sliceEndMs = performance.now() + SLICE_MS;
  for (const step of steps) {
    take(step);
    if (performance.now() < sliceEndMs) continue;
    await nextTurnOfLoop();
    sliceEndMs = performance.now() + SLICE_MS;
  }
}
