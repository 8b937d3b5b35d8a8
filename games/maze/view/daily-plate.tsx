import type { JSX } from "preact";
import { dailyText } from "../../../assets/text/daily.ts";
import type { Ghost } from "../../../shared/daily.ts";
import { formatTime } from "../../../shared/format-time.ts";

interface PlateProps {
  readonly isPractice: boolean;
  readonly ghost: Ghost | undefined;
}

/** Whether this run counts, and the time to beat. */
export function DailyPlate({ isPractice, ghost }: PlateProps): JSX.Element {
  return (
    <p class="stage-plate maze-daily" data-testid="daily">
      <strong>{isPractice ? dailyText.hud.practice : dailyText.hud.counts}</strong>
      {ghost && <span>{dailyText.hud.ghost(ghost.name)}</span>}
      {ghost && <span>{formatTime(ghost.timeMs)}</span>}
    </p>
  );
}
