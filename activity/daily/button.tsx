// The little of the daily maze that is in the first bundle: the way in, and the loader of its screen.
import type { JSX } from "preact";
import type { PartyProps } from "../session/session.ts";
import { dailyButtonText } from "../text.ts";
import { lazyScreen } from "../ui/lazy-screen.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { enterDaily } from "./requests.ts";

export function DailyButton({ session, party }: PartyProps): JSX.Element | null {
  const { busy, refusal, run } = useAttempt();
  if (party.games.daily === undefined) return null;
  return (
    <>
      <Button
        icon="clock"
        label={dailyButtonText.title}
        disabled={busy}
        onClick={() => run(() => enterDaily(session, party))}
      />
      <Notice text={refusal} />
    </>
  );
}

/** Takes the place of both the lobby and the results. */
export const DailyScreen = lazyScreen(async () => (await import("./panel.tsx")).DailyPanel, "game");
