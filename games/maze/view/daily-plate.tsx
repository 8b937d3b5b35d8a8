import { formatTime } from "moulin/game/text";
import type { Ghost } from "moulin/game/ui";
import type { JSX } from "preact";
import { mazeText } from "../text/view.ts";

interface PlateProps {
  readonly isPractice: boolean;
  readonly ghost: Ghost | undefined;
}

/** Whether this run counts, and the time to beat. */
export function DailyPlate({ isPractice, ghost }: PlateProps): JSX.Element {
  return (
    <p class="stage-plate maze-daily" data-testid="daily">
      <strong>{isPractice ? mazeText.daily.practice : mazeText.daily.counts}</strong>
      {ghost && <span>{mazeText.daily.ghost(ghost.name)}</span>}
      {ghost && <span>{formatTime(ghost.timeMs)}</span>}
    </p>
  );
}
