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
import { MAX_LEAD_MS, MatchTime } from "./match-time.ts";
import { type Moment, Playhead, Timeline } from "./prediction.ts";
import type { Scheduled } from "./schedule.ts";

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
 * One client's copy of a real-time match: the confirmed states, and on top of them its own inputs and those
 * that the server has announced. Every `nowMs` is a reading of one monotonic clock, such as `performance.now()`.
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
  readonly #answers = new Answers();
  // `#restore` sets these four.
  #time!: MatchTime;
  #timeline!: Timeline<State>;
  #ownPlayhead!: Playhead<State>;
  #rivalsPlayhead!: Playhead<State>;
  /** For each seat, whether a computer drives it. */
  #computers: boolean[] = [];
  #scheduled: readonly Scheduled[] = [];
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
    this.#restore(first, nowMs);
  }

  /** The newest state that the server has confirmed. Arrivals, scores and their sounds come from here. */
  get state(): State {
    return this.#timeline.at(this.#timeline.tick);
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
    else if (frame.kind === "schedule") this.#scheduled = frame.scheduled;
    else if (frame.kind === "time") this.#time.noteProbe(frame.sentMs, frame.matchMs);
    else if (frame.kind === "view-change") this.#answers.settle(frame.answers);
    else if (frame.kind === "hold") this.#hold(frame.remainingMs, nowMs);
    else if (frame.kind === "refusal" && frame.code === "rate-limited") this.#resync();
    else if (frame.kind === "refusal") this.#settle(frame.receipt, null);
    this.#timeline.revise();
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
    this.#timeline.revise();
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
    return this.#ownPlayhead.at(this.tickAt(nowMs), nowMs);
  }

  /** The match as it really went, a moment ago. Pieces drawn from it never need correcting. */
  confirmed(nowMs: number): Moment<State> {
    const timeline = this.#timeline;
    const earliest = Math.max(timeline.oldestTick, this.#heldTick);
    const time = Math.max(earliest, Math.min(timeline.tick, this.#time.behind(nowMs) / this.#tickMs));
    const tick = Math.floor(time);
    return {
      from: timeline.at(tick),
      to: timeline.at(Math.min(timeline.tick, tick + 1)),
      progress: time - tick,
    };
  }

  /**
   * The moment from which to draw a seat's piece. A rival's is as late as their inputs take to come, and so seldom
   * needs correcting. A computer's inputs come only with their ticks, and a spectator is in no hurry.
   */
  momentFor(seat: number | null, nowMs: number): Moment<State> {
    if (seat === null || this.seat === null || this.#computers[seat]) return this.confirmed(nowMs);
    if (seat === this.seat) return this.predicted(nowMs);
    const earliest = Math.max(this.#timeline.oldestTick, this.#heldTick);
    const time = Math.min(this.tickAt(nowMs), this.#time.heard(nowMs) / this.#tickMs);
    return this.#rivalsPlayhead.at(Math.max(earliest, time), nowMs);
  }

  /** The tick that `predicted` shows, with a fraction. */
  tickAt(nowMs: number): number {
    const { tick } = this.#timeline;
    if (this.#heldUntilMs === Number.POSITIVE_INFINITY) return tick;
    const lead = this.#time.ahead(nowMs) / this.#tickMs - tick;
    return tick + Math.max(0, Math.min(MAX_LEAD_MS / this.#tickMs, lead));
  }

  #hold(remainingMs: number | null, nowMs: number): void {
    this.#heldTick = this.#timeline.tick;
    this.#heldUntilMs = nowMs + (remainingMs ?? Number.POSITIVE_INFINITY);
    if (remainingMs !== null) this.#time.moveTick(this.#heldTick, this.#heldUntilMs);
  }

  /** In the order in which the server will apply them. */
  #eventsAt(tick: number): GameEvent<AnyInput>[] {
    const events: GameEvent<AnyInput>[] = [];
    for (const each of this.#scheduled)
      if (each.tick === tick && (each.event.seat !== this.seat || each.event.receipt === 0))
        events.push(each.event);
    // An input whose tick has passed without a receipt is late: it will land on the next one.
    for (const pending of this.#pending)
      if (Math.max(pending.tick, this.#timeline.tick + 1) === tick)
        events.push({ kind: "input", seat: this.seat ?? 0, input: pending.input });
    return events.sort((a, b) => a.seat - b.seat);
  }

  #restore({ tick, state, computers, scheduled }: Snapshot, nowMs: number): void {
    const { rules, world } = this;
    this.#timeline = new Timeline(
      { tick, state: state as State },
      Math.ceil(rules.ticksPerSecond) + 1,
      (before, events) => rules.step(world, before, events),
      (next) => this.#eventsAt(next),
    );
    this.#ownPlayhead = new Playhead(this.#timeline);
    this.#rivalsPlayhead = new Playhead(this.#timeline);
    this.#computers = [...computers];
    this.#scheduled = scheduled;
    this.#answers.abandon();
    this.#pending = [];
    this.#awaitingSnapshot = false;
    this.#heldUntilMs = 0;
    this.#snapshots++;
    this.#time = new MatchTime(this.#tickMs);
    this.#keepTime(true, nowMs);
  }

  #confirm({ tick, events, checksum: expected, isPrompt = true }: TickFrame, nowMs: number): void {
    const timeline = this.#timeline;
    if (this.#awaitingSnapshot || tick <= timeline.tick) return;
    const state = timeline.after(events);
    if (tick !== timeline.tick + 1 || (expected !== null && expected !== checksum(state))) {
      this.#resync();
      return;
    }
    timeline.confirm(state);
    for (const event of events) {
      if (event.kind === "driver") this.#computers[event.seat] = event.computer;
      if (event.seat === this.seat) this.#settle(event.receipt, tick);
    }
    this.#keepTime(isPrompt, nowMs);
  }

  /** Also the cure for a lost input: the controls are let go of, and what is held is sent again. */
  #resync(): void {
    if (this.#awaitingSnapshot) return;
    this.#awaitingSnapshot = true;
    this.#resyncs++;
    this.#send({ kind: "resync", epoch: this.epoch });
  }

  #keepTime(isPrompt: boolean, nowMs: number): void {
    this.#time.noteTick(this.#timeline.tick, isPrompt, nowMs);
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
  }
}
