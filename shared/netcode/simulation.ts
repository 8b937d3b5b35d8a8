import {
  type AnyInput,
  type Computer,
  type GameEvent,
  type MatchResult,
  type MatchSetup,
  type RealtimeRules,
  takesInput,
} from "../games/contract.ts";
import { checksum } from "./checksum.ts";
import type { InputFrame, RefusalCode, Snapshot, TickFrame } from "./frames.ts";
import { type LoggedEvent, Schedule } from "./schedule.ts";

/** Far more than fingers can do, and few enough to keep a tick's frame small. */
const INPUTS_PER_TICK = 4;
const QUEUED_INPUTS = 32;

/** Hears, in order, all that a client needs to follow the match. */
export interface SimulationListener {
  onScheduled(event: LoggedEvent, ticksAhead: number): void;
  onWithdrawn(seat: number): void;
  onTick(checksum: number | null): void;
}

/** A match between two ticks, whole but for what its computer players remember. */
export interface Checkpoint {
  readonly tick: number;
  readonly state: unknown;
  /** For each seat, whether a computer drives it. */
  readonly computers: readonly boolean[];
}

/** The authority on one real-time match. It has no clock and no sockets: its owner says when to advance. */
export class Simulation<World = unknown, State = unknown> {
  readonly rules: RealtimeRules<World, State, AnyInput>;
  readonly setup: MatchSetup;
  readonly world: World;
  listener: SimulationListener | null = null;

  readonly #epoch: number;
  /** By seat, and null where a person drives. */
  readonly #computers: (Computer<State, AnyInput> | null)[];
  readonly #schedule = new Schedule();
  #state: State;
  #tick = 0;

  constructor(rules: RealtimeRules<World, State, AnyInput>, setup: MatchSetup, epoch: number) {
    this.rules = rules;
    this.setup = setup;
    this.#epoch = epoch;
    this.world = rules.createWorld(setup);
    this.#state = rules.createState(this.world, setup);
    this.#computers = setup.computers.map((computer, seat) => (computer ? this.#createComputer(seat) : null));
  }

  get tick(): number {
    return this.#tick;
  }

  get state(): State {
    return this.#state;
  }

  get result(): MatchResult | null {
    return this.rules.result(this.world, this.#state);
  }

  get resultSoFar(): MatchResult | null {
    return this.rules.resultSoFar(this.world, this.#state);
  }

  /** Only straight after `advance`, when no event is waiting. */
  get checkpoint(): Checkpoint {
    return {
      tick: this.#tick,
      state: this.#state,
      computers: this.#computers.map((computer) => computer !== null),
    };
  }

  restore({ tick, state, computers }: Checkpoint): void {
    this.#tick = tick;
    this.#state = state as State;
    for (const [seat, computer] of computers.entries()) this.#drive(seat, computer);
  }

  /** Advances by a tick that was logged. */
  replay(events: readonly GameEvent<AnyInput>[]): void {
    this.#tick++;
    this.#state = this.rules.step(this.world, this.#state, events);
    for (const event of events) if (event.kind === "driver") this.#drive(event.seat, event.computer);
  }

  snapshot(seat: number | null): Snapshot {
    return {
      kind: "snapshot",
      epoch: this.#epoch,
      setup: this.setup,
      seat,
      ...this.checkpoint,
      scheduled: [...this.#schedule.entries],
    };
  }

  /** Schedules an input for its tick, or for the next if it is late. Returns the reason when it refuses. */
  submit(seat: number | null, { input, receipt, tick: wantedTick }: InputFrame): RefusalCode | null {
    if (seat === null || this.#computers[seat] !== null || receipt === 0) return "illegal-move";
    if (!takesInput(this.rules, input)) return "illegal-move";
    if (wantedTick > this.#tick + this.rules.ticksPerSecond) return "illegal-move";
    const queued = this.#schedule.entries.filter(({ event }) => event.seat === seat && event.receipt !== 0);
    if (queued.length >= QUEUED_INPUTS) return "rate-limited";
    const tick = Math.max(wantedTick, this.#tick + 1, queued.at(-1)?.tick ?? 0);
    const isFull = queued.at(-INPUTS_PER_TICK)?.tick === tick;
    this.#add({ kind: "input", seat, input, receipt }, isFull ? tick + 1 : tick);
    return null;
  }

  /** Lets go of a person's controls and forgets their queued inputs. */
  release(seat: number): void {
    if (this.#computers[seat] !== null) return;
    this.#withdraw(seat);
    this.#add({ kind: "input", seat, input: 0, receipt: 0 });
  }

  /** Hands a seat to a computer, or back to its person. */
  setDriver(seat: number, computer: boolean): void {
    if (!this.#drive(seat, computer)) return;
    this.#withdraw(seat);
    this.#add({ kind: "driver", seat, computer, receipt: 0 });
  }

  advance(): TickFrame {
    for (let seat = 0; seat < this.#computers.length; seat++) {
      const input = this.#computers[seat]?.think(this.#state) ?? null;
      if (input !== null) this.#add({ kind: "input", seat, input, receipt: 0 });
    }
    const tick = ++this.#tick;
    const events = this.#schedule.take(tick);
    this.#state = this.rules.step(this.world, this.#state, events);
    const check = tick % Math.round(this.rules.ticksPerSecond) === 0 ? checksum(this.#state) : null;
    this.listener?.onTick(check);
    return { kind: "tick", epoch: this.#epoch, tick, events, checksum: check };
  }

  #add(event: LoggedEvent, tick = this.#tick + 1): void {
    this.#schedule.add({ tick, event });
    this.listener?.onScheduled(event, tick - this.#tick);
  }

  #withdraw(seat: number): void {
    this.#schedule.withdraw(seat);
    this.listener?.onWithdrawn(seat);
  }

  /** Returns whether that changed anything. */
  #drive(seat: number, computer: boolean): boolean {
    const driver = this.#computers[seat];
    if (driver === undefined || computer === (driver !== null)) return false;
    this.#computers[seat] = computer ? this.#createComputer(seat) : null;
    return true;
  }

  #createComputer(seat: number): Computer<State, AnyInput> {
    const seed = this.setup.seed ^ Math.imul(seat + 1, 0x9e3779b1);
    return this.rules.createComputer?.(this.world, seat, { seed }) ?? { think: () => null };
  }
}
