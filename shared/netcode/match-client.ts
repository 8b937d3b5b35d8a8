import type { Action, AnyInput, GameEvent, MatchSetup, RealtimeRules } from "../games/contract.ts";
import { RelayError } from "../protocol/errors.ts";
import { Answers, asSent, refusal } from "./answers.ts";
import { checksum } from "./checksum.ts";
import {
  type ClientFrame,
  nextReceipt,
  RECEIPT_COUNT,
  type ServerFrame,
  type Snapshot,
  type TickFrame,
} from "./frames.ts";
import { MatchTime } from "./match-time.ts";

/** A moment between two consecutive states: `progress` runs from 0 at `from` to 1 at `to`. */
export interface Moment<State> {
  readonly from: State;
  readonly to: State;
  readonly progress: number;
}

export interface NetStats {
  readonly roundTripMs: number;
  /** Own inputs that the server refused, or applied on another tick than was predicted. */
  readonly corrections: number;
  /** Snapshots asked for after a gap, a wrong checksum or a lost input. */
  readonly resyncs: number;
}

interface PendingInput {
  readonly receipt: number;
  readonly tick: number;
  readonly input: AnyInput;
}

/**
 * One client's copy of a real-time match: the confirmed states, and its own inputs predicted on top of
 * them. Every `nowMs` is a reading of one monotonic clock, such as `performance.now()`.
 */
export class MatchClient<World = unknown, State = unknown> {
  readonly kind = "realtime";
  readonly rules: RealtimeRules<World, State, AnyInput>;
  readonly setup: MatchSetup;
  /** Raise it to go on with the same match once the server has recovered it. A snapshot follows. */
  epoch: number;
  readonly world: World;
  /** Null for a spectator. */
  readonly seat: number | null;

  readonly #send: (frame: ClientFrame) => void;
  readonly #tickMs: number;
  readonly #ticksPerFrame: number;
  readonly #answers = new Answers();
  #time: MatchTime;
  #tick = 0;
  #state: State;
  /** The last second of confirmed states, ending with `#state`. */
  #history: State[] = [];
  /** The states after `#state`, worked out as far as they were needed. */
  #future: State[] = [];
  #pending: PendingInput[] = [];
  #lastReceipt = 0;
  #awaitingSnapshot = false;
  /** When the match's clock runs again after a pause. Infinite until that is known. */
  #heldUntilMs = 0;
  /** The tick of the last pause. Nothing is drawn from before it. */
  #heldTick = 0;
  #snapshots = 0;
  #corrections = 0;
  #resyncs = 0;

  constructor(
    rules: RealtimeRules<World, State, AnyInput>,
    first: Snapshot,
    send: (frame: ClientFrame) => void,
    nowMs: number,
  ) {
    this.rules = rules;
    this.setup = first.setup;
    this.epoch = first.epoch;
    this.seat = first.seat;
    this.world = rules.createWorld(first.setup);
    this.#send = send;
    this.#tickMs = 1000 / rules.ticksPerSecond;
    this.#ticksPerFrame = rules.ticksPerFrame?.(this.world) ?? 1;
    this.#time = new MatchTime(this.#tickMs, this.#ticksPerFrame);
    this.#state = first.state as State;
    this.#restore(first, nowMs);
  }

  /** The newest state that the server has confirmed. Arrivals, scores and their sounds come from here. */
  get state(): State {
    return this.#state;
  }

  /** Rises with each snapshot. The server lets go of a seat's controls then, so held keys must be sent again. */
  get snapshots(): number {
    return this.#snapshots;
  }

  get stats(): NetStats {
    return { roundTripMs: this.#time.roundTripMs, corrections: this.#corrections, resyncs: this.#resyncs };
  }

  receive(frame: ServerFrame, nowMs: number): void {
    if (frame.epoch !== this.epoch) return;
    if (frame.kind === "snapshot") this.#restore(frame, nowMs);
    else if (frame.kind === "tick") this.#confirm(frame, nowMs);
    else if (frame.kind === "time") this.#time.noteProbe(frame.sentMs, frame.matchMs);
    else if (frame.kind === "view-change") this.#answers.settle(frame.answers);
    else if (frame.kind === "hold") this.#hold(frame.remainingMs, nowMs);
    else if (frame.kind === "refusal" && frame.code === "rate-limited") this.#resync();
    else if (frame.kind === "refusal") this.#settle(frame.receipt, null);
  }

  /** How much longer the match stands still: 0 while it runs, and infinite while it is paused. */
  heldForMs(nowMs: number): number {
    return Math.max(0, this.#heldUntilMs - nowMs);
  }

  /**
   * Sends an input and predicts it. It lands on the first tick that is not yet on screen, so that nothing
   * drawn is taken back. With `atOnce` it joins the tick being drawn: right when the piece is at rest.
   */
  input(input: AnyInput, nowMs: number, atOnce = false): void {
    if (this.seat === null) return;
    if (this.#pending.length >= RECEIPT_COUNT / 2) {
      this.#resync();
      return;
    }
    const earliest = Math.floor(this.tickAt(nowMs)) + (atOnce ? 1 : 2);
    const tick = Math.max(earliest, this.#pending.at(-1)?.tick ?? 0);
    this.#lastReceipt = nextReceipt(this.#lastReceipt);
    const pending = { receipt: this.#lastReceipt, tick, input };
    this.#pending.push(pending);
    this.#future = [];
    this.#send({ kind: "input", epoch: this.epoch, ...pending });
  }

  /** Like `input`, for rules that take actions. Resolves once the server has stored it. */
  async act(action: Action, nowMs: number): Promise<void> {
    if (this.seat === null) throw refusal("not-seated");
    const before = this.#lastReceipt;
    this.input(asSent(action), nowMs);
    if (this.#lastReceipt === before)
      throw new RelayError("rate-limited", "Too many actions are unanswered.");
    return this.#answers.expect(this.#lastReceipt);
  }

  close(): void {
    this.#answers.abandon();
  }

  /** The match with this client's inputs applied at once. Draw the player's own piece from it. */
  predicted(nowMs: number): Moment<State> {
    const time = this.tickAt(nowMs);
    const tick = Math.floor(time);
    return { from: this.#predict(tick), to: this.#predict(tick + 1), progress: time - tick };
  }

  /** The match as it really went, a moment ago. Pieces drawn from it never need correcting. */
  confirmed(nowMs: number): Moment<State> {
    const oldest = this.#tick - this.#history.length + 1;
    const earliest = Math.max(oldest, this.#heldTick);
    const time = Math.max(earliest, Math.min(this.#tick, this.#time.behind(nowMs) / this.#tickMs));
    const index = Math.floor(time) - oldest;
    const from = this.#history[index] ?? this.#state;
    return { from, to: this.#history[index + 1] ?? from, progress: time % 1 };
  }

  #hold(remainingMs: number | null, nowMs: number): void {
    this.#heldTick = this.#tick;
    this.#heldUntilMs = nowMs + (remainingMs ?? Number.POSITIVE_INFINITY);
    if (remainingMs !== null) this.#time.moveTick(this.#tick, this.#heldUntilMs);
  }

  /** The tick that `predicted` shows, with a fraction. */
  tickAt(nowMs: number): number {
    if (this.#heldUntilMs === Number.POSITIVE_INFINITY) return this.#tick;
    const lead = this.#time.ahead(nowMs) / this.#tickMs - this.#tick;
    return this.#tick + Math.max(0, Math.min(this.#time.maxLeadMs / this.#tickMs, lead));
  }

  #predict(tick: number): State {
    for (let next = this.#tick + this.#future.length + 1; next <= tick; next++) {
      // An input whose tick has passed without a receipt is late: it will land on the next one.
      const events = this.#pending
        .filter((pending) => Math.max(pending.tick, this.#tick + 1) === next)
        .map(({ input }): GameEvent<AnyInput> => ({ kind: "input", seat: this.seat ?? 0, input }));
      this.#future.push(this.rules.step(this.world, this.#future.at(-1) ?? this.#state, events));
    }
    return this.#future[tick - this.#tick - 1] ?? this.#state;
  }

  #restore(snapshot: Snapshot, nowMs: number): void {
    this.#tick = snapshot.tick;
    this.#state = snapshot.state as State;
    this.#history = [this.#state];
    this.#future = [];
    this.#answers.abandon();
    this.#pending = [];
    this.#awaitingSnapshot = false;
    this.#heldUntilMs = 0;
    this.#snapshots++;
    this.#time = new MatchTime(this.#tickMs, this.#ticksPerFrame);
    this.#keepTime(nowMs);
  }

  #confirm(frame: TickFrame, nowMs: number): void {
    if (this.#awaitingSnapshot || frame.tick <= this.#tick) return;
    const state = this.rules.step(this.world, this.#state, frame.events);
    if (frame.tick !== this.#tick + 1 || (frame.checksum !== null && frame.checksum !== checksum(state))) {
      this.#resync();
      return;
    }
    this.#tick = frame.tick;
    this.#state = state;
    this.#history = [...this.#history.slice(-Math.ceil(this.rules.ticksPerSecond)), state];
    this.#future = [];
    for (const event of frame.events) if (event.seat === this.seat) this.#settle(event.receipt, frame.tick);
    // The frame's earlier ticks waited for this one, and say nothing of the line.
    if (frame.tick % this.#ticksPerFrame === 0) this.#keepTime(nowMs);
  }

  /** Also the cure for a lost input: the controls are let go of, and what is held is sent again. */
  #resync(): void {
    if (this.#awaitingSnapshot) return;
    this.#awaitingSnapshot = true;
    this.#resyncs++;
    this.#send({ kind: "resync", epoch: this.epoch });
  }

  #keepTime(nowMs: number): void {
    this.#time.noteTick(this.#tick, nowMs);
    if (this.#time.takeProbeTurn(nowMs))
      this.#send({ kind: "probe", epoch: this.epoch, sentMs: Math.round(nowMs) });
  }

  /** Closes a pending input, which the server applied on `tick` or, with null, refused. */
  #settle(receipt: number, tick: number | null): void {
    const index = this.#pending.findIndex((pending) => pending.receipt === receipt);
    if (index === -1) return;
    // Inputs are applied in order, so any before an applied one were lost on the way.
    const closed = tick === null ? this.#pending.splice(index, 1) : this.#pending.splice(0, index + 1);
    const missed = closed.filter((pending) => pending.tick !== tick).length;
    this.#corrections += missed;
    if (missed > 0) this.#time.remeasure();
    this.#future = [];
  }
}
