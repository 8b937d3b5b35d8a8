import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { exportText as text } from "../../assets/text/files.ts";
import { useAuthenticator } from "../session/context.ts";
import { download } from "../session/download.ts";
import { copyFrom } from "./copy.ts";
import { Button, Notice } from "./parts.tsx";
import { useAttempt } from "./use-attempt.ts";
import "../lobby/file-choice.css";

/** A field with more in it would freeze the page. */
const LONGEST_SHOWN = 2 * 1024 * 1024;

interface ExportProps {
  /** Of the file, without its ending. */
  readonly name: string;
  readonly label: string;
  readonly content: string;
}

/** JSON to download or to copy. */
export function Export({ name, label, content }: ExportProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const authenticator = useAuthenticator();
  const [status, setStatus] = useState(authenticator.isInDiscord ? text.viaBrowser : "");
  const { busy, refusal, run } = useAttempt();
  const isShown = content.length <= LONGEST_SHOWN;
  return (
    <>
      {isShown && (
        <textarea
          ref={field}
          class="file-editor file-brief"
          aria-label={label}
          readOnly
          wrap="off"
          value={content}
        />
      )}
      <Notice text={refusal} />
      <small role="status">{status}</small>
      <div class="actions file-actions">
        <Button
          icon="download"
          label={text.download}
          disabled={busy}
          onClick={() => run(() => download(authenticator, name, content))}
        />
        {isShown && (
          <Button
            icon="copy"
            label={activityText.invite.copy}
            onClick={() => setStatus(copyFrom(field.current))}
          />
        )}
      </div>
    </>
  );
}
