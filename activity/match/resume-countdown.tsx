import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchClient } from "../../shared/netcode/match-client.ts";
import { RESUME_MS } from "../../shared/netcode/match-time.ts";
import { Countdown } from "../stage/countdown.tsx";

const COUNTS = 3;

/** Mount it afresh for each hold. It counts to the tick on which the match goes on. */
export function ResumeCountdown({ match }: { readonly match: MatchClient }): JSX.Element | null {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (match.heldForMs(performance.now()) === Number.POSITIVE_INFINITY) return;
    let request = requestAnimationFrame(function show(): void {
      // The player's own piece is drawn a round trip ahead, and so starts that much sooner.
      const leftMs = match.heldForMs(performance.now()) - match.stats.roundTripMs;
      setCount(Math.max(0, Math.min(COUNTS, Math.ceil((leftMs / RESUME_MS) * COUNTS))));
      if (leftMs > 0) request = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(request);
  }, [match]);
  return count === 0 ? null : <Countdown count={count} />;
}
