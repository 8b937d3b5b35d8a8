import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../ui/sound.ts";
import { stageText } from "./text.ts";

/** `count` is the seconds left, 0 for "Go", and null once the game is under way. */
export function Countdown({ count }: { readonly count: number | null }): JSX.Element {
  useEffect(() => {
    if (count !== null) playSound(count === 0 ? "go" : "count");
  }, [count]);
  return (
    <div class="stage-countdown" aria-live="assertive" data-testid="countdown">
      {count !== null && <span key={count}>{count === 0 ? stageText.go : count}</span>}
    </div>
  );
}
