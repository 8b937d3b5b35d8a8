import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BroughtFile, FileFormat, FileReport } from "../../shared/files/format.ts";
import { checkFile } from "../../shared/files/read.ts";
import type { Game, GameId } from "../../shared/games/contract.ts";
import type { FileText } from "../../shared/games/text.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../session/party.ts";
import { RefusalNotice } from "../session/refusal.tsx";
import { activityText } from "../text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { FileEditor } from "../ui/file-editor.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { readUpload } from "../ui/read-upload.ts";
import { UploadButton } from "../ui/upload-button.tsx";

const text = activityText.files;

/** Kept outside the dialog, so that a level can be tried, mended and tried again. */
const drafts = signal<Partial<Record<GameId, BroughtFile>>>({});

interface FileDialogProps {
  readonly party: Party;
  readonly game: Game;
  readonly format: FileFormat;
  readonly words: FileText;
  readonly onClose: () => void;
}

export function FileDialog({ party, game, format, words, onClose }: FileDialogProps): JSX.Element {
  const draft = drafts.value[game.id] ?? { name: "", text: "" };
  /** Why an upload was turned away whole. The draft is then left as it was. */
  const [rejection, setRejection] = useState<FileReport | "unreadable" | null>(null);
  const checked = useMemo(
    () => (draft.text === "" ? null : checkFile(format, draft.text)),
    [format, draft.text],
  );
  const report = rejection === "unreadable" ? null : (rejection ?? checked);

  function edit(file: BroughtFile): void {
    setRejection(null);
    drafts.value = { ...drafts.value, [game.id]: file };
  }
  async function upload(file: File): Promise<void> {
    const content = await readUpload(format, file);
    if (typeof content !== "string") setRejection(content ?? "unreadable");
    else if (content === "") setRejection(checkFile(format, content));
    else edit({ name: file.name, text: content });
  }
  async function use(): Promise<void> {
    if (report?.ok && (await party.ask({ action: "attach", name: draft.name, text: report.cleanText })))
      onClose();
  }

  return (
    <Dialog title={text.title(words.noun)} onClose={onClose} isWide>
      <small>{words.help}</small>
      <FileEditor
        game={game}
        label={text.editor(words.noun)}
        placeholder={text.placeholder(words.noun)}
        value={draft.text}
        isGrid={words.isGrid}
        problems={(report?.ok ? report.warnings : report?.problems) ?? []}
        // Once it is edited, it is no longer the file that had the name.
        onChange={(value) => edit({ name: "", text: value })}
        onDrop={upload}
      >
        {rejection === "unreadable" && <Notice text={text.unreadable} />}
        {report?.ok && (
          <p class="file-good">
            <Icon name="check" /> {words.describe(report.facts)}
          </p>
        )}
      </FileEditor>
      <div class="actions file-actions">
        <RefusalNotice party={party} />
        <UploadButton label={text.upload} onPick={upload} />
        {draft.text === "" ? (
          <Button icon="file" label={text.example} onClick={() => edit({ name: "", text: words.example })} />
        ) : (
          <Button
            look="button primary"
            icon="check"
            label={text.use(words.noun)}
            disabled={!report?.ok}
            onClick={() => void use()}
          />
        )}
      </div>
    </Dialog>
  );
}
