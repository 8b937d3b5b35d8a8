import type { AnyInput, GameEvent } from "../games/contract.ts";

/** An event with the number that its sender gave it; 0 where the server is the author. */
export type LoggedEvent = GameEvent<AnyInput> & { readonly receipt: number };

/** An event that the server has accepted, and the tick on which it will apply it. */
export interface Scheduled {
  readonly tick: number;
  readonly event: LoggedEvent;
}

/** The events of the coming ticks. The server keeps one, and tells each change to the clients, who keep a copy. */
export class Schedule {
  /** By tick, then by seat, then as they came: the order in which they are applied. */
  #entries: Scheduled[];

  constructor(entries: readonly Scheduled[] = []) {
    this.#entries = [...entries];
  }

  get entries(): readonly Scheduled[] {
    return this.#entries;
  }

  add(entry: Scheduled): void {
    const before = this.#entries.findLastIndex(
      ({ tick, event }) => tick < entry.tick || (tick === entry.tick && event.seat <= entry.event.seat),
    );
    this.#entries.splice(before + 1, 0, entry);
  }

  /** Drops the inputs that this seat's person has sent. */
  withdraw(seat: number): void {
    this.#entries = this.#entries.filter(({ event }) => event.seat !== seat || event.receipt === 0);
  }

  /** Removes the events of this tick, which must be the next one. */
  take(tick: number): LoggedEvent[] {
    const events: LoggedEvent[] = [];
    while (this.#entries[0]?.tick === tick) events.push((this.#entries.shift() as Scheduled).event);
    return events;
  }
}
