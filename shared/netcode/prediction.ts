import type { AnyInput, GameEvent } from "../games/contract.ts";

type Events = readonly GameEvent<AnyInput>[];

/** How long a piece takes to glide from where it was wrongly drawn. */
const GLIDE_MS = 120;

/** One tick that was drawn as `before`, and turned out as `after`. */
export interface Correction<State> {
  readonly before: State;
  readonly after: State;
  /** Draw a piece off its place by this share of its error. It falls from 1 to 0. */
  readonly weight: number;
}

/** A moment between two consecutive states: `progress` runs from 0 at `from` to 1 at `to`. */
export interface Moment<State> {
  readonly from: State;
  readonly to: State;
  readonly progress: number;
  /** Those that are still gliding out. */
  readonly corrections?: readonly Correction<State>[];
}

const payloadOf = (event: GameEvent<AnyInput>): unknown =>
  event.kind === "input" ? event.input : event.computer;

function areSame(some: Events, others: Events): boolean {
  return (
    some.length === others.length &&
    some.every((event, index) => {
      const other = others[index];
      return event.seat === other?.seat && payloadOf(event) === payloadOf(other);
    })
  );
}

/** The states around the last confirmed tick. One is worked out when it is needed, and again only if its events change. */
export class Timeline<State> {
  #tick: number;
  /** The confirmed states, ending with that of `#tick`. */
  readonly #past: State[];
  readonly #future: { readonly events: Events; readonly state: State }[] = [];
  readonly #keptTicks: number;
  readonly #step: (state: State, events: Events) => State;
  readonly #expectedAt: (tick: number) => Events;

  constructor(
    start: { readonly tick: number; readonly state: State },
    keptTicks: number,
    step: (state: State, events: Events) => State,
    expectedAt: (tick: number) => Events,
  ) {
    this.#tick = start.tick;
    this.#past = [start.state];
    this.#keptTicks = keptTicks;
    this.#step = step;
    this.#expectedAt = expectedAt;
  }

  /** The last that is confirmed. */
  get tick(): number {
    return this.#tick;
  }

  get oldestTick(): number {
    return this.#tick - this.#past.length + 1;
  }

  at(tick: number): State {
    if (tick <= this.#tick) return this.#past[Math.max(0, tick - this.oldestTick)] as State;
    const known = this.#future[tick - this.#tick - 1];
    if (known !== undefined) return known.state;
    const events = this.#expectedAt(tick);
    const state = this.#step(this.at(tick - 1), events);
    this.#future.push({ events, state });
    return state;
  }

  /** The next state, if these are its events. */
  after(events: Events): State {
    const next = this.#future[0];
    return next && areSame(next.events, events) ? next.state : this.#step(this.at(this.#tick), events);
  }

  confirm(state: State): void {
    this.#tick++;
    if (this.#past.push(state) > this.#keptTicks) this.#past.shift();
    if (this.#future.shift()?.state !== state) this.#future.length = 0;
  }

  /** Call when the expected events may have changed. */
  revise(): void {
    const stale = this.#future.findIndex(
      ({ events }, index) => !areSame(events, this.#expectedAt(this.#tick + 1 + index)),
    );
    if (stale !== -1) this.#future.length = stale;
  }
}

/** Reads a timeline frame after frame, and notices when what it last gave out has changed. */
export class Playhead<State> {
  readonly #timeline: Timeline<State>;
  #last: { readonly tick: number; readonly state: State } | null = null;
  #corrections: { readonly before: State; readonly after: State; readonly atMs: number }[] = [];

  constructor(timeline: Timeline<State>) {
    this.#timeline = timeline;
  }

  /** `time` is in ticks. */
  at(time: number, nowMs: number): Moment<State> {
    const timeline = this.#timeline;
    const last = this.#last;
    const tick = Math.floor(time);
    const moment = { from: timeline.at(tick), to: timeline.at(tick + 1), progress: time - tick };
    if (last && last.tick >= timeline.oldestTick && timeline.at(last.tick) !== last.state)
      this.#corrections.push({ before: last.state, after: timeline.at(last.tick), atMs: nowMs });
    this.#last = { tick: tick + 1, state: moment.to };
    if (this.#corrections.length === 0) return moment;
    this.#corrections = this.#corrections.filter(({ atMs }) => nowMs - atMs < GLIDE_MS);
    const corrections = this.#corrections.map(({ before, after, atMs }) => ({
      before,
      after,
      weight: Math.min(1, 1 - (nowMs - atMs) / GLIDE_MS),
    }));
    return { ...moment, corrections };
  }
}
