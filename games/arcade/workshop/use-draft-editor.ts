import { useMemo, useRef, useState } from "preact/hooks";
import { STARTER } from "./defaults.ts";
import { type Draft, newDraft, openDraft, textOf, typeText } from "./draft.ts";
import { type History, record, redo, startHistory, undo } from "./history.ts";
import { type DraftStore, type KeptDraft, newDraftId, openDraftStore } from "./storage.ts";

/** A pause in typing that ends a step of the history. */
const PAUSE_MS = 2000;

/** The open draft, with its history. It is saved on every change. */
export interface DraftEditor {
  readonly store: DraftStore;
  readonly id: string;
  /** The id that it had when it was opened. */
  readonly openedId: string;
  /** Another tab changed the draft, so this one went on in a copy. */
  readonly isCopy: boolean;
  readonly draft: Draft;
  readonly isSaved: boolean;
  /** This user had no draft, and has not been given one. */
  readonly isFirstVisit: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Without a gesture, changes that come from one field in one go are one step. */
  change(draft: Draft, gesture?: object): void;
  undo(): void;
  redo(): void;
  open(kept: KeptDraft): void;
  /** Null is a blank draft, which is not saved until it is changed. */
  start(draft: Draft | null): void;
}

interface Opened {
  readonly id: string;
  readonly openedId: string;
  readonly history: History<Draft>;
  readonly isSaved: boolean;
}

function opened(store: DraftStore, { id, draft }: KeptDraft): Opened {
  return { id, openedId: id, history: startHistory(draft), isSaved: store.save(id, draft) };
}

function started(store: DraftStore, draft: Draft | null): Opened {
  const id = newDraftId();
  return draft
    ? opened(store, { id, draft })
    : { id, openedId: id, history: startHistory(newDraft(STARTER)), isSaved: true };
}

function arrive(store: DraftStore, startFrom: string | null): Opened | null {
  const { drafts } = store.list();
  if (startFrom === null) return drafts[0] ? opened(store, drafts[0]) : null;
  const draft = openDraft(startFrom) ?? typeText(newDraft(STARTER), startFrom);
  const same = drafts.find((kept) => textOf(kept.draft) === textOf(draft));
  return same ? opened(store, same) : started(store, draft);
}

export function useDraftEditor(userId: string, startFrom: string | null): DraftEditor {
  const store = useMemo(() => openDraftStore(() => localStorage, userId, Date.now), [userId]);
  const [first] = useState(() => arrive(store, startFrom));
  const [{ id, openedId, history, isSaved }, setOpened] = useState(() => first ?? started(store, null));
  const typing = useRef({ field: null as Element | null, at: 0 });

  function runOfTyping(): object | null {
    const [field, at] = [document.activeElement, performance.now()];
    if (!field?.matches("input, textarea, .workshop-point")) return null;
    if (field === typing.current.field && at - typing.current.at < PAUSE_MS) typing.current.at = at;
    else typing.current = { field, at };
    return typing.current;
  }
  function move(next: History<Draft>): void {
    if (next === history) return;
    const ownId = store.isChangedElsewhere(id) ? newDraftId() : id;
    setOpened({ id: ownId, openedId, history: next, isSaved: store.save(ownId, next.present) });
  }

  return {
    store,
    openedId,
    isCopy: id !== openedId,
    id,
    draft: history.present,
    isSaved,
    isFirstVisit: first === null,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    change: (draft, gesture) => move(record(history, draft, gesture ?? runOfTyping())),
    undo: () => move(undo(history)),
    redo: () => move(redo(history)),
    // As it is now, since another tab may have changed it after it was listed.
    open: (kept) => setOpened(opened(store, store.list().drafts.find((each) => each.id === kept.id) ?? kept)),
    start: (draft) => setOpened(started(store, draft)),
  };
}
