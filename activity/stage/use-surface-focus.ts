import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Keeps the focus on a game while it is not covered. On a button, Space would press that instead of playing. */
export function useSurfaceFocus(surface: RefObject<HTMLElement | null>, covered: boolean): void {
  useLayoutEffect(() => {
    if (covered) return;
    const focus = (): void => surface.current?.focus({ preventScroll: true });
    // Someone typing in Discord's chat keeps their focus.
    if (document.hasFocus()) focus();
    // Tab leads from the game to its buttons. Where it does not lead back, the next key that the game takes does.
    function onKey(event: KeyboardEvent): void {
      if (event.target instanceof HTMLButtonElement && surface.current?.tabIndex === -1)
        setTimeout(() => event.defaultPrevented && focus());
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [surface, covered]);
}
