import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../../activity/ui/dialog.tsx";
import { FileEditor } from "../../../activity/ui/file-editor.tsx";
import { Button, Notice } from "../../../activity/ui/parts.tsx";
import { readUpload } from "../../../activity/ui/read-upload.ts";
import { UploadButton } from "../../../activity/ui/upload-button.tsx";
import { activityText } from "../../../assets/text/activity.ts";
import { causeOf } from "../../../assets/text/files.ts";
import { workshopText } from "../../../assets/text/workshop.ts";
import { checkFile } from "../../../shared/files/read.ts";
import { mapFormat } from "../rules/format/index.ts";
import { type Draft, openDraft } from "./draft.ts";

const text = workshopText.drafts;

interface ImportProps {
  readonly onImport: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function ImportDialog({ onImport, onClose }: ImportProps): JSX.Element {
  const [{ pasted, refusal }, setState] = useState({ pasted: "", refusal: null as string | null });
  const report = useMemo(() => (pasted === "" ? null : checkFile(mapFormat, pasted)), [pasted]);
  const draft = report?.ok ? openDraft(report.cleanText) : null;
  const paste = (content: string): void => setState({ pasted: content, refusal: null });
  async function upload(file: File): Promise<void> {
    const content = await readUpload(mapFormat, file);
    if (typeof content === "string") return paste(content);
    const [problem] = content?.ok === false ? content.problems : [];
    setState({ pasted, refusal: problem ? causeOf("arcade", problem) : activityText.files.unreadable });
  }
  return (
    <Dialog title={text.import} onClose={onClose} isWide>
      <FileEditor
        gameId="arcade"
        onDrop={upload}
        label={text.pasted}
        value={pasted}
        onChange={paste}
        problems={report?.ok ? (report.warnings ?? []) : (report?.problems ?? [])}
      />
      <div class="actions file-actions">
        <Notice text={refusal} />
        <UploadButton label={activityText.files.upload} onPick={upload} />
        <Button
          look="button primary"
          icon="check"
          label={text.open}
          disabled={draft === null}
          onClick={() => draft && onImport(draft)}
        />
      </div>
    </Dialog>
  );
}
