import type { MatchResult } from "../games/contract.ts";
import { blame, confirmResult, type Replay } from "./replay.ts";
import { ActionViewAdapter, TickViewAdapter, TurnViewAdapter } from "./view-adapter.ts";

/** Plays a replay at any speed and from any place. It has no clock: its owner says how much time has passed. */
export class Playback {
  readonly match: TickViewAdapter | TurnViewAdapter | ActionViewAdapter;
  speed = 1;
  isPlaying = true;
  /** Set while the end is on show. */
  result: MatchResult | null = null;

  readonly #replay: Replay;
  readonly #onJump: () => void;
  /** In steps, with a fraction. */
  #position = 0;
  #shownStep = 0;
  #isJumping = false;

  /** `onJump` is called just before a state is shown that does not follow from the last. */
  constructor(replay: Replay, onJump: () => void, favourite?: number) {
    const { rules } = replay;
    this.#replay = replay;
    this.#onJump = onJump;
    try {
      if (rules.kind === "actions") this.match = new ActionViewAdapter(rules, replay, favourite ?? null);
      else if (rules.kind === "turns") this.match = new TurnViewAdapter(rules, replay);
      else this.match = new TickViewAdapter(rules, replay, favourite);
    } catch (error) {
      throw blame(replay, error);
    }
  }

  get length(): number {
    return this.match.cursor.length;
  }

  /** The step on show, or the one that is being wound to. */
  get step(): number {
    return Math.floor(this.#position);
  }

  /** The rules have not got there yet, and an older state is still on show. */
  get isWinding(): boolean {
    return this.step !== this.#shownStep;
  }

  seek(step: number): void {
    this.#position = Math.max(0, Math.min(this.length, Math.round(step)));
    this.#isJumping = true;
  }

  /** At the end, it starts again. */
  togglePlaying(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.step === this.length) this.seek(0);
  }

  /** Works until `isOutOfTime`, and leaves the rest to later calls. Throws a `BadReplay`. */
  advance(elapsedMs: number, isOutOfTime: () => boolean): void {
    const { match } = this;
    // A device that cannot keep up plays more slowly.
    if (this.isPlaying && !this.isWinding && !this.#isJumping)
      this.#position = Math.min(this.length, this.#position + (elapsedMs * this.speed) / match.stepMs);
    try {
      if (this.isWinding) this.#wind(isOutOfTime);
    } catch (error) {
      throw blame(this.#replay, error);
    }
    if (this.isWinding) return;
    this.#isJumping = false;
    match.progress = this.#position % 1;
    const isAtEnd = this.step === this.length;
    this.result = isAtEnd ? (this.result ?? this.#confirm()) : null;
    if (isAtEnd) this.isPlaying = false;
  }

  #confirm(): MatchResult {
    const { cursor, state } = this.match;
    return confirmResult(this.#replay, cursor.world, state);
  }

  #wind(isOutOfTime: () => boolean): void {
    const { match, step } = this;
    const { cursor } = match;
    cursor.cue(step);
    while (cursor.step < step) {
      cursor.next();
      if (cursor.step < step && isOutOfTime()) return;
    }
    if (this.#isJumping) this.#onJump();
    this.#shownStep = step;
    match.show(this.#isJumping);
  }
}
