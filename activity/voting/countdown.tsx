import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PartyProps } from "../session/session.ts";
import { eveningText } from "../text.ts";
import { Button } from "../ui/parts.tsx";
import { playSound } from "../ui/sound.ts";
import "./countdown.css";

const POLL_MS = 200;
const LAST_SECONDS = 5;

interface CountdownProps extends Pick<PartyProps, "party"> {
  /** The one that floats over any screen without its own. It alone makes the sound. */
  readonly isFloating?: boolean;
}

function Running({ party, isFloating, endsAt }: CountdownProps & { readonly endsAt: number }): JSX.Element {
  const text = eveningText.countdown;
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
      <p role="status">{text.startsIn(party.games.get(party.nextGame.value).text.name)}</p>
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
  const { countdown } = props.party.night.value;
  return countdown ? <Running {...props} endsAt={countdown.endsAt} /> : null;
}
