import {
  Button,
  type FileSummary,
  isDialogOpen,
  isKey,
  Mark,
  Notice,
  type WorkshopProps,
} from "moulin/game/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { readMap } from "../rules/format/index.ts";
import { planOf } from "../rules/plan.ts";
import { titleOf } from "../text/maps.ts";
import { workshopText as text } from "../text/workshop.ts";
import { ActorsForm } from "./actor-form.tsx";
import { type Draft, discardText, editMap, formProblems, isApart } from "./draft.ts";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { addActor, addRule, addWin } from "./edits.ts";
import { FirstSteps, isBarelyBegun, stepOf } from "./first-steps.tsx";
import { GameForm } from "./game-form.tsx";
import { JsonView } from "./json-view.tsx";
import { MapPicture } from "./map-picture.tsx";
import { Preview } from "./preview.tsx";
import { Remarks, RemarksOn } from "./rows.tsx";
import { RulesForm } from "./rule-form.tsx";
import { canBeWon } from "./scoring.ts";
import { ShareDialog } from "./share-dialog.tsx";
import { type DraftEditor, useDraftEditor } from "./use-draft-editor.ts";
import { type FormMap, foldWalls, unfoldWalls } from "./walls.ts";
import "./forms.css";
import "./workshop.css";

const TABS = ["game", "actors", "rules", "json"] as const;
type Tab = (typeof TABS)[number];

/** Null for a problem of the whole map. */
function tabOf(path: string): Tab | null {
  if (path.startsWith("actors[")) return "actors";
  if (path.startsWith("rules[")) return "rules";
  return /^(name|goal|lives|time_limit|screen|scoreboard)\b/.test(path) ? "game" : null;
}

function hasProblem(draft: Draft, tab: Tab): boolean {
  return tab === "json" ? isApart(draft) : formProblems(draft).some(({ path = "" }) => tabOf(path) === tab);
}

function useUndoKeys(editor: DraftEditor): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || !isKey(event, "Z") || isDialogOpen()) return;
      event.preventDefault();
      if (event.shiftKey) editor.redo();
      else editor.undo();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [editor]);
}

/** The forms and the preview of one draft. */
function EditorPanes({ editor }: { readonly editor: DraftEditor }): JSX.Element {
  const { draft } = editor;
  const [tab, setTab] = useState<Tab>("game");
  const [actorIndex, setActorIndex] = useState(() => planOf(draft.map).roles[0] ?? 0);
  const chosen = { value: Math.min(actorIndex, draft.map.actors.length - 1), onChange: setActorIndex };
  const map = {
    value: useMemo(() => foldWalls(draft.map), [draft.map]),
    // Mending the JSON would overwrite whatever the forms had changed meanwhile.
    onChange: (next: FormMap, gesture?: object) =>
      void (isApart(draft) || editor.change(editMap(draft, unfoldWalls(next)), gesture)),
  };
  const [isGuided, setIsGuided] = useState(() => isBarelyBegun(map.value));
  const [isTested, setIsTested] = useState(false);
  const step = stepOf(map.value, isTested);
  const forms = useRef<HTMLElement>(null);

  /** Each step opens the form that it has filled in, to show where such things are changed. */
  function takeStep(): void {
    setTab(step === "actor" ? "actors" : step === "name" ? "game" : "rules");
    if (step === "touch") map.onChange(addRule(map.value));
    if (step === "win") map.onChange(addWin(map.value));
    if (step === "actor") {
      map.onChange({ ...addActor(map.value), goal: map.value.goal ?? text.steps.goal });
      setActorIndex(map.value.actors.length);
    }
    if (step === "name")
      requestAnimationFrame(() => {
        const name = forms.current?.querySelector("input");
        name?.focus();
        name?.select();
      });
  }

  return (
    <>
      <Preview
        {...map}
        good={draft.good}
        actorIndex={chosen.value}
        onTest={() => setIsTested(canBeWon(draft.good))}
      />
      <section ref={forms} class="panel workshop-forms">
        {isGuided && tab !== "json" && !isApart(draft) && (
          <FirstSteps step={step} onTake={takeStep} onClose={() => setIsGuided(false)} />
        )}
        <nav>
          {TABS.map((each) => (
            <button
              key={each}
              type="button"
              class="button"
              aria-pressed={each === tab}
              onClick={() => setTab(each)}
            >
              {text.tabs[each]}
              {hasProblem(draft, each) && <Mark icon="warning" label={text.hasProblems} />}
            </button>
          ))}
        </nav>
        <div key={tab} class="workshop-sheet">
          <Notice text={editor.isSaved ? null : text.unsaved} />
          <Notice text={editor.isCopy ? text.copied : null} />
          {tab === "json" ? (
            <JsonView value={draft} onChange={editor.change} />
          ) : (
            <Remarks.Provider value={formProblems(draft)}>
              <Notice text={isApart(draft) ? text.json.apart : null} />
              {isApart(draft) && (
                <Button
                  icon="undo"
                  label={text.json.discard}
                  onClick={() => editor.change(discardText(draft))}
                />
              )}
              <RemarksOn where={(path) => tabOf(path) === null} />
              <fieldset class="workshop-fields" disabled={isApart(draft)}>
                {tab === "game" && <GameForm {...map} />}
                {tab === "actors" && <ActorsForm {...map} chosen={chosen} />}
                {tab === "rules" && <RulesForm {...map} />}
              </fieldset>
            </Remarks.Provider>
          )}
        </div>
      </section>
    </>
  );
}

export function Workshop({ userId, library, scope, startFrom, onPlay, onClose }: WorkshopProps): JSX.Element {
  const editor = useDraftEditor(userId, startFrom);
  const [dialog, setDialog] = useState<"drafts" | "share" | null>(editor.isFirstVisit ? "drafts" : null);
  const closeDialog = (): void => setDialog(null);
  useUndoKeys(editor);
  return (
    <div class="workshop">
      <header>
        <Button look="icon-button" icon="back" label={text.close} onClick={onClose} />
        <h1>{text.title}</h1>
        <Button
          look="icon-button"
          icon="undo"
          label={text.undo}
          disabled={!editor.canUndo}
          onClick={editor.undo}
        />
        <Button
          look="icon-button"
          icon="redo"
          label={text.redo}
          disabled={!editor.canRedo}
          onClick={editor.redo}
        />
        <Button icon="folder" label={text.drafts.title} onClick={() => setDialog("drafts")} />
        <Button icon="upload" label={text.share.title} onClick={() => setDialog("share")} />
      </header>
      <EditorPanes key={editor.openedId} editor={editor} />
      {dialog === "drafts" && <DraftsDialog editor={editor} onClose={closeDialog} />}
      {dialog === "share" && (
        <ShareDialog
          draft={editor.draft}
          library={library}
          scope={scope}
          onPlay={onPlay}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}

Workshop.summarise = (file: string): FileSummary | null => {
  const reading = readMap(file);
  return reading.ok ? { picture: <MapPicture map={reading.map} />, goal: titleOf(reading.map).goal } : null;
};
