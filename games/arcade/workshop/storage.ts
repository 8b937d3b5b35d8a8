// Each draft has a key of its own, so saving one never touches another, readable or not.
import { type Draft, openDraft, textOf, typeText } from "./draft.ts";
import { printMap } from "./print.ts";

const STORED_VERSION = 1;

export interface KeptDraft {
  readonly id: string;
  readonly draft: Draft;
}

export interface ListedDraft extends KeptDraft {
  /** When it was last opened or changed. */
  readonly savedAt: number;
}

export interface DraftStore {
  /** The latest first. Those that cannot be read are only counted. */
  list(): { readonly drafts: ListedDraft[]; readonly unreadable: number };
  /** False if storage is denied or full. The draft then lasts as long as this store. */
  save(id: string, draft: Draft): boolean;
  /** Whether another tab has changed the draft since this one saved it. */
  isChangedElsewhere(id: string): boolean;
  remove(id: string): void;
}

interface Entry {
  readonly savedAt: number;
  readonly draft: Draft;
}

function encode({ savedAt, draft }: Entry): string {
  return JSON.stringify({
    version: STORED_VERSION,
    savedAt,
    good: printMap(draft.good),
    text: textOf(draft),
  });
}

function decode(stored: string): Entry | null {
  try {
    const { version, savedAt, good, text }: Record<string, unknown> = JSON.parse(stored);
    if (version !== STORED_VERSION || typeof good !== "string" || typeof text !== "string") return null;
    const draft = openDraft(good);
    return draft && { savedAt: Number(savedAt), draft: text === good ? draft : typeText(draft, text) };
  } catch {
    return null;
  }
}

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2);
}

/** `storage` is a function because merely naming `localStorage` throws where it is denied. */
export function openDraftStore(storage: () => Storage, userId: string, now: () => number): DraftStore {
  const prefix = `moulin.workshop.${encodeURIComponent(userId)}/`;
  const unsaved = new Map<string, Entry>();
  const savedTexts = new Map<string, string>();

  function stored(): [string, Entry | null][] {
    try {
      const keys = Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? "");
      return keys
        .filter((key) => key.startsWith(prefix))
        .map((key) => [key.slice(prefix.length), decode(storage().getItem(key) ?? "")]);
    } catch {
      return [];
    }
  }

  return {
    list() {
      const entries = new Map([...stored(), ...unsaved]);
      const drafts = [...entries].flatMap(([id, entry]) => (entry ? [{ id, ...entry }] : []));
      return {
        drafts: drafts.sort((a, b) => b.savedAt - a.savedAt),
        unreadable: entries.size - drafts.length,
      };
    },
    save(id, draft) {
      const entry = { savedAt: now(), draft };
      try {
        storage().setItem(prefix + id, encode(entry));
        savedTexts.set(id, textOf(draft));
        unsaved.delete(id);
        return true;
      } catch {
        unsaved.set(id, entry);
        return false;
      }
    },
    isChangedElsewhere(id) {
      try {
        const { text } = JSON.parse(storage().getItem(prefix + id) ?? "{}");
        return text !== undefined && text !== savedTexts.get(id);
      } catch {
        return false;
      }
    },
    remove(id) {
      unsaved.delete(id);
      try {
        storage().removeItem(prefix + id);
      } catch {}
    },
  };
}
