import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { activityText, type ProblemCode } from "../../assets/text/activity.ts";
import { computerName } from "../../assets/text/games.ts";
import { withDeadline } from "../../shared/deadline.ts";
import type { Round, Sitter } from "../../shared/matches/table.ts";
import { gameViews } from "../games/registry.ts";
import type { GameView, SeatLabel } from "../games/view.ts";
import { InviteButton } from "./invite.tsx";
import { Button, Dialog, type PartyProps, SoundButton } from "./parts.tsx";
import { Results } from "./results.tsx";
import { Loading, ProblemScreen } from "./status.tsx";
import "./match.css";

const text = activityText.menu;
const LOAD_MS = 30_000;

function labelSeats({ visit, party }: PartyProps, roster: readonly Sitter[]): SeatLabel[] {
  return roster.map((sitter, seat) => {
    if (sitter === null) return { name: computerName(seat), speaking: false, away: false };
    const isHere = party.members.value.some(({ id, connected }) => connected && id === sitter.id);
    return { name: visit.nameOf(sitter), speaking: visit.isSpeaking(sitter.id), away: !isHere };
  });
}

function Menu({ visit, party, onClose }: PartyProps & { readonly onClose: () => void }): JSX.Element {
  const [isStopping, setIsStopping] = useState(false);
  // A stray tap must not end the match for other people.
  const stop = (): void =>
    isStopping || party.members.value.length === 1 ? void party.ask({ action: "stop" }) : setIsStopping(true);
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="lobby-code">
        <small>{activityText.lobby.code}</small>
        <span class="code">{party.lobby.code}</span>
      </p>
      <Button look="button primary" icon="play" label={text.resume} onClick={onClose} />
      <SoundButton />
      <InviteButton visit={visit} party={party} />
      {party.isHost.value && party.table.value.round.phase === "playing" && (
        <Button icon="flag" label={isStopping ? text.stopForAll : text.stop} onClick={stop} />
      )}
      <Button icon="leave" label={text.leave} onClick={() => visit.leaveLobby(party)} />
    </Dialog>
  );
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
  useEffect(() => {
    if (isMenuOpen) return;
    const openOnEscape = (event: KeyboardEvent): void => {
      if (event.code !== "Escape" || document.querySelector("dialog[open]")) return;
      // Or the same press would close the menu again.
      event.preventDefault();
      setIsMenuOpen(true);
    };
    addEventListener("keydown", openOnEscape);
    return () => removeEventListener("keydown", openOnEscape);
  }, [isMenuOpen]);

  const seats = labelSeats({ visit, party }, round.roster);
  const isFinished = round.phase === "finished";
  const isDrawn = View !== null && match !== null && failure === null;
  return (
    <>
      {isDrawn && (
        <div class="match" inert={isFinished}>
          <View
            match={match}
            seats={seats}
            covered={isFinished || isMenuOpen}
            buttons={null}
            onFailure={onFailure}
          />
        </div>
      )}
      {!isDrawn &&
        !isFinished &&
        (failure ? (
          <ProblemScreen code={failure} onRetry={() => setFailure(null)} />
        ) : (
          <Loading message={activityText.loading.game} />
        ))}
      {isFinished && <Results visit={visit} party={party} round={round} seats={seats} />}
      <div class="menu-button">
        <Button look="icon-button" icon="menu" label={text.title} onClick={() => setIsMenuOpen(true)} />
      </div>
      {isMenuOpen && <Menu visit={visit} party={party} onClose={() => setIsMenuOpen(false)} />}
    </>
  );
}
