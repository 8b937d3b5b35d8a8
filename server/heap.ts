// V8 sizes its heap for the machine, not for what is alive in it. Its flags for sizes are read before any of our code
// runs, and a host may start Node in any way, so this sets the two flags that V8 reads each time it grows the heap.
import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** Both halves together; V8 would go to 32 MB or more. Any smaller, and the old generation grows by what is saved. */
const YOUNG_BYTES = 16 * 1024 * 1024;
/** How far the old generation may outgrow what survived its last collection. V8 would allow up to 300. */
const OLD_GROWTH_PERCENT = 30;

function youngBytes(): number {
  return getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;
}

/** Runs `start`, and limits how much garbage this process holds from then on. */
export async function withSmallHeap<Result>(start: () => Promise<Result>): Promise<Result> {
  // Loading modules would double it several times before an observer hears of the first.
  let hasStarted = false;
  function limitYoung(): void {
    const mayDouble = hasStarted && youngBytes() <= YOUNG_BYTES / 2;
    setFlagsFromString(`--semi-space-growth-factor=${mayDouble ? 2 : 1}`);
  }
  setFlagsFromString(`--heap-growing-percent=${OLD_GROWTH_PERCENT}`);
  limitYoung();
  new PerformanceObserver(limitYoung).observe({ type: "gc" });
  // V8 puts the factor back to 2 whenever it makes a thread's heap.
  process.on("worker", (worker) => worker.once("online", limitYoung));
  const result = await start();
  hasStarted = true;
  return result;
}
