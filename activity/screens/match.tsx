import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { activityText, type ProblemCode } from "../../assets/text/activity.ts";
import { computerName } from "../../assets/text/games.ts";
import { withDeadline } from "../../shared/deadline.ts";
import type { Round, Sitter } from "../../shared/matches/table.ts";
import { gameViews } from "../games/registry.ts";
import type { GameView, SeatLabel } from "../games/view.ts";
import { describe } from "../visit/problem.ts";
import { useMatchCommands } from "./match-commands.ts";
import { DoubtDialog, MatchButtons, Menu, PausePanel } from "./match-controls.tsx";
import { Button, Notice, type PartyProps } from "./parts.tsx";
import { Queue } from "./queue.tsx";
import { NextSteps, Results } from "./results.tsx";
import { ResumeCountdown } from "./resume-countdown.tsx";
import { useShortcut } from "./shortcut.ts";
import { Loading, ProblemScreen } from "./status.tsx";
import "./match.css";

const text = activityText.menu;
const LOAD_MS = 30_000;
const SNAPSHOT_PATIENCE_MS = 700;

function labelSeats({ visit, party }: PartyProps, roster: readonly Sitter[]): SeatLabel[] {
  return roster.map((sitter, seat) => {
    if (sitter === null) return { name: computerName(seat), speaking: false, away: false };
    const isHere = party.members.value.some(({ id, connected }) => connected && id === sitter.id);
    return {
      name: sitter.isNickname ? sitter.name : visit.nameOf(sitter),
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
  const [View, setView] = useState<GameView | null>(null);
  const [failure, setFailure] = useState<ProblemCode | null>(null);
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const onFailure = useCallback((error: unknown) => {
    console.error(error);
    setFailure("cannot-draw");
  }, []);

  useEffect(() => {
    withDeadline(gameViews[gameId].load(), LOAD_MS, () => new Error("The game took too long to load.")).then(
      (loaded) => setView(() => loaded),
      () => setFailure("cannot-load"),
    );
  }, [gameId]);
  const lacksSnapshot = match === null && round.phase === "playing";
  useEffect(() => {
    if (!lacksSnapshot) return;
    const timer = setInterval(() => party.askForSnapshot(), SNAPSHOT_PATIENCE_MS);
    return () => clearInterval(timer);
  }, [party, lacksSnapshot]);
  useEffect(() => () => void (match?.kind === "turns" && match.close()), [match]);

  const commands = useMatchCommands(party, isMenuOpen);
  useShortcut("Escape", () => setIsMenuOpen(true));
  useShortcut("P", () => commands.togglePause?.());

  const seats = labelSeats({ visit, party }, round.roster);
  const isFinished = round.phase === "finished";
  const isAsking = isMenuOpen || commands.doubt !== null || party.blockedBySave.value !== null;
  const refusal = party.refusal.value;
  const isDrawn = View !== null && match !== null && failure === null;
  const isUnderResults = isFinished && !(isDrawn && gameViews[gameId].showsResult);
  const buttons =
    isFinished && !isUnderResults ? (
      <div class="actions">
        <NextSteps visit={visit} party={party} />
      </div>
    ) : (
      <MatchButtons commands={commands} />
    );
  return (
    <>
      {isDrawn && (
        <div class="match" inert={isUnderResults}>
          <View
            match={match}
            seats={seats}
            covered={isUnderResults || isAsking || commands.isPaused}
            buttons={buttons}
            queue={<Queue visit={visit} party={party} />}
            onFailure={onFailure}
          />
          {match.kind === "realtime" && !commands.isPaused && <ResumeCountdown match={match} />}
        </div>
      )}
      {!isDrawn &&
        !isFinished &&
        (failure ? (
          <ProblemScreen code={failure} onRetry={() => setFailure(null)} />
        ) : (
          <Loading message={activityText.loading.game} />
        ))}
      {isFinished && isUnderResults && <Results visit={visit} party={party} round={round} seats={seats} />}
      {commands.isPaused && !isAsking && <PausePanel commands={commands} />}
      {refusal && !isFinished && (
        <div class="match-notice">
          <Notice text={describe(refusal)} />
        </div>
      )}
      <div class="menu-button">
        <Button look="icon-button" icon="menu" label={text.title} onClick={() => setIsMenuOpen(true)} />
      </div>
      {isMenuOpen && (
        <Menu visit={visit} party={party} commands={commands} onClose={() => setIsMenuOpen(false)} />
      )}
      <DoubtDialog commands={commands} />
    </>
  );
}
