import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { placeOf } from "../../shared/game-night/evening.ts";
import type { Evening } from "../../shared/game-night/state.ts";
import { Icon } from "../art/icon.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, eveningText } from "../text.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Button } from "../ui/parts.tsx";
import { Rows } from "./rows.tsx";
import { Stars } from "./stars.tsx";
import "./evening.css";

const LEADERS_SHOWN = 3;

export interface EveningProps extends PartyProps {
  readonly evening: Evening;
}

/** Everyone's total, best first. */
export function ScoreList({ session, party, evening }: EveningProps): JSX.Element {
  const text = eveningText.scores;
  const best = Math.max(1, evening.scores[0]?.points ?? 0);
  return (
    <Rows look="score-list" label={text.list}>
      {evening.scores.map((score) => (
        <li
          key={score.id}
          aria-current={score.id === party.userId}
          style={{ "--share": score.points / best }}
        >
          <span class="place" data-place={placeOf(evening, score)}>
            {placeOf(evening, score)}
          </span>
          <bdi class="name">{session.nameOf(score)}</bdi>
          <small>{score.id === party.userId && activityText.lobby.you}</small>
          {!evening.isOver && score.gained > 0 && <Stars count={score.gained} isGain />}
          <Stars count={score.points} />
        </li>
      ))}
    </Rows>
  );
}

/** The host ends an evening, and afterwards may clear its stars. */
function EveningButton({ party, evening }: EveningProps): JSX.Element | null {
  const text = eveningText.scores;
  const [isAsking, setIsAsking] = useState(false);
  if (!party.isHost.value) return null;
  if (evening.isOver)
    return (
      <Button icon="reload" label={text.again} onClick={() => void party.ask({ action: "new-evening" })} />
    );
  function settle(goAhead: boolean): void {
    setIsAsking(false);
    if (goAhead) void party.ask({ action: "end-evening" });
  }
  return (
    <>
      <Button icon="trophy" label={text.end} onClick={() => setIsAsking(true)} />
      {isAsking && <Confirm question={text.endDoubt} icon="trophy" onAnswer={settle} />}
    </>
  );
}

/** The leaders and this player in one line, which opens the whole list. */
export function ScoreStrip(props: PartyProps): JSX.Element | null {
  const text = eveningText.scores;
  const { session, party } = props;
  const { evening } = party.night.value;
  const [isOpen, setIsOpen] = useState(false);
  if (evening === undefined) return null;
  const isBehind = evening.scores.findIndex(({ id }) => id === party.userId) >= LEADERS_SHOWN;
  const shown = evening.scores.filter(
    ({ id }, index) => id === party.userId || index < LEADERS_SHOWN - Number(isBehind),
  );
  return (
    <>
      <button type="button" class="score-strip" title={text.open} onClick={() => setIsOpen(true)}>
        <i aria-hidden="true">{text.list}</i>
        <i class="visually-hidden">{text.open}</i>
        {shown.map((score) => (
          <span key={score.id} data-own={score.id === party.userId}>
            <bdi class="name">{session.nameOf(score)}</bdi>
            <Stars count={score.points} />
          </span>
        ))}
        <Icon name="next" />
      </button>
      {isOpen && (
        <Dialog title={text.open} onClose={() => setIsOpen(false)}>
          <p class="muted">{text.after(evening.matches)}</p>
          <ScoreList {...props} evening={evening} />
          <small>{text.rules}</small>
          <EveningButton {...props} evening={evening} />
        </Dialog>
      )}
    </>
  );
}
