import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { Backdrop } from "../art/backdrop.tsx";
import { Icon } from "../art/icon.tsx";
import type { Screen, Visit } from "../visit/visit.ts";
import { Home } from "./home.tsx";
import { LobbyScreen } from "./lobby.tsx";
import { MatchScreen } from "./match.tsx";
import { ReplaceSaveDialog } from "./saved-game.tsx";
import { Loading, ProblemScreen } from "./status.tsx";
import { Welcome } from "./welcome.tsx";
import "./app.css";

const LONG_OUTAGE_MS = 15_000;

function Reconnecting(): JSX.Element {
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLong(true), LONG_OUTAGE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="banner" role="alert">
      <Icon name="reload" />
      {activityText.connection[isLong ? "stillTrying" : "reconnecting"]}
    </p>
  );
}

function currentScreen(visit: Visit, screen: Screen): JSX.Element {
  switch (screen.name) {
    case "loading":
      return (
        <Loading
          message={activityText.loading.signingIn}
          hint={visit.entrance.isInDiscord ? activityText.loading.consent : undefined}
        />
      );
    case "problem":
      return <ProblemScreen code={screen.code} onRetry={() => void visit.begin()} />;
    case "welcome":
      return <Welcome visit={visit} notice={screen.notice} invitedTo={screen.invitedTo} />;
    case "home":
      return <Home visit={visit} relay={screen.relay} notice={screen.notice} lastCode={screen.lastCode} />;
    case "party": {
      const { party } = screen;
      const { round, epoch } = party.table.value;
      if (round.phase === "waiting") return <LobbyScreen visit={visit} party={party} />;
      return <MatchScreen key={`${party.lobby.id} ${epoch}`} visit={visit} party={party} round={round} />;
    }
  }
}

export function App({ visit }: { readonly visit: Visit }): JSX.Element {
  const screen = visit.screen.value;
  return (
    <>
      <Backdrop />
      {currentScreen(visit, screen)}
      {screen.name === "party" && <ReplaceSaveDialog party={screen.party} />}
      {visit.isReconnecting.value && <Reconnecting />}
    </>
  );
}
