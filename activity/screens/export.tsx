import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { exportText as text } from "../../assets/text/files.ts";
import { copyFrom } from "./copy.ts";
import { Button } from "./parts.tsx";
import "./file-choice.css";

/** A field with more in it would freeze the page. */
const LONGEST_SHOWN = 2 * 1024 * 1024;
const DOWNLOAD_MS = 60_000;

function download(name: string, content: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

interface ExportProps {
  /** Of the file, without its ending. */
  readonly name: string;
  readonly label: string;
  readonly content: string;
}

/** JSON to download or, since Discord's frame may block that, to copy. */
export function Export({ name, label, content }: ExportProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState(text.copyHint);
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
      <div class="actions file-actions">
        <Button icon="download" label={text.download} onClick={() => download(name, content)} />
        {isShown && (
          <Button
            icon="copy"
            label={activityText.invite.copy}
            onClick={() => setStatus(copyFrom(field.current))}
          />
        )}
      </div>
      <small role="status">{isShown ? status : text.tooLongToCopy}</small>
    </>
  );
}
