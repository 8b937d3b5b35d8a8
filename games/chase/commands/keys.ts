import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { Direction } from "moulin/game";

/** `Direction.none` waits a turn. */
export type Wish = Direction | "undo" | "restart";

/** Escape also opens an arrow's sequence, so it counts alone only when nothing follows this soon. */
const ESCAPE_MS = 100;

/** WASD and the starter kit's ZQSD agree on S and D, so both hold at once, provided that Q never quits. */
const KEYS = new Map<string, Wish | "leave">([
  ...["up", "w", "z"].map((name) => [name, Direction.up] as const),
  ...["left", "a", "q"].map((name) => [name, Direction.left] as const),
  ...["down", "s"].map((name) => [name, Direction.down] as const),
  ...["right", "d"].map((name) => [name, Direction.right] as const),
  ["u", "undo"],
  ["r", "restart"],
  ["escape", "leave"],
]);

/** Null for a key that costs no turn: a function key, a shortcut, or the end of a line of piped keys. */
function meaningOf({ name = "", sequence = "", ctrl, meta }: Key): Wish | "leave" | null {
  if (ctrl) return name === "c" || name === "d" ? "leave" : null;
  // Escape with another key right behind it, as in a pipe, reads as Alt with that key.
  if (meta && sequence.length === 2) return "leave";
  return KEYS.get(name) ?? (/^[^\p{Cc}\ufeff]$/u.test(sequence) ? Direction.none : null);
}

/** Yields the keys that arrived together, until the player leaves, the input ends or the signal aborts. */
export async function* readWishes(signal: AbortSignal): AsyncGenerator<readonly Wish[]> {
  const { stdin } = process;
  const pending: Wish[] = [];
  let hasLeft = false;
  let wake = (): void => {};
  function hear(meaning: Wish | "leave" | null): void {
    if (hasLeft || meaning === null) return;
    if (meaning === "leave") hasLeft = true;
    else pending.push(meaning);
    wake();
  }
  const leave = (): void => hear("leave");
  // Node reads nothing of its second argument but this.
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.on("keypress", (_text, key: Key) => hear(meaningOf(key)));
  stdin.on("end", leave).on("error", leave);
  signal.addEventListener("abort", leave);
  try {
    while (pending.length > 0 || !hasLeft) {
      if (pending.length > 0) yield pending.splice(0);
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  } finally {
    stdin.pause();
  }
}
