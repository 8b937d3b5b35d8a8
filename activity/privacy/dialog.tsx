import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi } from "../../shared/client/api.ts";
import { LANGUAGE_PARAMETER } from "../../shared/language.ts";
import type { PrivacySection } from "../../shared/privacy.ts";
import type { Session } from "../session/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { privacyText } from "./text.ts";
import "./privacy.css";

const text = privacyText.forget;
const ROUTE = `privacy?${LANGUAGE_PARAMETER}=${document.documentElement.lang}`;

function Section({ heading, paragraphs, rows, contact }: PrivacySection): JSX.Element {
  return (
    <section>
      <h3>{heading}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {rows?.map(([what, howLong]) => (
        <p key={what}>
          {what}. <b>{howLong}.</b>
        </p>
      ))}
      {contact && <b class="contact">{contact}</b>}
    </section>
  );
}

/** The privacy page, for a frame that may not open links, and the way to be forgotten. */
export function PrivacyDialog({
  session,
  onClose,
}: {
  readonly session: Session;
  readonly onClose: () => void;
}): JSX.Element {
  const [sections, setSections] = useState<readonly PrivacySection[]>([]);
  const [isAsking, setIsAsking] = useState(false);
  const { busy, refusal, run } = useAttempt();
  useEffect(() => {
    run(async () =>
      setSections((await callApi<{ sections: PrivacySection[] }>(location.origin, ROUTE)).sections),
    );
  }, []);
  return (
    <Dialog title={privacyText.title} onClose={onClose} isWide={!isAsking}>
      {isAsking ? (
        <p>{text.question}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
        <div class="privacy" tabIndex={0}>
          {sections.map((section) => (
            <Section key={section.heading} {...section} />
          ))}
        </div>
      )}
      <Notice text={refusal} />
      {session.authenticator.isSignedIn && (
        <div class="actions">
          <Button
            icon={isAsking ? "back" : "leave"}
            label={isAsking ? text.cancel : text.button}
            onClick={() => setIsAsking(!isAsking)}
          />
          {isAsking && (
            <Button
              icon="leave"
              label={text.confirm}
              disabled={busy}
              onClick={() => run(() => session.forgetMe())}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}
