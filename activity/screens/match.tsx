import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { activityText, type ProblemCode } from "../../assets/text/activity.ts";
import { computerName, gameText } from "../../assets/text/games.ts";
import { sitterName } from "../../assets/text/names.ts";
import { isDailyLobby } from "../../shared/daily.ts";
import type { Round, Sitter } from "../../shared/matches/table.ts";
import { DailyScreen } from "../daily/entry.tsx";
import { useGhost } from "../daily/requests.ts";
import { EmoteTray } from "../evening/emotes.tsx";
import { loadGame } from "../games/load.ts";
import { gameViews } from "../games/registry.ts";
import type { SeatLabel } from "../games/view.ts";
import { stageProblem } from "../load/failure.ts";
import { usePart } from "../load/use-part.ts";
import { describe } from "../visit/problem.ts";
import { useMatchCommands } from "./match-commands.ts";
import { DoubtDialog, MatchButtons, Menu, PausePanel } from "./match-controls.tsx";
import { Button, Notice, type PartyProps } from "./parts.tsx";
import { Queue } from "./queue.tsx";
import { ResumeCountdown } from "./resume-countdown.tsx";
import { useShortcut } from "./shortcut.ts";
import { Loading, ProblemScreen } from "./status.tsx";

const text = activityText.menu;
const SNAPSHOT_PATIENCE_MS = 700;

const loadResults = (): Promise<typeof import("./results.tsx")> => import("./results.tsx");

function labelSeats({ visit, party }: PartyProps, roster: readonly Sitter[]): SeatLabel[] {
  return roster.map((sitter, seat) => {
    if (sitter === null) return { name: computerName(seat), speaking: false, away: false };
    const isHere = party.members.value.some(({ id, connected }) => connected && id === sitter.id);
    return {
      name: sitter.isNickname ? sitterName(sitter) : visit.nameOf({ ...sitter, name: sitterName(sitter) }),
      speaking: visit.isSpeaking(sitter.id),
      away: !isHere,
    };
  });
}

interface MatchProps extends PartyProps {
  readonly round: Exclude<Round, { phase: "waiting" }>;
}

/** A match from its countdown to its results. */
export function MatchScreen({ visit, party, round }: MatchProps): JSX.Element {
  const { gameId } = party.table.value;
  const match = party.match.value;
  const { part: View, hasFailed, retry } = usePart(() => loadGame(gameId));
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
  useEffect(() => () => void (match?.kind === "turns" && match.close()), [match]);

  const ghost = useGhost(party);
  const Outcome = isDailyLobby(party.lobby.metadata) ? DailyScreen : results.part?.Results;
  const commands = useMatchCommands(party, isMenuOpen);
  useShortcut("Escape", () => setIsMenuOpen(true));
  useShortcut("P", () => commands.togglePause?.());

  const seats = labelSeats({ visit, party }, round.roster);
  const isFinished = round.phase === "finished";
  const isAsking =
    isMenuOpen || visit.doubt.value !== null || commands.doubt !== null || party.blockedBySave.value !== null;
  const wouldLoseTurn = match?.kind === "turns" && visit.isReconnecting.value;
  const refusal = party.refusal.value;
  const isDrawn = View !== null && match !== null && stageFault === null;
  // A view that tells the result itself is waited for, or it would replace the plain result while that is in use.
  const isComing = View === null && !hasFailed;
  const isUnderResults = isFinished && !(gameViews[gameId].showsResult && (isDrawn || isComing));
  const buttons =
    isFinished && !isUnderResults ? (
      <div class="actions">{results.part && <results.part.NextSteps visit={visit} party={party} />}</div>
    ) : (
      <MatchButtons commands={commands} />
    );
  return (
    <>
      {isDrawn && (
        <div class="match" inert={isUnderResults}>
          <h1 class="visually-hidden">{gameText[gameId].name}</h1>
          <View
            match={match}
            seats={seats}
            ghost={ghost}
            covered={isUnderResults || isAsking || commands.isPaused || wouldLoseTurn}
            buttons={buttons}
            queue={<Queue visit={visit} party={party} />}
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
        <Outcome visit={visit} party={party} round={round} seats={seats} />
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
      {isMenuOpen && (
        <Menu visit={visit} party={party} commands={commands} onClose={() => setIsMenuOpen(false)} />
      )}
      <DoubtDialog commands={commands} />
    </>
  );
}
