import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { describeFile, explainProblem, fileTitle } from "../../assets/text/files.ts";
import type { FileText } from "../../assets/text/game-text.ts";
import { gameText } from "../../assets/text/games.ts";
import type { FileFormat, FileProblem, FileReport } from "../../shared/files/format.ts";
import { checkFile, checkSize, decodeText } from "../../shared/files/read.ts";
import { type GameId, games } from "../../shared/games/registry.ts";
import { type BroughtFile, fileOf } from "../../shared/matches/table.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../visit/party.ts";
import { describe } from "../visit/problem.ts";
import { Button, Dialog, Notice } from "./parts.tsx";
import "./file-choice.css";

const text = activityText.files;

/** Kept outside the dialog, so that a level can be tried, mended and tried again. */
const drafts = signal<Partial<Record<GameId, BroughtFile>>>({});

interface FileDialogProps {
  readonly party: Party;
  readonly gameId: GameId;
  readonly format: FileFormat;
  readonly words: FileText;
  readonly onClose: () => void;
}

export function selectProblem(
  editor: HTMLTextAreaElement | null,
  { line = 1, column = 1 }: FileProblem,
): void {
  if (editor === null) return;
  const lines = editor.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const offset = before.join("\n").length;
  editor.focus();
  editor.setSelectionRange(offset, offset + 1);
  // Selecting does not scroll.
  editor.scrollTop = ((line - 0.5) / lines.length) * editor.scrollHeight - editor.clientHeight / 2;
}

function FileDialog({ party, gameId, format, words, onClose }: FileDialogProps): JSX.Element {
  const editor = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const draft = drafts.value[gameId] ?? { name: "", text: "" };
  /** Why an upload was turned away whole. The draft is then left as it was. */
  const [rejection, setRejection] = useState<FileReport | "unreadable" | null>(null);
  const checked = useMemo(
    () => (draft.text === "" ? null : checkFile(format, draft.text)),
    [format, draft.text],
  );
  const report = rejection === "unreadable" ? null : (rejection ?? checked);
  const refusal = party.refusal.value;

  function edit(file: BroughtFile): void {
    setRejection(null);
    drafts.value = { ...drafts.value, [gameId]: file };
  }
  async function upload(file: File | undefined): Promise<void> {
    if (file === undefined) return;
    // Or choosing the same file again, once it is mended, would go unnoticed.
    if (picker.current) picker.current.value = "";
    const tooLarge = checkSize(format, file.size);
    if (tooLarge !== null) return setRejection(tooLarge);
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes === null) return setRejection("unreadable");
    const content = decodeText(new Uint8Array(bytes));
    if (content === "" || content.includes("\0")) setRejection(checkFile(format, content));
    else edit({ name: file.name, text: content });
  }
  async function use(): Promise<void> {
    if (report?.ok && (await party.ask({ action: "attach", name: draft.name, text: report.cleanText })))
      onClose();
  }

  return (
    <Dialog title={text.title(words.noun)} onClose={onClose} isWide>
      <small>{words.help}</small>
      <textarea
        ref={editor}
        class="file-editor"
        data-grid={words.isGrid}
        aria-label={text.editor(words.noun)}
        placeholder={text.placeholder(words.noun)}
        value={draft.text}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget: { value } }) =>
          edit({ name: value === "" ? "" : draft.name, text: value })
        }
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (file !== undefined) event.preventDefault();
          void upload(file);
        }}
      />
      <div class="file-report" role="status">
        {rejection === "unreadable" && <Notice text={text.unreadable} />}
        {report?.ok && (
          <p class="file-good">
            <Icon name="check" /> {words.describe(report.facts)}
          </p>
        )}
        {(report?.ok ? report.warnings : report?.problems)?.map((problem) => (
          <button
            type="button"
            key={JSON.stringify(problem)}
            onClick={() => selectProblem(editor.current, problem)}
          >
            <Icon name="warning" /> {explainProblem(gameId, problem)}
          </button>
        ))}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => void upload(currentTarget.files?.[0])}
      />
      <div class="actions file-actions">
        <Notice text={refusal && describe(refusal)} />
        <Button icon="upload" label={text.upload} onClick={() => picker.current?.click()} />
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

/** For a game that plays its players' files: the one in use, and the host's way to bring another. */
export function FileChoice({ party }: { readonly party: Party }): JSX.Element | null {
  const table = party.table.value;
  const { gameId } = table;
  const [format, words] = [games[gameId].file, gameText[gameId].file];
  const [isOpen, setIsOpen] = useState(false);
  const file = fileOf(table);
  const isHost = party.isHost.value;
  if (format === undefined || words === undefined || (file === undefined && !isHost)) return null;
  const open = (): void => setIsOpen(true);
  return (
    <>
      {file === undefined ? (
        <Button icon="file" label={text.bring(words.noun)} onClick={open} />
      ) : (
        <div class="lobby-row">
          <Icon name="file" />
          <p>
            <bdi>{text.playing(fileTitle(file))}</bdi>
            <small>{describeFile(file)}</small>
          </p>
          {isHost && <Button look="icon-button" icon="edit" label={text.change(words.noun)} onClick={open} />}
          {isHost && (
            <Button
              look="icon-button"
              icon="close"
              label={text.remove(words.noun)}
              onClick={() => void party.ask({ action: "detach" })}
            />
          )}
        </div>
      )}
      {isOpen && isHost && (
        <FileDialog
          party={party}
          gameId={gameId}
          format={format}
          words={words}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
