import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import { formatCode } from "../../shared/protocol/codes.ts";
import { cleanName, MAX_NAME_LENGTH } from "../../shared/protocol/names.ts";
import { Icon } from "../art/icon.tsx";
import { PrivacyLink } from "../privacy/link.tsx";
import type { Session } from "../session/session.ts";
import { keptPeople } from "../session/sign-ins.ts";
import { activityText } from "../text.ts";
import { Button, Notice, TitleCard } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";

function GuestForm({ session }: { readonly session: Session }): JSX.Element {
  const text = activityText.welcome;
  const [name, setName] = useState("");
  const [lacksName, setLacksName] = useState(false);
  const { busy, refusal, run } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    const isEmpty = cleanName(name) === "";
    setLacksName(isEmpty);
    if (!isEmpty) run(() => session.playAsGuest(name));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {text.nameLabel}
        <input
          class="name"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Notice text={lacksName ? text.nameMissing : refusal} />
      <button type="submit" class="button primary" disabled={busy}>
        <Icon name="play" />
        {text.play}
      </button>
      {session.authenticator.config?.clientId && <p class="muted">{text.orDiscord}</p>}
    </form>
  );
}

function HowToGetALink(): JSX.Element {
  const text = activityText.welcome;
  return (
    <>
      <h2>{text.linkTitle}</h2>
      <ol class="steps">
        {text.linkSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

interface WelcomeProps {
  readonly session: Session;
  readonly notice: ProblemText | null;
  readonly invitedTo: string | null;
}

/** What the page shows outside Discord, to someone who is not signed in. */
export function Welcome({ session, notice, invitedTo }: WelcomeProps): JSX.Element {
  const text = activityText.welcome;
  return (
    <TitleCard>
      <Notice text={notice} />
      {invitedTo !== null && <p>{text.invited(formatCode(invitedTo).slice(0, 11))}</p>}
      {keptPeople().map(({ token, name }) => (
        <Button
          key={token}
          icon="play"
          label={text.continueAs(name)}
          onClick={() => void session.continueAs(token)}
        />
      ))}
      {session.authenticator.config?.allowGuests ? <GuestForm session={session} /> : <HowToGetALink />}
      <PrivacyLink session={session} />
    </TitleCard>
  );
}
