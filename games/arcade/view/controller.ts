import { signal } from "@preact/signals";
import { Direction } from "moulin/game";
import { neighbourOf } from "moulin/game/stage";
import type { ShownRealtime } from "moulin/game/ui";
import { keyInput } from "../rules/keys.ts";
import { rankOf } from "../rules/result.ts";
import { type ArcadeState, COUNTDOWN_TICKS, closingTicks, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { Ending, Run } from "../rules/state.ts";
import type { ArcadeWorld } from "../rules/world.ts";
import type { Sight } from "./interpolation.ts";

export type ArcadeMatch = ShownRealtime<ArcadeWorld, ArcadeState>;

const GO_TICKS = 0.5 * TICKS_PER_SECOND;
/** How long the player's actor is pointed out after the start. */
const POINTING_FRAMES = 2 * TICKS_PER_SECOND;
/** A run that has ended stays on the screen for this long, before another takes its place. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;

export interface Row {
  readonly seat: number;
  readonly score: number;
  readonly ending: Ending | null;
}

export interface HudState {
  readonly count: number | null;
  /** The run on the screen, and how it ended. */
  readonly watched: number;
  readonly ending: Ending | null;
  readonly isPlaying: boolean;
  readonly closingSeconds: number | null;
  /** Best first. */
  readonly rows: readonly Row[];
}

/** One person's part in a match, without any drawing: their keys, whose run they see, and what they are told. */
export class Controller {
  readonly match: ArcadeMatch;
  readonly hud = signal<HudState | null>(null);
  /** The player's run and roles. A spectator has none. */
  readonly own: ArcadeWorld["seats"][number] | undefined;
  #watched: number;
  #held: readonly string[] = [];
  #snapshots: number;

  constructor(match: ArcadeMatch) {
    this.match = match;
    this.own = match.seat === null ? undefined : match.world.seats[match.seat];
    this.#watched = this.own?.run ?? match.world.seats[match.favourite ?? 0]?.run ?? 0;
    this.#snapshots = match.snapshots;
  }

  hold(keys: readonly string[], nowMs: number = performance.now()): void {
    const before = this.#held;
    this.#held = keys;
    if (!this.#isPlaying()) return;
    for (const key of before) if (!keys.includes(key)) this.match.input(keyInput(key, false), nowMs);
    for (const key of keys) if (!before.includes(key)) this.match.input(keyInput(key, true), nowMs);
  }

  watch(run: number): void {
    if (!this.#isPlaying()) this.#watched = run;
  }

  /** The racers whom the viewer may watch: those still going, and the one on the screen. */
  get choices(): number[] {
    if (this.match.world.mode !== "race" || this.#isPlaying()) return [];
    return this.match.state.runs.flatMap(({ ending }, run) =>
      ending === null || run === this.#watched ? [run] : [],
    );
  }

  press(direction: Direction): void {
    // A key pressed just as the player's run ends must not take its ending off the screen.
    if (this.#watched === this.own?.run || (direction !== Direction.left && direction !== Direction.right))
      return;
    this.watch(neighbourOf(this.choices, this.#watched, direction === Direction.left ? -1 : 1));
  }

  readonly look = (nowMs: number): Sight => {
    const { match, own } = this;
    if (this.#snapshots !== match.snapshots && this.#isPlaying())
      for (const key of this.#held) match.input(keyInput(key, true), nowMs);
    this.#snapshots = match.snapshots;
    this.#leaveEndedRun();
    const channel = this.#watched;
    const isOwn = channel === own?.run;
    const { from, to, progress, corrections } = isOwn ? match.predicted(nowMs) : match.confirmed(nowMs);
    const known = isOwn ? match.state : from;
    const runIn = ({ runs }: ArcadeState): Run => runs[channel] as Run;
    this.#tell(known, from.tick);
    const { frame, safeUntil } = runIn(known);
    const isPointing = isOwn && (frame < Math.max(POINTING_FRAMES, safeUntil) || match.world.mode === "team");
    return {
      from: runIn(from),
      to: runIn(to),
      progress,
      corrections: corrections?.map(({ before, after, weight }) => ({
        before: runIn(before),
        after: runIn(after),
        weight,
      })),
      known: runIn(known),
      channel,
      pointAt: isPointing ? own.roles : [],
    };
  };

  #isPlaying(): boolean {
    return this.own !== undefined && this.match.state.runs[this.own.run]?.ending === null;
  }

  #leaveEndedRun(): void {
    const { runs, tick } = this.match.state;
    const run = runs[this.#watched];
    if (!run?.ending || tick < COUNTDOWN_TICKS + run.frame + LINGER_TICKS) return;
    const [leader] = runs.filter(({ ending }) => ending === null).sort((a, b) => b.score - a.score);
    if (leader !== undefined) this.#watched = runs.indexOf(leader);
  }

  /** `tick` is the one being drawn, so that "Go" shows as things start to move. */
  #tell(state: ArcadeState, tick: number): void {
    const closing = closingTicks(state);
    const rows = this.match.world.seats
      .map(({ run }, seat) => ({ seat, run: state.runs[run] as Run }))
      .sort((a, b) => rankOf(state.runs, a.run) - rankOf(state.runs, b.run));
    const hud: HudState = {
      count:
        tick < COUNTDOWN_TICKS + GO_TICKS
          ? Math.max(0, Math.ceil((COUNTDOWN_TICKS - tick) / TICKS_PER_SECOND))
          : null,
      watched: this.#watched,
      ending: state.runs[this.#watched]?.ending ?? null,
      isPlaying: this.#isPlaying(),
      closingSeconds: closing && Math.ceil(closing / TICKS_PER_SECOND),
      rows: rows.map(({ seat, run: { score, ending } }) => ({ seat, score, ending })),
    };
    if (JSON.stringify(hud) !== JSON.stringify(this.hud.peek())) this.hud.value = hud;
  }
}
