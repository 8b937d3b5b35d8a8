import type { Compilable } from "kysely";
import type { MatchResult, MatchSetup } from "../../shared/games/contract.ts";
import type { Player } from "../../shared/games/players.ts";
import { ENTRY_LENGTH, type LogValue, type MatchLog } from "../../shared/netcode/match-log.ts";
import type { Checkpoint } from "../../shared/netcode/simulation.ts";
import {
  hashOfFile,
  type JournalStore,
  type MatchHead,
  type Page,
  type Remarks,
  type StoredMatch,
} from "./journal-store.ts";

/**
 * The statements that keep something of a result, such as a record. They share its transaction, and come before
 * it. They may run again after a crash or a retry, so whatever counts must be conditional on `isUnrecorded`.
 */
export type Recorder = (journal: Journal, result: MatchResult, endedAt: number) => readonly Compilable[];

const FAR_AHEAD = 1000 * ENTRY_LENGTH;

/** What the database lacks of a journal. */
export interface Unwritten {
  readonly queries: readonly Compilable[];
  /** These two are apart, so that all matches share a statement for each. */
  readonly page: Page | null;
  readonly checkpoint: Checkpoint | null;
  onStored(): void;
}

/** One match's log as it grows, and how much of it is stored. */
export class Journal implements MatchLog {
  readonly head: MatchHead;
  readonly entries: LogValue[];
  lastStep: number;
  /** Spares a long real-time match from being replayed from its start. */
  checkpoint: Checkpoint | null;
  remarks: Remarks | undefined;

  readonly #onChange: (journal: Journal) => void;
  #ending: { readonly result: MatchResult | null; readonly at: number } | null = null;
  /** It had ended when it was read. */
  readonly #isFinal: boolean;
  readonly #firstStep: number;
  /** Null until the head is stored. */
  #stored: {
    readonly length: number;
    readonly lastStep: number;
    readonly checkpoint: Checkpoint | null;
    readonly remarks?: Remarks;
    readonly seats: number;
    readonly edits: number;
  } | null;
  /** How often entries that may be stored have been changed. */
  #edits = 0;

  constructor(match: StoredMatch, isStored: boolean, onChange: (journal: Journal) => void) {
    this.head = match.head;
    this.entries = match.entries;
    this.lastStep = match.lastStep;
    this.checkpoint = match.checkpoint;
    this.remarks = match.remarks;
    this.#onChange = onChange;
    this.#firstStep = match.lastStep;
    this.#isFinal = match.endedAt !== null;
    const { entries, lastStep, checkpoint } = match;
    this.#stored = isStored
      ? { length: entries.length, lastStep, checkpoint, seats: match.head.roster.length, edits: 0 }
      : null;
  }

  /** How many ticks or turns a crash would take back. */
  get unstoredSteps(): number {
    return this.lastStep - (this.#stored?.lastStep ?? this.#firstStep);
  }

  /** How many of `entries` are stored. */
  get storedLength(): number {
    return this.#stored?.length ?? 0;
  }

  /** So far that an answer should no longer wait for it. */
  get isFarAheadOfDisk(): boolean {
    return this.entries.length - this.storedLength > FAR_AHEAD;
  }

  get setup(): MatchSetup {
    return this.head.setup;
  }

  note(step: number, entries: readonly LogValue[]): void {
    this.lastStep = step;
    this.entries.push(...entries);
    this.#onChange(this);
  }

  /** In place, since the match shares the roster. */
  addPlayer(player: Player): void {
    (this.head.roster as Player[]).push(player);
    this.#onChange(this);
  }

  /** Replaces the values at these indexes. */
  edit(values: ReadonlyMap<number, LogValue>): void {
    for (const [index, value] of values) this.entries[index] = value;
    this.#edits++;
    this.#onChange(this);
  }

  remark(more: Remarks): void {
    this.remarks = { ...this.remarks, ...more };
    this.#onChange(this);
  }

  /** With null, it was cut short. Only the first ending counts. */
  end(result: MatchResult | null, at: number): void {
    if (this.#isFinal || this.#ending !== null) return;
    this.#ending = { result, at };
    this.#onChange(this);
  }

  unwritten(store: JournalStore, recorders: readonly Recorder[]): Unwritten {
    const { head, entries, lastStep, checkpoint, remarks } = this;
    const ending = this.#ending;
    if (ending?.result === null) {
      const { file } = head.setup;
      const release =
        file === undefined ? [] : [store.removeFilesUnusedSince(head.startedAt, hashOfFile(file))];
      return {
        queries: [...store.remove(head.id), ...release],
        page: null,
        checkpoint: null,
        onStored: () => {},
      };
    }
    const queries = this.#stored === null ? store.open(head) : [];
    const isEdited = this.#edits !== (this.#stored?.edits ?? 0);
    if (isEdited) queries.push(store.removeLaterPages(head.id));
    if (this.#stored !== null && this.#stored.seats !== head.roster.length)
      queries.push(...store.saveRoster(head));
    if (remarks && remarks !== this.#stored?.remarks) queries.push(store.saveRemarks(head.id, remarks));
    if (ending !== null) {
      const { result, at } = ending;
      queries.push(
        ...store.end(head.id, at, entries),
        ...recorders.flatMap((record) => record(this, result, at)),
        store.saveResult(head, result, at),
      );
    }
    const isDiscarded = ending !== null && remarks?.hasNoReplay === true;
    if (isDiscarded) queries.push(store.removeLog(head.id));
    const position = ending === null && !isEdited ? this.storedLength : 0;
    const stored = {
      length: entries.length,
      lastStep,
      checkpoint,
      remarks,
      seats: head.roster.length,
      edits: this.#edits,
    };
    return {
      queries,
      page: isDiscarded ? null : { matchId: head.id, position, lastStep, entries: entries.slice(position) },
      checkpoint: ending === null && checkpoint !== this.#stored?.checkpoint ? checkpoint : null,
      onStored: (): void => {
        this.#stored = stored;
      },
    };
  }
}
