import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isDailyLobby } from "../shared/daily.ts";
import { Backdrop } from "./art/backdrop.tsx";
import { DailyScreen } from "./daily/button.tsx";
import { ReactionFeed } from "./emotes/emotes.tsx";
import { loadGame } from "./game/load.ts";
import type { ActivityGame } from "./game/registry.tsx";
import { AnotherGuestButton } from "./home/another-guest.tsx";
import { LobbyScreen } from "./lobby/lobby.tsx";
import { useReplayScreen } from "./replays/buttons.tsx";
import { ReplaceSaveDialog } from "./saves/saved-game.tsx";
import { ServerBanner } from "./session/server-banner.tsx";
import type { Screen, Session } from "./session/session.ts";
import { activityText } from "./text.ts";
import { Confirm } from "./ui/dialog.tsx";
import { useFocusKeeper } from "./ui/focus.ts";
import { lazyScreen } from "./ui/lazy-screen.tsx";
import { Loading, ProblemScreen } from "./ui/status.tsx";
import { StartCountdown } from "./voting/countdown.tsx";
import "./ui/ui.css";

const MatchScreen = lazyScreen(async () => (await import("./match/match.tsx")).MatchScreen, "game");
const TournamentScreen = lazyScreen(
  async () => (await import("./tournament/screen.tsx")).TournamentScreen,
  "game",
);
const Home = lazyScreen(async () => (await import("./home/home.tsx")).Home, "signingIn");
const Welcome = lazyScreen(async () => (await import("./home/welcome.tsx")).Welcome, "signingIn");

/** The lobby's own fonts and faces come first, and a game that is only glanced at is never fetched. */
const PREFETCH_DELAY_MS = 750;

/** Fetches the chosen game while people gather, so that nobody misses the countdown. The match reports a failure. */
function usePrefetch(game: ActivityGame | undefined): void {
  useEffect(() => {
    if (game === undefined) return;
    const timer = setTimeout(
      () => Promise.allSettled([import("./match/match.tsx"), loadGame(game)]),
      PREFETCH_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [game]);
}

function currentScreen(session: Session, screen: Screen): JSX.Element {
  const { loading } = activityText;
  switch (screen.name) {
    case "loading":
      return (
        <Loading
          message={loading.signingIn}
          hint={session.authenticator.isInDiscord ? loading.consent : undefined}
        />
      );
    case "problem":
      return (
        <ProblemScreen code={screen.code} onRetry={() => void session.begin()}>
          {screen.code === "replaced" && <AnotherGuestButton session={session} />}
        </ProblemScreen>
      );
    case "welcome":
      return <Welcome session={session} notice={screen.notice} invitedTo={screen.invitedTo} />;
    case "home":
      return <Home session={session} {...screen} />;
    case "party": {
      const { party } = screen;
      const { round, tournament } = party.night.value;
      const subscreen = party.isSubscreenHidden.value ? null : party.subscreen.value;
      if (subscreen !== null) return <subscreen.Screen />;
      if (round.phase === "waiting" && isDailyLobby(party.lobby.metadata))
        return <DailyScreen key={party.lobby.id} session={session} party={party} />;
      if (party.isOutcomeHidden.value) return <LobbyScreen session={session} party={party} />;
      if (round.phase === "waiting" && tournament)
        return <TournamentScreen session={session} party={party} tournament={tournament} />;
      if (round.phase === "waiting") return <LobbyScreen session={session} party={party} />;
      return (
        <MatchScreen
          key={`${party.lobby.id} ${round.matchId} ${party.game.value.build}`}
          session={session}
          party={party}
          round={round}
        />
      );
    }
  }
}

export function App({ session }: { readonly session: Session }): JSX.Element {
  const screen = session.screen.value;
  const confirmation = session.confirmation.value;
  useFocusKeeper();
  usePrefetch(screen.name === "party" ? screen.party.game.value : undefined);
  const replay = useReplayScreen(screen.name === "party" ? screen.party : null);
  return (
    <>
      <Backdrop />
      {replay ?? currentScreen(session, screen)}
      {screen.name === "party" && <ReplaceSaveDialog party={screen.party} />}
      {screen.name === "party" && <StartCountdown party={screen.party} isFloating />}
      {screen.name === "party" && <ReactionFeed session={session} party={screen.party} />}
      {confirmation && (
        <Confirm
          question={confirmation.question}
          icon="leave"
          onAnswer={(goAhead) => session.answerConfirmation(goAhead)}
        />
      )}
      <ServerBanner session={session} />
    </>
  );
}
