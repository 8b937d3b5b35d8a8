import { useLayoutEffect } from "preact/hooks";

const isUsable = (target: EventTarget): target is HTMLElement =>
  target instanceof HTMLElement && target.isConnected && !target.matches(":disabled, [inert], [inert] *");

let openerLabels: readonly string[] = [];

/** Call as a screen is closed. The one behind it is drawn afresh, so the button that opened it is known by its label. */
export function returnFocusTo(...labels: readonly string[]): void {
  openerLabels = labels;
  requestAnimationFrame(() => {
    openerLabels = [];
  });
}

/**
 * When the element with the focus goes, gives it to the heading of what is left around it, or else to that itself.
 * Never to a button, unless asked: a key that was meant for the game would press it.
 */
export function useFocusKeeper(): void {
  useLayoutEffect(() => {
    let path: EventTarget[] = [];
    const follow = (event: Event): void => {
      path = event.composedPath();
    };
    function rescue(): void {
      // Someone typing in Discord's chat keeps their focus.
      if (path[0] === undefined || isUsable(path[0]) || !document.hasFocus()) return;
      const opener = [...document.querySelectorAll("button")].find(({ textContent }) =>
        openerLabels.includes(textContent),
      );
      if (opener && isUsable(opener)) return void opener.focus();
      // One without a box of its own, as with `display: contents`, cannot take the focus.
      const around = path.filter(isUsable).find((each) => each.matches("main *") && each.getClientRects()[0]);
      const heir = [...(around ?? document).querySelectorAll("h1")].find(isUsable) ?? around;
      if (!heir?.hasAttribute("tabindex")) heir?.setAttribute("tabindex", "-1");
      heir?.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(rescue);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled", "inert"],
    });
    addEventListener("focusin", follow);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", follow);
    };
  }, []);
}
