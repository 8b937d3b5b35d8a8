// V8 sizes its heap for the machine, not for what is alive in it. Its flags for sizes are read before any of our code
// runs, and a host may start Node in any way, so this sets the two flags that V8 reads each time it grows the heap.
import {
  constants,
  type NodeGCPerformanceDetail,
  type PerformanceEntry,
  PerformanceObserver,
} from "node:perf_hooks";
import { getHeapSpaceStatistics, type HeapSpaceInfo, setFlagsFromString } from "node:v8";

const MiB = 1024 * 1024;
/** Both halves together; V8 would go to 32 MB or more. Any smaller, and the old generation grows by what is saved. */
const YOUNG_BYTES = 16 * MiB;
/** How far the old generation may outgrow what survived its last collection. */
const OLD_GROWTH_PERCENT = { small: 30, large: 300 };
/** With more than this alive, as with over 1,000 players, frequent collections would make ticks late. */
const LARGE_BYTES = 30 * MiB;

const spaceOf = (name: string): HeapSpaceInfo | undefined =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === name);

/** Runs `start`, and from then on limits how much garbage this process holds, for as long as its heap is small. */
export async function withSmallHeap<Result>(start: () => Promise<Result>): Promise<Result> {
  // Loading modules would double it several times before an observer hears of the first.
  let hasStarted = false;
  let isLarge = false;
  function setLimits(): void {
    const mayDouble = hasStarted && (isLarge || (spaceOf("new_space")?.space_size ?? 0) <= YOUNG_BYTES / 2);
    setFlagsFromString(`--semi-space-growth-factor=${mayDouble ? 2 : 1}`);
    setFlagsFromString(`--heap-growing-percent=${OLD_GROWTH_PERCENT[isLarge ? "large" : "small"]}`);
  }
  setLimits();
  new PerformanceObserver((list) => {
    const collections = list.getEntries() as (PerformanceEntry & { detail: NodeGCPerformanceDetail })[];
    if (collections.some(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR))
      isLarge = (spaceOf("old_space")?.space_used_size ?? 0) > LARGE_BYTES;
    setLimits();
  }).observe({ type: "gc" });
  // V8 puts the factor back to 2 whenever it makes a thread's heap.
  process.on("worker", (worker) => worker.once("online", setLimits));
  const result = await start();
  hasStarted = true;
  return result;
}
