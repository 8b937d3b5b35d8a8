import { Button, Confirm, Dialog, Notice } from "moulin/game/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ArcadeMap } from "../rules/map.ts";
import { BUILT_IN_MAPS } from "../rules/maps/index.ts";
import { titleOf } from "../text/maps.ts";
import { workshopText } from "../text/workshop.ts";
import { STARTER } from "./defaults.ts";
import { type Draft, newDraft } from "./draft.ts";
import { actorNames, renameActor } from "./edits.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { MapPicture } from "./map-picture.tsx";
import type { KeptDraft } from "./storage.ts";
import type { DraftEditor } from "./use-draft-editor.ts";

const text = workshopText.drafts;

function inOwnWords(builtIn: ArcadeMap): ArcadeMap {
  return actorNames(builtIn).reduce(
    (map, name) => renameActor(map, name, workshopText.starter.actorName(name)),
    { ...builtIn, ...titleOf(builtIn) },
  );
}

const TEMPLATES = Object.values(BUILT_IN_MAPS).map(inOwnWords);

interface MapButtonProps {
  readonly map: ArcadeMap;
  readonly name?: string;
  readonly savedAt?: number;
  readonly isOpen?: boolean;
  readonly onClick: () => void;
}

function MapButton({ map, name = map.name, savedAt, isOpen, onClick }: MapButtonProps): JSX.Element {
  return (
    <button type="button" class="button workshop-map" aria-current={isOpen} onClick={onClick}>
      <MapPicture map={map} />
      <span>
        <bdi>{name}</bdi>
        {savedAt !== undefined && <small>{text.date(new Date(savedAt))}</small>}
      </span>
    </button>
  );
}

export function DraftsDialog({
  editor,
  onClose,
}: {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}): JSX.Element {
  const [{ drafts, unreadable }, setListing] = useState(editor.store.list);
  const [doomed, setDoomed] = useState<KeptDraft | null>(null);
  const [isImporting, setIsImporting] = useState(false);
  function start(draft: Draft): void {
    editor.start(draft);
    onClose();
  }
  function open(kept: KeptDraft): void {
    if (kept.id !== editor.id) editor.open(kept);
    onClose();
  }
  function answer(goAhead: boolean): void {
    setDoomed(null);
    if (!goAhead || doomed === null) return;
    editor.store.remove(doomed.id);
    if (doomed.id === editor.id) editor.start(null);
    setListing(editor.store.list());
  }

  return (
    <>
      <Dialog title={text.title} onClose={onClose} isWide>
        {drafts.length > 0 && (
          <ul class="workshop-maps" aria-label={text.yours}>
            {drafts.map((kept) => (
              <li key={kept.id}>
                <MapButton
                  map={kept.draft.map}
                  savedAt={kept.savedAt}
                  isOpen={kept.id === editor.id}
                  onClick={() => open(kept)}
                />
                <Button
                  look="icon-button"
                  icon="trash"
                  label={text.remove(kept.draft.map.name)}
                  onClick={() => setDoomed(kept)}
                />
              </li>
            ))}
          </ul>
        )}
        <Notice text={unreadable > 0 ? text.unreadable(unreadable) : null} />
        <p>{drafts.length > 0 ? text.templates : text.welcome}</p>
        <ul class="workshop-maps" aria-label={text.templates}>
          {[STARTER, ...TEMPLATES].map((map) => (
            <li key={map.name}>
              <MapButton
                map={map}
                name={map === STARTER ? workshopText.starter.template : map.name}
                onClick={() =>
                  start(
                    newDraft(map === STARTER ? map : { ...map, name: workshopText.starter.copyOf(map.name) }),
                  )
                }
              />
            </li>
          ))}
        </ul>
        <Button icon="upload" label={text.import} onClick={() => setIsImporting(true)} />
      </Dialog>
      {isImporting && <ImportDialog onImport={start} onClose={() => setIsImporting(false)} />}
      {doomed && <Confirm question={text.confirm(doomed.draft.map.name)} icon="trash" onAnswer={answer} />}
    </>
  );
}
