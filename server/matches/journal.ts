import type { Compilable } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import type { MatchLog } from "../../shared/netcode/match-log.ts";
import type { Checkpoint } from "../../shared/netcode/referee.ts";
import type { JournalStore, MatchHead, Page, Remarks, StoredMatch } from "../store/journal-store.ts";

/**
 * The statements that keep something of a result, such as a record. They share its transaction, and come before
 * it. They may run again after a crash or a retry, so whatever counts must be conditional on `isUnrecorded`.
 */
export type Recorder = (journal: Journal, result: MatchResult, endedAt: number) => readonly Compilable[];

/** What the database lacks of a journal. */
export interface Unwritten {
  readonly queries: readonly Compilable[];
  /** These two are apart, so that all matches share a statement for each. */
  readonly page: Page;
  readonly checkpoint: Checkpoint | null;
  onStored(): void;
}

/** One match's log as it grows, and how much of it is stored. */
export class Journal implements MatchLog {
  readonly head: MatchHead;
  readonly entries: number[];
  lastStep: number;
  /** Spares a long real-time match from being replayed from its start. */
  checkpoint: Checkpoint | null;
  remarks: Remarks | undefined;

  readonly #onChange: (journal: Journal) => void;
  #ending: { readonly result: MatchResult | null; readonly at: number } | null;
  /** Null until the head is stored. */
  #stored: {
    readonly length: number;
    readonly checkpoint: Checkpoint | null;
    readonly remarks?: Remarks;
  } | null;

  constructor(match: StoredMatch, isStored: boolean, onChange: (journal: Journal) => void) {
    this.head = match.head;
    this.entries = match.entries;
    this.lastStep = match.lastStep;
    this.checkpoint = match.checkpoint;
    this.remarks = match.remarks;
    this.#onChange = onChange;
    this.#ending = match.endedAt === null ? null : { result: null, at: match.endedAt };
    this.#stored = isStored ? { length: match.entries.length, checkpoint: match.checkpoint } : null;
  }

  get setup(): MatchSetup {
    return this.head.setup;
  }

  note(step: number, entries: readonly number[]): void {
    this.lastStep = step;
    this.entries.push(...entries);
    this.#onChange(this);
  }

  remark(more: Remarks): void {
    this.remarks = { ...this.remarks, ...more };
    this.#onChange(this);
  }

  /** With null, it was cut short. Only the first ending counts. */
  end(result: MatchResult | null, at: number): void {
    if (this.#ending !== null) return;
    this.#ending = { result, at };
    this.#onChange(this);
  }

  unwritten(store: JournalStore, recorders: readonly Recorder[]): Unwritten {
    const { head, entries, lastStep, checkpoint, remarks } = this;
    const ending = this.#ending;
    const queries = this.#stored === null ? [store.open(head), ...store.noteSitters(head)] : [];
    if (remarks && remarks !== this.#stored?.remarks) queries.push(store.saveRemarks(head.id, remarks));
    if (ending !== null) queries.push(...store.end(head.id, ending.at));
    if (ending?.result) {
      const { result, at } = ending;
      queries.push(
        ...recorders.flatMap((record) => record(this, result, at)),
        store.saveResult(head, result, at),
      );
    }
    const position = ending === null ? (this.#stored?.length ?? 0) : 0;
    const stored = { length: entries.length, checkpoint, remarks };
    return {
      queries,
      page: { matchId: head.id, position, lastStep, entries: entries.slice(position) },
      checkpoint: ending === null && checkpoint !== this.#stored?.checkpoint ? checkpoint : null,
      onStored: (): void => {
        this.#stored = stored;
      },
    };
  }
}
