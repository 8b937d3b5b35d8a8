/** Each person who follows a real-time match on this node lengthens the gap between writes by this much. */
const GAP_MS_PER_READER = 0.17;
const LONGEST_GAP_MS = 200;

/**
 * Says when a real-time match writes to its sockets. Writes are most of what a player costs, so on a busy node
 * several inputs and ticks share one. On a quiet node everything goes out at once.
 */
export class WritePace {
  #readers = 0;

  /** Call with the change, whenever a match gains or loses readers. */
  count(readers: number): void {
    this.#readers += readers;
  }

  /** The more events are waiting, the more a write is worth. A gap that is shorter than a tick holds no tick back. */
  isDue(sinceWriteMs: number, waitingEvents: number, tickMs = 0): boolean {
    const gapMs = Math.min(LONGEST_GAP_MS, this.#readers * GAP_MS_PER_READER);
    return gapMs < tickMs || sinceWriteMs * (1 + waitingEvents) >= gapMs;
  }
}
