// Adapts a replay's log to the interface that game views use for live matches.

import { Emitter } from "../emitter.ts";
import type { ActionRules, AnyInput, MatchSetup, Move, RealtimeRules, TurnRules } from "../games/contract.ts";
import { refusal } from "../netcode/answers.ts";
import { ActionCursor, type LogCursor, TickCursor, TurnCursor } from "../netcode/log-cursor.ts";
import type { NetStats } from "../netcode/match-client.ts";
import type { MatchLog } from "../netcode/match-log.ts";
import type { Moment } from "../netcode/prediction.ts";
import type { ShownRealtime, ShownTurns, ShownViews } from "../netcode/shown.ts";
import type { TurnEvents } from "../netcode/turn-client.ts";

/** A log has no times for turns. A rival's move needs a look; a run of one player's moves does not. */
const TURN_MS = { rivals: 1100, alone: 220 };

interface ReplayAdapter {
  readonly cursor: LogCursor<unknown, unknown>;
  /** How long a step lasts at normal speed. */
  readonly stepMs: number;
  /** Puts the cursor's state on show. */
  show(isJump: boolean): void;
  /** How far it is from the state on show to the next, from 0 to 1. */
  progress: number;
}

export class TickViewAdapter implements ShownRealtime, ReplayAdapter {
  readonly kind = "realtime";
  readonly seat = null;
  readonly snapshots = 1;
  readonly stats: NetStats = { roundTripMs: 0, corrections: 0, resyncs: 0 };
  readonly rules: RealtimeRules<unknown, unknown, AnyInput>;
  readonly setup: MatchSetup;
  readonly favourite: number | undefined;
  readonly world: unknown;
  readonly cursor: TickCursor<unknown, unknown>;
  readonly stepMs: number;
  state: unknown;
  progress = 0;
  #next: unknown;
  #tick = 0;

  constructor(rules: RealtimeRules<unknown, unknown, AnyInput>, log: MatchLog, favourite?: number) {
    this.rules = rules;
    this.setup = log.setup;
    this.favourite = favourite;
    this.cursor = new TickCursor(rules, log);
    this.world = this.cursor.world;
    this.stepMs = 1000 / rules.ticksPerSecond;
    this.show();
  }

  /** Leaves the cursor a tick ahead, since drawing between two ticks needs the later one. */
  show(): void {
    this.state = this.cursor.state;
    this.#tick = this.cursor.step;
    if (this.cursor.step < this.cursor.length) this.cursor.next();
    this.#next = this.cursor.state;
  }

  tickAt(): number {
    return this.#tick + this.progress;
  }

  confirmed(): Moment<unknown> {
    return { from: this.state, to: this.#next, progress: this.progress };
  }

  predicted(): Moment<unknown> {
    return this.confirmed();
  }

  momentFor(): Moment<unknown> {
    return this.confirmed();
  }

  /** As for any spectator, it is ignored. */
  input(): void {}

  async act(): Promise<void> {
    throw refusal("not-seated");
  }
}

/** A long wait is cut short, and events that came together still take a frame each. */
const ACTION_GAP_MS = { least: 16, most: 1500 };

export class ActionViewAdapter extends Emitter<{ change: null }> implements ShownViews, ReplayAdapter {
  readonly kind = "actions";
  readonly setup: MatchSetup;
  readonly cursor: ActionCursor<unknown, unknown>;
  /** Whose view is on show. */
  seat: number | null;
  state: unknown;
  view: unknown;
  revealed: unknown;
  progress = 0;
  #shown = { atMs: 0, gapMs: 0, seats: 0 };

  constructor(rules: ActionRules, log: MatchLog, seat: number | null) {
    super();
    this.setup = log.setup;
    this.cursor = new ActionCursor(rules, log);
    this.seat = seat;
    this.show();
  }

  get stepMs(): number {
    return Math.min(ACTION_GAP_MS.most, Math.max(ACTION_GAP_MS.least, this.#shown.gapMs));
  }

  show(): void {
    const { log, events, step } = this.cursor;
    const { atMs, state, rules, computers } = log;
    this.state = state;
    this.revealed = rules.reveal(state);
    this.#shown = { atMs, gapMs: (events[step]?.atMs ?? atMs) - atMs, seats: computers.length };
    this.watchAs(this.seat);
  }

  watchAs(seat: number | null): void {
    const { rules, world } = this.cursor.log;
    this.seat = seat;
    // A latecomer only watched until they had their seat.
    this.view = rules.view(world, this.state, seat !== null && seat < this.#shown.seats ? seat : null);
    this.emit("change", null);
  }

  timeAt(): number {
    return this.#shown.atMs + this.progress * this.#shown.gapMs;
  }

  input(): void {}

  async act(): Promise<void> {
    throw refusal("not-seated");
  }
}

export class TurnViewAdapter extends Emitter<TurnEvents<unknown>> implements ShownTurns, ReplayAdapter {
  readonly kind = "turns";
  readonly seat = null;
  readonly seats = [];
  readonly saveStatus = "saved";
  readonly mayUndo = false;
  readonly setup: MatchSetup;
  readonly world: unknown;
  readonly cursor: TurnCursor<unknown, unknown>;
  readonly stepMs: number;
  state: unknown;
  progress = 0;

  constructor(rules: TurnRules, log: MatchLog) {
    super();
    this.setup = log.setup;
    this.cursor = new TurnCursor(rules, log);
    this.world = this.cursor.world;
    this.stepMs = rules.rivalry ? TURN_MS.rivals : TURN_MS.alone;
    this.state = this.cursor.state;
  }

  get moves(): readonly Move[] {
    return this.cursor.turns.moves;
  }

  show(isJump: boolean): void {
    const { state, actions, step } = this.cursor;
    const before = this.state;
    this.state = state;
    const cause = actions[step - 1]?.[1] === "undo" ? "undo" : "move";
    this.emit("change", { before, cause: isJump ? "snapshot" : cause });
  }

  remainingMs(): null {
    return null;
  }

  play(): string {
    return "not-seated";
  }

  undo(): string {
    return "not-seated";
  }
}
