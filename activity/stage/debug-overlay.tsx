import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../shared/games/grid.ts";
import type { ShownRealtime } from "../../shared/netcode/shown.ts";
import { stageText } from "./text.ts";

interface DebugOverlayProps {
  readonly match: ShownRealtime;
  /** Where the player's piece is drawn, in tiles. */
  readonly position: () => Point | undefined;
}

const RATE_WINDOW_MS = 1000;

function DebugLine({ match, position }: DebugOverlayProps): JSX.Element {
  const [line, setLine] = useState("");
  useEffect(() => {
    let times: number[] = [];
    let request = requestAnimationFrame(function measure(nowMs: number): void {
      times = [...times.filter((time) => nowMs - time < RATE_WINDOW_MS), nowMs];
      const fps = ((times.length - 1) * 1000) / Math.max(1, nowMs - (times[0] ?? nowMs));
      setLine(stageText.debug({ fps, ...match.stats, ...(position() ?? { x: 0, y: 0 }) }));
      request = requestAnimationFrame(measure);
    });
    return () => cancelAnimationFrame(request);
  }, [match, position]);
  return (
    <p class="stage-debug" data-testid="debug">
      {line}
    </p>
  );
}

/** Shown and hidden by F3. */
export function DebugOverlay(props: DebugOverlayProps): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== "F3") return;
      event.preventDefault();
      if (!event.repeat) setShown((shown) => !shown);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return isShown ? <DebugLine {...props} /> : null;
}
