import type { JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import { Backdrop } from "../art/backdrop.tsx";
import { DailyScreen } from "../daily/entry.tsx";
import { StartCountdown } from "../evening/countdown.tsx";
import { ReactionFeed } from "../evening/emotes.tsx";
import { useReplayScreen } from "../replay/door.tsx";
import type { Screen, Visit } from "../visit/visit.ts";
import { useFocusKeeper } from "./focus.ts";
import { Home } from "./home.tsx";
import { LobbyScreen } from "./lobby.tsx";
import { MatchScreen } from "./match.tsx";
import { ReplaceSaveDialog } from "./saved-game.tsx";
import { ServerBanner } from "./server-banner.tsx";
import { Loading, ProblemScreen } from "./status.tsx";
import { Welcome } from "./welcome.tsx";
import "./app.css";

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
      const { round } = party.table.value;
      if (round.phase === "waiting" && isDailyLobby(party.lobby.metadata))
        return <DailyScreen key={party.lobby.id} visit={visit} party={party} />;
      if (round.phase === "waiting") return <LobbyScreen visit={visit} party={party} />;
      return (
        <MatchScreen key={`${party.lobby.id} ${round.matchId}`} visit={visit} party={party} round={round} />
      );
    }
  }
}

export function App({ visit }: { readonly visit: Visit }): JSX.Element {
  const screen = visit.screen.value;
  useFocusKeeper();
  const replay = useReplayScreen(screen.name === "party" ? screen.party : null);
  return (
    <>
      <Backdrop />
      {replay ?? currentScreen(visit, screen)}
      {screen.name === "party" && <ReplaceSaveDialog party={screen.party} />}
      {screen.name === "party" && <StartCountdown party={screen.party} isFloating />}
      {screen.name === "party" && <ReactionFeed visit={visit} party={screen.party} />}
      <ServerBanner visit={visit} />
    </>
  );
}
