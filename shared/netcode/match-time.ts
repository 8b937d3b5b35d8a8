import { keepLatest, quantile, TrackingClock } from "./tracking-clock.ts";

/** Prediction never runs further than this past what the server has confirmed. */
export const MAX_LEAD_MS = 350;

const PROBE_SAMPLES = 20;
const ARRIVAL_SAMPLES = 40;
/** Added to the slowest usual trip, for the trips that the samples missed. */
const SAFETY_MS = 15;
const PROBE_INTERVAL_MS = 1000;
/** With fewer answers than this, the estimate is a guess that may be dropped at once. */
const SETTLED_SAMPLES = 3;

/**
 * A client's two readings of a match's time, in milliseconds since tick 0. `ahead` is when an input sent
 * now will have reached the server. `behind` is the latest time for which frames have reliably arrived.
 */
export class MatchTime {
  readonly #tickMs: number;
  readonly #outboundOffsets: number[] = [];
  readonly #inboundOffsets: number[] = [];
  readonly #roundTrips: number[] = [];
  readonly #ahead = new TrackingClock();
  readonly #behind = new TrackingClock();
  #aheadOffsetMs = 0;
  #behindOffsetMs = 0;
  #probesSent = 0;
  #lastProbeMs = 0;

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  get roundTripMs(): number {
    return quantile(this.#roundTrips, 0.5);
  }

  /** Probes go with every tick until the window is full, and seldom after that. */
  takeProbeTurn(nowMs: number): boolean {
    if (this.#probesSent >= PROBE_SAMPLES && nowMs - this.#lastProbeMs < PROBE_INTERVAL_MS) return false;
    this.#probesSent++;
    this.#lastProbeMs = nowMs;
    return true;
  }

  noteProbe(sentMs: number, matchMs: number, nowMs: number): void {
    keepLatest(this.#outboundOffsets, matchMs - sentMs, PROBE_SAMPLES);
    keepLatest(this.#roundTrips, nowMs - sentMs, PROBE_SAMPLES / 2);
    this.#aim();
  }

  noteTick(tick: number, nowMs: number): void {
    keepLatest(this.#inboundOffsets, tick * this.#tickMs - nowMs, ARRIVAL_SAMPLES);
    this.#aim();
  }

  /** After a pause: the line is as fast as it was, but this tick now belongs at `atMs`. */
  moveTick(tick: number, atMs: number): void {
    const shiftMs = tick * this.#tickMs - atMs - quantile(this.#inboundOffsets, 0.5);
    for (const offsets of [this.#inboundOffsets, this.#outboundOffsets])
      offsets.splice(0, offsets.length, ...offsets.map((offset) => offset + shiftMs));
    this.#aim();
  }

  ahead(nowMs: number): number {
    return this.#ahead.read(nowMs, this.#aheadOffsetMs, this.#outboundOffsets.length <= SETTLED_SAMPLES);
  }

  behind(nowMs: number): number {
    return this.#behind.read(nowMs, this.#behindOffsetMs, this.#inboundOffsets.length <= SETTLED_SAMPLES);
  }

  #aim(): void {
    // Drawing between two ticks needs the later one, hence a tick's delay.
    this.#behindOffsetMs = quantile(this.#inboundOffsets, 0.1) - this.#tickMs;
    // The median, so that the late frames of one stall do not shorten the lead for seconds afterwards.
    const usualArrival = quantile(this.#inboundOffsets, 0.5);
    const onTime =
      this.#outboundOffsets.length === 0 ? usualArrival : quantile(this.#outboundOffsets, 0.95) + SAFETY_MS;
    this.#aheadOffsetMs = Math.min(onTime, usualArrival - this.#tickMs + MAX_LEAD_MS);
  }
}
