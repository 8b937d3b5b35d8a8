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
import type { InputFrame, LoggedEvent, RefusalCode, Snapshot, TickFrame } from "./frames.ts";

/** Far more than fingers can do, and few enough to keep a tick's frame small. */
const INPUTS_PER_TICK = 4;
const QUEUED_INPUTS = 32;

interface Seat<State> {
  readonly seat: number;
  computer: Computer<State, AnyInput> | null;
  queue: InputFrame[];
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
  readonly ticksPerFrame: number;
  readonly world: World;

  readonly #epoch: number;
  readonly #seats: Seat<State>[];
  #state: State;
  #tick = 0;
  #ownEvents: LoggedEvent[] = [];

  constructor(rules: RealtimeRules<World, State, AnyInput>, setup: MatchSetup, epoch: number) {
    this.rules = rules;
    this.setup = setup;
    this.#epoch = epoch;
    this.world = rules.createWorld(setup);
    this.ticksPerFrame = rules.ticksPerFrame?.(this.world) ?? 1;
    this.#state = rules.createState(this.world, setup);
    this.#seats = setup.computers.map((computer, seat) => ({
      seat,
      computer: computer ? this.#createComputer(seat) : null,
      queue: [],
    }));
  }

  get tick(): number {
    return this.#tick;
  }

  get state(): State {
    return this.#state;
  }

  /** The last tick of the coming frame. */
  get frameEnd(): number {
    return this.#tick + this.ticksPerFrame - (this.#tick % this.ticksPerFrame);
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
      computers: this.#seats.map(({ computer }) => computer !== null),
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
      tick: this.#tick,
      setup: this.setup,
      seat,
      state: this.#state,
    };
  }

  /** Queues an input for its tick, or for the next if it is late. Returns the reason when it refuses. */
  submit(seat: number | null, frame: InputFrame): RefusalCode | null {
    const player = seat === null ? undefined : this.#seats[seat];
    if (player === undefined || player.computer !== null) return "illegal-move";
    if (!takesInput(this.rules, frame.input)) return "illegal-move";
    if (frame.tick > this.#tick + this.rules.ticksPerSecond) return "illegal-move";
    if (player.queue.length >= QUEUED_INPUTS) return "rate-limited";
    player.queue.push(frame);
    return null;
  }

  /** Lets go of a person's controls and forgets their queued inputs. */
  release(seat: number): void {
    const player = this.#seats[seat];
    if (player === undefined || player.computer !== null) return;
    player.queue = [];
    this.#ownEvents.push({ kind: "input", seat, input: 0, receipt: 0 });
  }

  /** Hands a seat to a computer, or back to its person. */
  setDriver(seat: number, computer: boolean): void {
    if (this.#drive(seat, computer)) this.#ownEvents.push({ kind: "driver", seat, computer, receipt: 0 });
  }

  advance(): TickFrame {
    const tick = ++this.#tick;
    const events = this.#ownEvents;
    this.#ownEvents = [];
    for (const player of this.#seats) this.#takeInputs(player, events);
    this.#state = this.rules.step(this.world, this.#state, events);
    const framesPerSecond = Math.round(this.rules.ticksPerSecond / this.ticksPerFrame);
    const isChecked = tick % (framesPerSecond * this.ticksPerFrame) === 0;
    return {
      kind: "tick",
      epoch: this.#epoch,
      tick,
      events,
      checksum: isChecked ? checksum(this.#state) : null,
    };
  }

  /** The ticks of one frame. Fewer if the match ends. */
  advanceFrame(): TickFrame[] {
    const { frameEnd } = this;
    const ticks = [this.advance()];
    while (this.#tick < frameEnd && this.result === null) ticks.push(this.advance());
    return ticks;
  }

  /** Returns whether that changed anything. */
  #drive(seat: number, computer: boolean): boolean {
    const player = this.#seats[seat];
    if (player === undefined || computer === (player.computer !== null)) return false;
    player.computer = computer ? this.#createComputer(seat) : null;
    player.queue = [];
    return true;
  }

  #takeInputs({ seat, computer, queue }: Seat<State>, events: LoggedEvent[]): void {
    const thought = computer?.think(this.#state) ?? null;
    if (thought !== null) events.push({ kind: "input", seat, input: thought, receipt: 0 });
    for (let taken = 0; taken < INPUTS_PER_TICK; taken++) {
      const first = queue[0];
      if (first === undefined || first.tick > this.#tick) return;
      queue.shift();
      events.push({ kind: "input", seat, input: first.input, receipt: first.receipt });
    }
  }

  #createComputer(seat: number): Computer<State, AnyInput> {
    const seed = this.setup.seed ^ Math.imul(seat + 1, 0x9e3779b1);
    return this.rules.createComputer?.(this.world, seat, { seed }) ?? { think: () => null };
  }
}
