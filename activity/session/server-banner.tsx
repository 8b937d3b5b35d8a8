import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icon.tsx";
import { activityText } from "../text.ts";
import type { Session } from "./session.ts";

const LONG_OUTAGE_MS = 15_000;

function Banner({ message }: { readonly message: string }): JSX.Element {
  return (
    <p class="banner" role="alert">
      <Icon name="reload" />
      {message}
    </p>
  );
}

function Reconnecting(): JSX.Element {
  const text = activityText.connection;
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(true), LONG_OUTAGE_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Banner message={isLong ? text.stillTrying : text.reconnecting} />;
}

/** Says what is amiss at the server's end, over whichever screen is up. */
export function ServerBanner({ session }: { readonly session: Session }): JSX.Element | null {
  const text = activityText.connection;
  if (session.isReconnecting.value) return <Reconnecting />;
  const screen = session.screen.value;
  if (screen.name !== "party") return null;
  const { round } = screen.party.night.value;
  if (round.phase === "waiting") return null;
  if (round.phase === "finished") return round.unstored ? <Banner message={text.unstoredResult} /> : null;
  if (round.regrouping) return <Banner message={text.regrouping} />;
  return screen.party.hasUnstoredTurns.value ? <Banner message={text.unstoredTurns} /> : null;
}
