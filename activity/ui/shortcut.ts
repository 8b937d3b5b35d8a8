import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./use-latest.ts";

export type ShortcutKey = "Enter" | "Escape" | "N" | "P" | "Q" | "R" | "U" | "V" | "Z";

/** A letter is the one printed on the key. On a keyboard of another script, it is where QWERTY has it. */
export function isKey({ key, code }: KeyboardEvent, wanted: ShortcutKey): boolean {
  if (wanted.length > 1) return key === wanted;
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === wanted : code === `Key${wanted}`;
}

export const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

/** The browser's own shortcuts and an open dialog come before any key of a screen. */
export function isReserved({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || isDialogOpen();
}

export function isMeantForPage(event: KeyboardEvent): boolean {
  const typing = "textarea, select, input:not([type=radio])";
  const controls = event.key === "Enter" ? `${typing}, button, a` : typing;
  return isReserved(event) || (event.target instanceof Element && event.target.matches(controls));
}

/** Runs `action` on a fresh press of the key, unless a field or a dialog has the keyboard. `isFirst` puts it ahead of other uses of the key. */
export function useShortcut(key: ShortcutKey | undefined, action: () => void, isFirst = false): void {
  const latest = useLatest(action);
  useLayoutEffect(() => {
    if (key === undefined) return;
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || event.defaultPrevented || !isKey(event, key) || isMeantForPage(event)) return;
      // Or the same press would close a dialog that it opens.
      event.preventDefault();
      latest.current();
    };
    addEventListener("keydown", onKey, isFirst);
    return () => removeEventListener("keydown", onKey, isFirst);
  }, [key, isFirst]);
}
