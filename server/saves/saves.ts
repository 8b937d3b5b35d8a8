import { setTimeout as sleep } from "node:timers/promises";
import type { Writer } from "../store/writer.ts";
import type { SaveRecord, SaveSlot, SaveStore } from "./store.ts";

/** A held key makes many turns a second, and each write holds the whole game. */
const WRITE_GAP_MS = 400;

interface Write {
  /** Asked for when the write starts. Null removes the save. */
  record: () => SaveRecord | null;
  hasStarted: boolean;
  readonly done: Promise<boolean>;
}

const keyOf = ({ userId, gameId }: SaveSlot): string => `${gameId} ${userId}`;

/** Each user's one save for each game. Writes to a slot land in order, and those that pile up become one. */
export class Saves {
  readonly #writer: Writer;
  readonly #store: SaveStore;
  readonly #latest = new Map<string, Write>();

  constructor(store: SaveStore, writer: Writer) {
    this.#writer = writer;
    this.#store = store;
  }

  async find(slot: SaveSlot): Promise<SaveRecord | undefined> {
    await this.settled(slot);
    return this.#store.find(slot);
  }

  /** Resolves once the writes to this slot so far have been tried. */
  async settled(slot: SaveSlot): Promise<void> {
    await this.#latest.get(keyOf(slot))?.done;
  }

  /** Resolves to whether it was stored. */
  write(slot: SaveSlot, record: Write["record"]): Promise<boolean> {
    const key = keyOf(slot);
    const earlier = this.#latest.get(key);
    if (earlier?.hasStarted === false) return Object.assign(earlier, { record }).done;
    const turn = earlier === undefined ? Promise.resolve() : earlier.done.then(() => sleep(WRITE_GAP_MS));
    const write: Write = { record, hasStarted: false, done: turn.then(() => this.#run(slot, write)) };
    this.#latest.set(key, write);
    void write.done
      .then(() => sleep(WRITE_GAP_MS, undefined, { ref: false }))
      .then(() => this.#latest.get(key) === write && this.#latest.delete(key));
    return write.done;
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#latest.values()].map(({ done }) => done));
  }

  #run(slot: SaveSlot, write: Write): Promise<boolean> {
    write.hasStarted = true;
    const key = `save ${keyOf(slot)}`;
    this.#writer.put(key, () => {
      const record = write.record();
      return { queries: [record === null ? this.#store.remove(slot) : this.#store.put(slot, record)] };
    });
    return this.#writer
      .confirm((refused) => refused === key)
      .then(
        () => true,
        () => false,
      );
  }
}
