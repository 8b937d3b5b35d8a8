import { useLayoutEffect } from "preact/hooks";
import type { Playback } from "../../shared/replays/playback.ts";
import { isReserved } from "../ui/shortcut.ts";

const SKIP_SECONDS = 5;
const SKIP_MOVES = 5;
const SLIDER_WAYS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

/** A video player's keys. Left and right are the game's, to choose whom to follow, unless the slider has the focus. */
export function usePlaybackKeys(playback: Playback, speeds: readonly number[], onClose: () => void): void {
  useLayoutEffect(() => {
    const { match } = playback;
    const notch = match.kind === "realtime" ? match.rules.ticksPerSecond : 1;
    const skip = notch * (match.kind === "realtime" ? SKIP_SECONDS : SKIP_MOVES);
    const toggle = (): void => playback.togglePlaying();
    const move = (steps: number) => (): void => playback.seek(playback.step + steps);
    const nudge = (steps: number) => (): void => {
      playback.isPlaying = false;
      move(steps)();
    };
    const shift = (gears: number) => (): void => {
      playback.speed = speeds[speeds.indexOf(playback.speed) + gears] ?? playback.speed;
    };
    const actions: Readonly<Record<string, () => void>> = {
      " ": toggle,
      k: toggle,
      p: toggle,
      j: move(-skip),
      l: move(skip),
      ",": nudge(-1),
      ".": nudge(1),
      "-": shift(-1),
      "+": shift(1),
      "=": shift(1),
      escape: onClose,
    };

    function actionOf({ key, code, target }: KeyboardEvent): (() => void) | undefined {
      const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
      const way = SLIDER_WAYS[key];
      // By itself, the slider would move by one tick.
      if (way !== undefined) return isOn("[type=range]") ? move(way * notch) : undefined;
      if (key === " " && isOn("select, .button, .icon-button")) return undefined;
      // On a keyboard of another script, a letter is where QWERTY has it.
      const name = /^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "");
      return actions[name.toLowerCase()];
    }

    function onKey(event: KeyboardEvent): void {
      if (isReserved(event)) return;
      const action = actionOf(event);
      if (action === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat || (action !== toggle && action !== onClose)) action();
    }
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [playback, speeds, onClose]);
}
