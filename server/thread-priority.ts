import { constants, setPriority } from "node:os";

/** On Linux a priority is a thread's own, so ticks come first even on one core. Elsewhere it is the process's, and stays. */
export function lowerThreadPriority(): void {
  try {
    if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server already runs at a lower priority than that.
  }
}
