import { randomBytes } from "node:crypto";
import { DAY_MS } from "../../shared/clock.ts";
import type { LogValue } from "../../shared/netcode/match-log.ts";
import type { Context } from "../context.ts";
import type { Change, Writer } from "../store/writer.ts";
import { Journal, type Recorder, type Unwritten } from "./journal.ts";
import type { JournalStore, MatchHead } from "./journal-store.ts";

/**
 * With the time that a write takes, this is how far a crash rewinds a real-time match. Each match adds a row to
 * every write, so a busy node writes less often.
 */
const WRITE_EVERY_MS = { least: 300, perMatch: 7, most: 700 };

/** The journals of a node's matches. They are written together, so that no tick waits and the disk syncs once. */
export class Journals {
  readonly #clock: Context["clock"];
  readonly #store: JournalStore;
  readonly #writer: Writer;
  readonly #recorders: readonly Recorder[];
  /** Those that wait for the timer. */
  readonly #changed = new Set<Journal>();
  /** Those that wait for the writer, each with the number of the latest call for it. */
  readonly #due = new Map<Journal, number>();
  /** The database will never take these, and they must not hold up the others. */
  readonly #refused = new WeakSet<Journal>();
  #lastCall = 0;
  #writeEveryMs = WRITE_EVERY_MS.least;
  #cancelTimer: (() => void) | undefined;

  constructor({ clock, log }: Context, store: JournalStore, writer: Writer, recorders: readonly Recorder[]) {
    this.#clock = clock;
    this.#store = store;
    this.#writer = writer;
    // The result matters more than what is made of it, and a write that throws would hold up every other.
    this.#recorders = recorders.map((record) => (journal, result, endedAt) => {
      try {
        return record(journal, result, endedAt);
      } catch (error) {
        log.error({ err: error, gameId: journal.setup.gameId }, "Could not rank a result");
        return [];
      }
    });
  }

  /** `entries` are the moves of a saved game. It is stored with the game night that names it. */
  open(plan: Omit<MatchHead, "id" | "startedAt">, entries: LogValue[], lastStep = 0): Journal {
    const head = { id: randomBytes(12).toString("base64url"), startedAt: this.#clock.now(), ...plan };
    const journal = new Journal(
      { head, entries, lastStep, checkpoint: null, endedAt: null },
      false,
      this.#touch,
    );
    this.#touch(journal);
    this.write(journal);
    return journal;
  }

  async find(matchId: string): Promise<Journal | undefined> {
    const stored = await this.#store.find(matchId);
    return stored && new Journal(stored, true, this.#touch);
  }

  /** For a match that will not be taken up again, and so has no replay. */
  abandon(matchId: string): void {
    this.#writer.put(`abandon ${matchId}`, () => ({ queries: this.#store.remove(matchId) }));
  }

  /** Puts a journal's changes into the writer's next transaction. */
  write(journal: Journal): void {
    if (!this.#changed.delete(journal) || this.#refused.has(journal)) return;
    this.#due.set(journal, ++this.#lastCall);
    this.#writer.put("journals", () => this.#read());
  }

  writeAll(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    const { least, perMatch, most } = WRITE_EVERY_MS;
    this.#writeEveryMs = Math.min(most, Math.max(least, perMatch * this.#changed.size));
    for (const journal of this.#changed) this.write(journal);
  }

  /** Resolves to whether the journal is stored as it is now. Play does not wait for a failing disk. */
  async store(journal: Journal): Promise<boolean> {
    this.write(journal);
    return (await this.#writer.flushOrGiveUp()) && !this.#refused.has(journal);
  }

  /** After `store` has said no. False means that it never will be stored, or that the node stopped first. */
  async mended(journal: Journal): Promise<boolean> {
    return (await this.#writer.mended()) && !this.#refused.has(journal);
  }

  removeOlderThan(days: number): Promise<void> {
    return this.#store.removeLogsEndedBy(this.#clock.now() - days * DAY_MS);
  }

  readonly #touch = (journal: Journal): void => {
    this.#changed.add(journal);
    this.#cancelTimer ??= this.#clock.after(this.#writeEveryMs, () => this.writeAll());
  };

  #read(): Change {
    const due = [...this.#due].map(([journal, call]) => ({
      journal,
      call,
      ...journal.unwritten(this.#store, this.#recorders),
    }));
    // If the database refuses them, each is tried alone, and last of all without its records.
    const alone = (one: (typeof due)[number]): Change => ({
      ...this.#changeOf([one]),
      split: () => [this.#changeOf([{ ...one, ...one.journal.unwritten(this.#store, []) }])],
    });
    return { ...this.#changeOf(due), split: () => due.map(alone) };
  }

  #changeOf(due: readonly (Unwritten & { readonly journal: Journal; readonly call: number })[]): Change {
    return {
      queries: [
        ...due.flatMap(({ queries }) => queries),
        ...this.#store.savePages(due.flatMap(({ page }) => page ?? [])),
        ...this.#store.saveCheckpoints(
          due.flatMap(({ journal, checkpoint }) =>
            checkpoint ? { matchId: journal.head.id, checkpoint } : [],
          ),
        ),
      ],
      onStored: (): void => {
        for (const { journal, call, onStored } of due) {
          onStored();
          if (this.#due.get(journal) === call) this.#due.delete(journal);
        }
      },
      onRefused: (): void => {
        for (const { journal } of due) {
          this.#refused.add(journal);
          this.#due.delete(journal);
        }
      },
    };
  }
}
