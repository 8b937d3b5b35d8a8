// The little of the daily maze that is in the first bundle: the way in, and the loader of its screen.
import type { JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { dailyDoorText } from "../../assets/text/daily-door.ts";
import { lazyScreen } from "../ui/lazy-screen.tsx";
import { Button, Notice, type PartyProps } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { enterDaily } from "./requests.ts";

export function DailyButton({ session, party }: PartyProps): JSX.Element {
  const { busy, refusal, run } = useAttempt();
  return (
    <>
      <Button
        icon="clock"
        label={dailyDoorText.title}
        disabled={busy}
        onClick={() => run(() => enterDaily(session, party))}
      />
      <Notice text={refusal} />
    </>
  );
}

/** Takes the place of both the lobby and the results. */
export const DailyScreen = lazyScreen(
  async () => (await import("./panel.tsx")).DailyPanel,
  activityText.loading.game,
);
