import type { Computer, MatchResult, MatchSetup, RealtimeRules } from "../games/contract.ts";
import { checksum } from "./checksum.ts";
import type { InputFrame, LoggedEvent, RefusalCode, Snapshot, TickFrame } from "./frames.ts";

/** Far more than fingers can do, and few enough to keep a tick's frame small. */
const INPUTS_PER_TICK = 4;
const QUEUED_INPUTS = 32;

interface Seat<State> {
  computer: Computer<State> | null;
  queue: InputFrame[];
}

/** The authority on one real-time match. It has no clock and no sockets: its owner says when to advance. */
export class Referee<World = unknown, State = unknown> {
  readonly #rules: RealtimeRules<World, State>;
  readonly #setup: MatchSetup;
  readonly #epoch: number;
  readonly #world: World;
  readonly #seats: Seat<State>[];
  #state: State;
  #tick = 0;
  #ownEvents: LoggedEvent[] = [];

  constructor(rules: RealtimeRules<World, State>, setup: MatchSetup, epoch: number) {
    this.#rules = rules;
    this.#setup = setup;
    this.#epoch = epoch;
    this.#world = rules.createWorld(setup);
    this.#state = rules.createState(this.#world, setup);
    this.#seats = setup.computers.map((computer, seat) => ({
      computer: computer ? this.#createComputer(seat) : null,
      queue: [],
    }));
  }

  get tick(): number {
    return this.#tick;
  }

  get result(): MatchResult | null {
    return this.#rules.result(this.#world, this.#state);
  }

  snapshot(seat: number | null): Snapshot {
    return {
      kind: "snapshot",
      epoch: this.#epoch,
      tick: this.#tick,
      setup: this.#setup,
      seat,
      state: this.#state,
    };
  }

  /** Queues an input for its tick, or for the next if it is late. Returns the reason when it refuses. */
  submit(seat: number | null, frame: InputFrame): RefusalCode | null {
    const sitter = seat === null ? undefined : this.#seats[seat];
    if (sitter === undefined || sitter.computer !== null) return "illegal-move";
    if (frame.input >= this.#rules.inputCount) return "illegal-move";
    if (frame.tick > this.#tick + this.#rules.ticksPerSecond) return "illegal-move";
    if (sitter.queue.length >= QUEUED_INPUTS) return "rate-limited";
    sitter.queue.push(frame);
    return null;
  }

  /** Lets go of a person's controls and forgets their queued inputs. */
  release(seat: number): void {
    const sitter = this.#seats[seat];
    if (sitter === undefined || sitter.computer !== null) return;
    sitter.queue = [];
    this.#ownEvents.push({ kind: "input", seat, input: 0, receipt: 0 });
  }

  /** Hands a seat to a computer, or back to its person. */
  setDriver(seat: number, computer: boolean): void {
    const sitter = this.#seats[seat];
    if (sitter === undefined || computer === (sitter.computer !== null)) return;
    sitter.computer = computer ? this.#createComputer(seat) : null;
    sitter.queue = [];
    this.#ownEvents.push({ kind: "driver", seat, computer, receipt: 0 });
  }

  advance(): TickFrame {
    const tick = ++this.#tick;
    const events = [...this.#ownEvents, ...this.#seats.flatMap((sitter, seat) => this.#inputs(sitter, seat))];
    this.#ownEvents = [];
    this.#state = this.#rules.step(this.#world, this.#state, events);
    const isChecked = tick % Math.round(this.#rules.ticksPerSecond) === 0;
    return {
      kind: "tick",
      epoch: this.#epoch,
      tick,
      events,
      checksum: isChecked ? checksum(this.#state) : null,
    };
  }

  #inputs({ computer, queue }: Seat<State>, seat: number): LoggedEvent[] {
    if (computer !== null) {
      const input = computer.think(this.#state);
      return input === null ? [] : [{ kind: "input", seat, input, receipt: 0 }];
    }
    const early = queue.findIndex((frame) => frame.tick > this.#tick);
    const due = queue.splice(0, Math.min(early === -1 ? queue.length : early, INPUTS_PER_TICK));
    return due.map(({ input, receipt }) => ({ kind: "input", seat, input, receipt }));
  }

  #createComputer(seat: number): Computer<State> {
    const seed = this.#setup.seed ^ Math.imul(seat + 1, 0x9e3779b1);
    return this.#rules.createComputer(this.#world, seat, { seed });
  }
}
