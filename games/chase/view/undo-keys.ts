import { isKey } from "moulin/game/ui";
import { useLayoutEffect } from "preact/hooks";

/** The keyboard's own repeat is too fast to stop in time. */
const REPEAT_MS = 130;

function asksForUndo(event: KeyboardEvent): boolean {
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return isKey(event, "Z") && !event.shiftKey;
  return isKey(event, "U") || event.key === "Backspace";
}

/** Relies on the keyboard's repeat, because macOS reports no release of a key that is held with Command. */
export function useUndoKeys(controller: { back(): void }, isEnabled: boolean): void {
  useLayoutEffect(() => {
    if (!isEnabled) return;
    let lastMs = 0;
    const onKey = (event: KeyboardEvent): void => {
      if (!asksForUndo(event)) return;
      event.preventDefault();
      if (event.repeat && event.timeStamp - lastMs < REPEAT_MS) return;
      lastMs = event.timeStamp;
      controller.back();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [controller, isEnabled]);
}
