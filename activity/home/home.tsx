import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import type { Relay } from "../../shared/client/index.ts";
import { PrivacyLink } from "../privacy/link.tsx";
import type { Session } from "../session/session.ts";
import { activityText, eveningText } from "../text.ts";
import { Button, Notice, TitleCard } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { AnotherGuestButton } from "./another-guest.tsx";

interface HomeProps {
  readonly session: Session;
  readonly relay: Relay;
  readonly notice: ProblemText | null;
  /** The lobby that the player was just in, if it is still open. */
  readonly lastCode: string | null;
  readonly fullCode?: string;
}

/** Signed in, but in no lobby. */
export function Home({ session, relay, notice, lastCode, fullCode }: HomeProps): JSX.Element {
  const text = activityText.home;
  const [typed, setTyped] = useState("");
  const { busy, refusal, run } = useAttempt();
  const join = (code: string): void => run(() => session.joinLobby(relay, code));
  function submit(event: Event): void {
    event.preventDefault();
    // People paste the whole link or the whole command as often as the code.
    join(typed.replace(/^.*(?:=|\/\p{L}+\s+(?:\p{L}+:)?)/u, "").slice(0, 64));
  }
  return (
    <TitleCard>
      <h2 class="name">{text.greeting(relay.user.name)}</h2>
      <Notice text={refusal ?? notice} />
      {fullCode && (
        <Button
          look="button primary"
          icon="eye"
          label={eveningText.watchInstead}
          disabled={busy}
          onClick={() => run(() => session.joinLobby(relay, fullCode, "spectator"))}
        />
      )}
      {lastCode !== null && (
        <Button
          look="button primary"
          icon="back"
          label={text.rejoin}
          disabled={busy}
          onClick={() => join(lastCode)}
        />
      )}
      <Button
        look={lastCode === null && !fullCode ? "button primary" : "button"}
        icon="flag"
        label={session.authenticator.isInDiscord ? text.channel : text.create}
        disabled={busy}
        onClick={() => run(() => session.createLobby(relay))}
      />
      <form class="field-row" onSubmit={submit}>
        <label class="field">
          {text.codeLabel}
          <input
            class="code"
            value={typed}
            placeholder={text.codeExample}
            autoCapitalize="characters"
            autoComplete="off"
            spellcheck={false}
            required
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" disabled={busy}>
          {text.join}
        </button>
      </form>
      <AnotherGuestButton session={session} />
      {!session.authenticator.isInDiscord && (
        <button type="button" class="text-button" onClick={() => session.askToSignOut()}>
          {text.signOut}
        </button>
      )}
      <PrivacyLink session={session} />
    </TitleCard>
  );
}
