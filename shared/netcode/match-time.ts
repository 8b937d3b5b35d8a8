import { keepLatest, quantile, TrackingClock } from "./tracking-clock.ts";

/** Prediction never runs further than this past what the server has confirmed. */
export const MAX_LEAD_MS = 350;

const PROBE_SAMPLES = 20;
const ARRIVAL_SAMPLES = 40;
/** Added to the slowest usual trip, for the trips that the samples missed. */
const SAFETY_MS = 15;
/** While the line stays as it was. Each probe costs the server as much as an input. */
const PROBE_INTERVAL_MS = 4000;
/** While the lead is longer than the latest trip needed, so that the slow samples of a hiccup soon leave the window. */
const EAGER_PROBE_INTERVAL_MS = 1000;
const SPARE_LEAD_MS = 50;
/** A change in the frames' usual delay that calls for measuring the line anew. */
const SHIFT_MS = 20;
/** After a late input: enough to raise the slowest usual trip, if the line has become slower. */
const PROBES_TO_REMEASURE = 3;
/** Few enough that those probes are the majority, so the round trip follows a line that has become slower. */
const ROUND_TRIP_SAMPLES = 2 * PROBES_TO_REMEASURE - 1;
/** With fewer answers than this, the estimate is a guess that may be dropped at once. */
const SETTLED_SAMPLES = 3;

/**
 * A client's three readings of a match's time, in milliseconds since tick 0. `ahead` is when an input sent now will
 * have reached the server. `heard` is when the server sent what arrives now. `behind` is the latest time for which
 * ticks have reliably arrived.
 */
export class MatchTime {
  readonly #tickMs: number;
  readonly #outboundOffsets: number[] = [];
  /** Of the ticks that were sent at once. */
  readonly #inboundOffsets: number[] = [];
  /** Of all ticks, some of which waited to share a write. */
  readonly #tickOffsets: number[] = [];
  readonly #ahead = new TrackingClock();
  readonly #heard = new TrackingClock();
  readonly #behind = new TrackingClock();
  /** Of the slowest usual trip up. Kept, since it changes with probes and is needed with every tick. */
  #slowOutboundMs = 0;
  #aheadOffsetMs = 0;
  #heardOffsetMs = 0;
  /** Null until it is needed. */
  #behindOffsetMs: number | null = null;
  #probesDue = PROBE_SAMPLES;
  /** The usual inbound offset when the line was last measured. */
  #measuredArrivalMs = 0;
  #lastProbeMs = Number.NEGATIVE_INFINITY;
  #probeIntervalMs = PROBE_INTERVAL_MS;

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  /** The way up and the way down. A probe's own answer cannot be timed, since it waits for the next frame. */
  get roundTripMs(): number {
    if (this.#outboundOffsets.length === 0) return 0;
    const outbound = quantile(this.#outboundOffsets.slice(-ROUND_TRIP_SAMPLES), 0.5);
    return Math.max(0, outbound - quantile(this.#inboundOffsets, 0.5));
  }

  /** Probes go with every frame at first and when the line changes, and otherwise seldom. Frames that come in a bunch share one. */
  takeProbeTurn(nowMs: number): boolean {
    const intervalMs = this.#probesDue === 0 ? this.#probeIntervalMs : this.#tickMs / 2;
    if (nowMs - this.#lastProbeMs < intervalMs) return false;
    this.#probesDue = Math.max(0, this.#probesDue - 1);
    this.#lastProbeMs = nowMs;
    return true;
  }

  /** An input came late, or the frames do. */
  remeasure(): void {
    this.#probesDue = Math.max(this.#probesDue, PROBES_TO_REMEASURE);
  }

  noteProbe(sentMs: number, matchMs: number): void {
    keepLatest(this.#outboundOffsets, matchMs - sentMs, PROBE_SAMPLES);
    this.#slowOutboundMs = quantile(this.#outboundOffsets, 0.95);
    const spareMs = this.#slowOutboundMs - (matchMs - sentMs);
    this.#probeIntervalMs = spareMs > SPARE_LEAD_MS ? EAGER_PROBE_INTERVAL_MS : PROBE_INTERVAL_MS;
    this.#aim();
  }

  noteTick(tick: number, isPrompt: boolean, nowMs: number): void {
    keepLatest(this.#tickOffsets, tick * this.#tickMs - nowMs, ARRIVAL_SAMPLES);
    this.#behindOffsetMs = null;
    if (!isPrompt) return;
    keepLatest(this.#inboundOffsets, tick * this.#tickMs - nowMs, ARRIVAL_SAMPLES);
    this.#aim();
  }

  /** After a pause: the line is as fast as it was, but this tick now belongs at `atMs`. */
  moveTick(tick: number, atMs: number): void {
    const shiftMs = tick * this.#tickMs - atMs - quantile(this.#inboundOffsets, 0.5);
    for (const offsets of [this.#inboundOffsets, this.#tickOffsets, this.#outboundOffsets])
      offsets.splice(0, offsets.length, ...offsets.map((offset) => offset + shiftMs));
    this.#slowOutboundMs += shiftMs;
    this.#behindOffsetMs = null;
    this.#aim();
  }

  ahead(nowMs: number): number {
    return this.#ahead.read(nowMs, this.#aheadOffsetMs, this.#outboundOffsets.length <= SETTLED_SAMPLES);
  }

  heard(nowMs: number): number {
    return this.#heard.read(nowMs, this.#heardOffsetMs, this.#inboundOffsets.length <= SETTLED_SAMPLES);
  }

  behind(nowMs: number): number {
    // Drawing between two ticks needs the later one, hence a tick's delay.
    this.#behindOffsetMs ??= quantile(this.#tickOffsets, 0.1) - this.#tickMs;
    return this.#behind.read(nowMs, this.#behindOffsetMs, this.#inboundOffsets.length <= SETTLED_SAMPLES);
  }

  #aim(): void {
    // The median, so that the late frames of one stall do not shorten the lead for seconds afterwards.
    const usualArrival = quantile(this.#inboundOffsets, 0.5);
    this.#heardOffsetMs = usualArrival;
    if (Math.abs(usualArrival - this.#measuredArrivalMs) > SHIFT_MS) {
      // A line that is a little slower may be a busy server, which probes would bury. Any other shift, as when a
      // stall has set the match's clock back, leaves old samples that make the lead too long.
      const slowerMs = this.#measuredArrivalMs - usualArrival;
      if (slowerMs < 0 || slowerMs > MAX_LEAD_MS) this.#probesDue = PROBE_SAMPLES;
      else this.remeasure();
      this.#measuredArrivalMs = usualArrival;
    }
    const onTime = this.#outboundOffsets.length === 0 ? usualArrival : this.#slowOutboundMs + SAFETY_MS;
    this.#aheadOffsetMs = Math.min(onTime, usualArrival - this.#tickMs + MAX_LEAD_MS);
  }
}

/** From the end of a pause to the next tick. */
export const RESUME_MS = 1800;
