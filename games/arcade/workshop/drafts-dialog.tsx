import { Button, Confirm, Dialog, Notice } from "moulin/game/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ArcadeMap } from "../rules/map.ts";
import { BUILT_IN_MAPS } from "../rules/maps/index.ts";
import { titleOf } from "../text/maps.ts";
import { workshopText } from "../text/workshop.ts";
import { SpriteThumbnail } from "../view/thumbnail.tsx";
import { STARTER } from "./defaults.ts";
import { type Draft, newDraft } from "./draft.ts";
import { actorNames, renameActor } from "./edits.ts";
import { ImportDialog } from "./import-dialog.tsx";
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
  readonly isOpen?: boolean;
  readonly onClick: () => void;
}

function MapButton({ map, name = map.name, isOpen, onClick }: MapButtonProps): JSX.Element {
  const hero = map.actors.find(({ behaviors }) => behaviors.inputs.length > 0) ?? map.actors[0];
  return (
    <button type="button" class="button workshop-map" aria-current={isOpen} onClick={onClick}>
      <span style={{ background: map.screen.color }}>
        <SpriteThumbnail sprite={hero?.components.sprite} color={hero?.spawn.colors[0]} size={32} />
      </span>
      <bdi>{name}</bdi>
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
                <MapButton map={kept.draft.map} isOpen={kept.id === editor.id} onClick={() => open(kept)} />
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
        <p>{text.templates}</p>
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
