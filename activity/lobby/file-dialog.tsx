import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BroughtFile, FileFormat, FileReport } from "../../shared/files/format.ts";
import { checkFile } from "../../shared/files/read.ts";
import { fileOf } from "../../shared/game-night/state.ts";
import type { Game, GameId } from "../../shared/games/contract.ts";
import type { FileText } from "../../shared/games/text.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../session/party.ts";
import { RefusalNotice } from "../session/refusal.tsx";
import { activityText } from "../text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Fetched } from "../ui/fetched.tsx";
import { FileEditor } from "../ui/file-editor.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { readUpload } from "../ui/read-upload.ts";
import { UploadButton } from "../ui/upload-button.tsx";
import { workshopScreen } from "./subscreens.tsx";

const text = activityText.files;

/** Kept outside the dialog, so that a level can be tried, mended and tried again. */
const drafts = signal<Partial<Record<GameId, BroughtFile>>>({});
/** By game, the clean text of the lobby's file that the draft began as, or last became. */
const draftOrigins = new Map<GameId, string>();

interface FileDialogProps {
  readonly party: Party;
  readonly game: Game;
  readonly format: FileFormat;
  readonly words: FileText;
  readonly onClose: () => void;
}

/** Makes the lobby's file the draft. False if it has been opened in the game's workshop instead. */
async function openAttached({ party, game: { id: gameId }, onClose }: FileDialogProps): Promise<boolean> {
  const file = fileOf(party.night.value);
  const attached = file && (await party.lobby.matchRequest({ action: "read-attached" }));
  // What was pasted here is mended here, with its comments and its layout.
  if (file === undefined || typeof attached !== "string" || attached === draftOrigins.get(gameId))
    return true;
  const Workshop = await party.games.get(gameId).loadWorkshop?.();
  if (Workshop) {
    onClose();
    party.openSubscreen(workshopScreen(Workshop, { party, gameId }, attached));
    return false;
  }
  drafts.value = { ...drafts.value, [gameId]: { name: file.name, text: attached } };
  draftOrigins.set(gameId, attached);
  return true;
}

export function FileDialog(props: FileDialogProps): JSX.Element {
  return (
    <Fetched title={text.title(props.words.noun)} load={() => openAttached(props)} onClose={props.onClose}>
      {(isDraft) => isDraft && <DraftDialog {...props} />}
    </Fetched>
  );
}

function DraftDialog({ party, game, format, words, onClose }: FileDialogProps): JSX.Element {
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
    if (!report?.ok || !(await party.ask({ action: "attach", name: draft.name, text: report.cleanText })))
      return;
    draftOrigins.set(game.id, report.cleanText);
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
