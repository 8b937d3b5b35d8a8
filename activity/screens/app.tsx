import type { JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import { Backdrop } from "../art/backdrop.tsx";
import { DailyScreen } from "../daily/entry.tsx";
import { StartCountdown } from "../evening/countdown.tsx";
import { ReactionFeed } from "../evening/emotes.tsx";
import { useReplayScreen } from "../replay/door.tsx";
import type { Screen, Visit } from "../visit/visit.ts";
import { Confirm } from "./dialog.tsx";
import { useFocusKeeper } from "./focus.ts";
import { AnotherGuestButton, Home } from "./home.tsx";
import { lazyScreen } from "./lazy-screen.tsx";
import { LobbyScreen } from "./lobby.tsx";
import { ReplaceSaveDialog } from "./saved-game.tsx";
import { ServerBanner } from "./server-banner.tsx";
import { Loading, ProblemScreen } from "./status.tsx";
import "./match.css";
import "./app.css";

const { loading } = activityText;
const MatchScreen = lazyScreen(async () => (await import("./match.tsx")).MatchScreen, loading.game);
const Welcome = lazyScreen(async () => (await import("./welcome.tsx")).Welcome, loading.signingIn);

function currentScreen(visit: Visit, screen: Screen): JSX.Element {
  switch (screen.name) {
    case "loading":
      return (
        <Loading
          message={loading.signingIn}
          hint={visit.entrance.isInDiscord ? loading.consent : undefined}
        />
      );
    case "problem":
      return (
        <ProblemScreen code={screen.code} onRetry={() => void visit.begin()}>
          {screen.code === "replaced" && <AnotherGuestButton visit={visit} />}
        </ProblemScreen>
      );
    case "welcome":
      return <Welcome visit={visit} notice={screen.notice} invitedTo={screen.invitedTo} />;
    case "home":
      return <Home visit={visit} relay={screen.relay} notice={screen.notice} lastCode={screen.lastCode} />;
    case "party": {
      const { party } = screen;
      const { round } = party.table.value;
      const room = party.isRoomHidden.value ? null : party.room.value;
      if (room !== null) return <room.Screen />;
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
  const doubt = visit.doubt.value;
  useFocusKeeper();
  const replay = useReplayScreen(screen.name === "party" ? screen.party : null);
  return (
    <>
      <Backdrop />
      {replay ?? currentScreen(visit, screen)}
      {screen.name === "party" && <ReplaceSaveDialog party={screen.party} />}
      {screen.name === "party" && <StartCountdown party={screen.party} isFloating />}
      {screen.name === "party" && <ReactionFeed visit={visit} party={screen.party} />}
      {doubt && (
        <Confirm question={doubt.question} icon="leave" onAnswer={(goAhead) => visit.settleDoubt(goAhead)} />
      )}
      <ServerBanner visit={visit} />
    </>
  );
}
