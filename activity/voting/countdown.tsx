import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { eveningText } from "../../assets/text/evening.ts";
import { gameText } from "../../assets/text/games.ts";
import { Button, type PartyProps } from "../ui/parts.tsx";
import { playSound } from "../ui/sound.ts";
import "../evening/evening.css";

const text = eveningText.countdown;
const POLL_MS = 200;
const LAST_SECONDS = 5;

interface CountdownProps extends Pick<PartyProps, "party"> {
  /** The one that floats over any screen without its own. It alone makes the sound. */
  readonly isFloating?: boolean;
}

function Running({ party, isFloating, endsAt }: CountdownProps & { readonly endsAt: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((endsAt - party.serverTime()) / 1000));
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft), POLL_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  const isClose = seconds <= LAST_SECONDS;
  useEffect(() => void (isFloating && isClose && seconds > 0 && playSound("count")), [seconds]);
  return (
    <div class="start-countdown" data-floating={isFloating} data-close={isClose}>
      <p role="status">{text.startsIn(gameText[party.nextGame.value].name)}</p>
      <b role="timer" aria-label={text.title}>
        {seconds}
      </b>
      {party.isHost.value && (
        <Button icon="wait" label={text.wait} onClick={() => void party.ask({ action: "wait" })} />
      )}
    </div>
  );
}

/** Counts down to the match that the votes will start. */
export function StartCountdown(props: CountdownProps): JSX.Element | null {
  const { countdown } = props.party.table.value;
  return countdown ? <Running {...props} endsAt={countdown.endsAt} /> : null;
}
