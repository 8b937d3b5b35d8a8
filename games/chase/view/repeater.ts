const REPEAT_MS = 150;

/** Repeats an action for as long as something is held, after a wait that lets a tap be only a tap. */
export class Repeater {
  #action: (() => void) | null = null;
  #dueMs = 0;

  hold(action: () => void, fromMs: number): void {
    this.#action = action;
    this.#dueMs = fromMs;
  }

  release(): void {
    this.#action = null;
  }

  /** Call on every frame. A slow frame is never made up for: the player must see each step. */
  update(nowMs: number): void {
    if (this.#action === null || nowMs < this.#dueMs) return;
    this.#dueMs = nowMs + REPEAT_MS;
    this.#action();
  }
}
