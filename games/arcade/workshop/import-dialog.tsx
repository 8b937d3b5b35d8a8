import { checkFile } from "moulin/game";
import { activityText } from "moulin/game/text";
import { Button, causeOf, Dialog, FileEditor, Notice, readUpload, UploadButton } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { game } from "../game.ts";
import { mapFormat } from "../rules/format/index.ts";
import { workshopText } from "../text/workshop.ts";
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
    setState({ pasted, refusal: problem ? causeOf(game, problem) : activityText.files.unreadable });
  }
  return (
    <Dialog title={text.import} onClose={onClose} isWide>
      <FileEditor
        game={game}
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
