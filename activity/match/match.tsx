import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProblemCode } from "../../assets/text/en/activity.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import type { Round } from "../../shared/game-night/state.ts";
import type { Player } from "../../shared/games/players.ts";
import { DailyScreen } from "../daily/button.tsx";
import { useGhost } from "../daily/requests.ts";
import { EmoteTray } from "../emotes/emotes.tsx";
import { loadGame } from "../game/load.ts";
import type { SeatLabel } from "../game/view.ts";
import { stageProblem } from "../load/failure.ts";
import { usePart } from "../load/use-part.ts";
import { Queue } from "../players/queue.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, computerName, playerName } from "../text.ts";
import { useReturnToTables, WatchBar } from "../tournament/in-match.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { describe } from "../ui/problem.ts";
import { useShortcut } from "../ui/shortcut.ts";
import { Loading, ProblemScreen } from "../ui/status.tsx";
import { useMatchCommands } from "./commands.ts";
import { ConfirmationDialog, MatchButtons, Menu, PausePanel } from "./controls.tsx";
import { ResumeCountdown } from "./resume-countdown.tsx";
import "../ui/match.css";

const text = activityText.menu;
const SNAPSHOT_PATIENCE_MS = 700;

const loadResults = (): Promise<typeof import("./results.tsx")> => import("./results.tsx");

function labelSeats({ session, party }: PartyProps, roster: readonly Player[]): SeatLabel[] {
  return roster.map((player, seat) => {
    if (player === null) return { name: computerName(seat), speaking: false, away: false, isComputer: true };
    const isHere = party.members.value.some(({ id, connected }) => connected && id === player.id);
    return {
      name: player.isNickname ? playerName(player) : session.nameOf({ ...player, name: playerName(player) }),
      speaking: session.isSpeaking(player.id),
      away: !isHere,
      isHost: player.id === party.ownerId.value,
    };
  });
}

/** Whether a result may cover the game. Someone who arrives after the match has no last move to see. */
function useResultDelay({ phase }: Round, delayMs = 0): boolean {
  const [isOver, setIsOver] = useState(phase === "finished" || delayMs === 0);
  useEffect(() => void (phase === "finished" && setTimeout(setIsOver, delayMs, true)), [phase]);
  return isOver;
}

interface MatchProps extends PartyProps {
  readonly round: Exclude<Round, { phase: "waiting" }>;
}

/** A match from its countdown to its results. */
export function MatchScreen({ session, party, round }: MatchProps): JSX.Element {
  const { gameId } = party.night.value;
  const match = party.match.value;
  const { part: View, hasFailed, retry } = usePart(() => loadGame(party.games.get(gameId)));
  // Apart from the game, so that a result shows even if its game does not load.
  const results = usePart(loadResults);
  const [stageFault, setStageFault] = useState<ProblemCode | null>(null);
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const onFailure = useCallback((error: unknown) => {
    console.error(error);
    setStageFault(stageProblem(error));
  }, []);

  const lacksSnapshot = match === null && round.phase === "playing";
  useEffect(() => {
    if (!lacksSnapshot) return;
    const timer = setInterval(() => party.askForSnapshot(), SNAPSHOT_PATIENCE_MS);
    return () => clearInterval(timer);
  }, [party, lacksSnapshot]);
  useEffect(() => () => match?.close(), [match]);

  const ghost = useGhost(party);
  const Outcome = isDailyLobby(party.lobby.metadata) ? DailyScreen : results.part?.Results;
  const commands = useMatchCommands(party, isMenuOpen);
  useShortcut("Escape", () => setIsMenuOpen(true));
  useShortcut(commands.pauseKey, () => commands.togglePause?.());

  const seats = labelSeats({ session, party }, round.roster);
  const isFinished = useResultDelay(round, party.game.value.resultDelayMs) && round.phase === "finished";
  useReturnToTables(party, round, isFinished);
  const isAsking =
    isMenuOpen ||
    session.confirmation.value !== null ||
    commands.confirmation !== null ||
    party.blockedBySave.value !== null;
  const wouldLoseTurn = match?.kind === "turns" && session.isReconnecting.value;
  const refusal = party.refusal.value;
  const isDrawn = View !== null && match !== null && stageFault === null;
  // A view that tells the result itself is waited for, or it would replace the plain result while that is in use.
  const isComing = View === null && !hasFailed;
  const isUnderResults = isFinished && !(party.games.get(gameId).showsResult && (isDrawn || isComing));
  const buttons =
    isFinished && !isUnderResults ? (
      <div class="actions">{results.part && <results.part.NextSteps session={session} party={party} />}</div>
    ) : (
      <MatchButtons commands={commands} />
    );
  return (
    <>
      {isDrawn && (
        <div class="match" inert={isUnderResults}>
          <h1 class="visually-hidden">{party.games.get(gameId).text.name}</h1>
          <View
            match={match}
            seats={seats}
            result={round.phase === "finished" ? round.result : null}
            ghost={ghost}
            covered={isUnderResults || isAsking || commands.isPaused || wouldLoseTurn}
            buttons={buttons}
            queue={<Queue session={session} party={party} />}
            onFailure={onFailure}
          />
          {match.kind === "realtime" && <ResumeCountdown key={party.holds.value} match={match} />}
        </div>
      )}
      {!isDrawn &&
        !isUnderResults &&
        (hasFailed ? (
          <ProblemScreen code="cannot-load" onRetry={retry} />
        ) : stageFault ? (
          <ProblemScreen code={stageFault} onRetry={() => setStageFault(null)} />
        ) : (
          <Loading message={activityText.loading.game} />
        ))}
      {isFinished && isUnderResults && Outcome && (
        <Outcome
          session={session}
          party={party}
          round={round}
          seats={seats}
          summary={isDrawn && View.Summary && <View.Summary match={match} />}
        />
      )}
      {isFinished && !Outcome && results.hasFailed && (
        <ProblemScreen code="cannot-load" onRetry={results.retry} />
      )}
      {commands.isPaused && !isAsking && !hasFailed && !stageFault && <PausePanel commands={commands} />}
      {refusal && !isFinished && (
        <div class="match-notice">
          <Notice text={describe(refusal)} />
        </div>
      )}
      <div class="menu-button">
        <Button look="icon-button" icon="menu" label={text.title} onClick={() => setIsMenuOpen(true)} />
        {!isDailyLobby(party.lobby.metadata) && <EmoteTray party={party} />}
      </div>
      {round.id && round.phase === "playing" && !party.isPlaying.value && (
        <WatchBar party={party} tableId={round.id} />
      )}
      {isMenuOpen && (
        <Menu session={session} party={party} commands={commands} onClose={() => setIsMenuOpen(false)} />
      )}
      <ConfirmationDialog commands={commands} />
    </>
  );
}
