import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { device } from "./input/controls.ts";
import { stageText } from "./text.ts";

/** Keys reach a framed page only while it has the focus, which Discord's chat may hold instead. */
export function FocusHint(): JSX.Element | null {
  const [hasFocus, setHasFocus] = useState(() => document.hasFocus());
  useEffect(() => {
    const mounted = new AbortController();
    for (const event of ["focus", "blur"]) {
      addEventListener(event, () => setHasFocus(document.hasFocus()), { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, []);
  if (hasFocus || device.value !== "keyboard") return null;
  return <p class="stage-plate stage-focus-hint">{stageText.clickForKeys}</p>;
}
