import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAuthenticator } from "../session/context.ts";
import { activityText } from "../text.ts";
import { copyFrom } from "../ui/copy.ts";
import { Button, Notice } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { download } from "./download.ts";
import { exportText as text } from "./text.ts";
import "../ui/file-editor.css";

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
