// The ways of winding through a log. Each checks a step before it takes it, since a log may come from a file.

import {
  type ActionEvent,
  type ActionRules,
  type AnyInput,
  type GameEvent,
  type MatchResult,
  type RealtimeRules,
  type TurnRules,
  takesInput,
} from "../games/contract.ts";
import type { RelayError } from "../protocol/errors.ts";
import { ActionLog } from "./action-log.ts";
import { actionEventsOf, ENTRY_LENGTH, eventAt, type MatchLog, turnsOf } from "./match-log.ts";
import type { TurnAction } from "./turn-frames.ts";
import { TurnLog } from "./turn-log.ts";

/** A state may be large, so a long match keeps them further apart instead of keeping more. */
const MAX_CHECKPOINTS = 256;

/** The log holds something that the server would not have allowed. */
export class IllegalStep extends Error {
  /** The tick, or the turn counted from 1. */
  readonly step: number;
  /** Where its entry starts in the log. */
  readonly index: number;
  /** A stable code: the rules' own, `no-such-seat`, `no-such-input` or `match-over`. */
  readonly reason: string;

  constructor(step: number, index: number, reason: string) {
    super(`Step ${step} of the log is not legal: ${reason}.`);
    this.step = step;
    this.index = index;
    this.reason = reason;
  }
}

export interface LogCursor<World, State> {
  readonly world: World;
  readonly state: State;
  readonly result: MatchResult | null;
  /** How many steps are taken, and how many there are. */
  readonly step: number;
  readonly length: number;
  /** Throws an `IllegalStep`. */
  next(): void;
  /** Goes at once to the nearest known step that is not past this one. */
  cue(target: number): void;
}

interface Place<State> {
  readonly step: number;
  /** Where the entries of the next tick start. */
  readonly index: number;
  readonly state: State;
}

export class TickCursor<World, State> implements LogCursor<World, State> {
  readonly world: World;
  readonly length: number;
  readonly #rules: RealtimeRules<World, State, AnyInput>;
  readonly #log: MatchLog;
  readonly #spacing: number;
  readonly #checkpoints: Place<State>[];
  #place: Place<State>;

  constructor(rules: RealtimeRules<World, State, AnyInput>, log: MatchLog) {
    this.world = rules.createWorld(log.setup);
    this.length = log.lastStep;
    this.#rules = rules;
    this.#log = log;
    this.#spacing = Math.ceil(Math.max(rules.ticksPerSecond, this.length / MAX_CHECKPOINTS));
    this.#place = { step: 0, index: 0, state: rules.createState(this.world, log.setup) };
    this.#checkpoints = [this.#place];
  }

  get step(): number {
    return this.#place.step;
  }

  get state(): State {
    return this.#place.state;
  }

  get result(): MatchResult | null {
    return this.#rules.result(this.world, this.state);
  }

  next(): void {
    const { entries, setup } = this.#log;
    const step = this.step + 1;
    let { index } = this.#place;
    if (this.result !== null) throw new IllegalStep(step, index, "match-over");
    const events: GameEvent<AnyInput>[] = [];
    for (; entries[index] === step; index += ENTRY_LENGTH) {
      const event = eventAt(entries, index);
      if (event.seat >= setup.computers.length) throw new IllegalStep(step, index, "no-such-seat");
      if (event.kind === "input" ? !takesInput(this.#rules, event.input) : (entries[index + 2] as number) > 1)
        throw new IllegalStep(step, index, "no-such-input");
      events.push(event);
    }
    this.#place = { step, index, state: this.#rules.step(this.world, this.state, events) };
    if (step === this.#checkpoints.length * this.#spacing) this.#checkpoints.push(this.#place);
  }

  cue(target: number): void {
    const nearest = this.#checkpoints[Math.floor(target / this.#spacing)] ?? this.#checkpoints.at(-1);
    if (nearest && (target < this.step || nearest.step > this.step)) this.#place = nearest;
  }
}

/** Each action, timer and change of driver is a step. */
export class ActionCursor<World, State> implements LogCursor<World, State> {
  readonly log: ActionLog<World, State>;
  readonly events: readonly ActionEvent[];
  step = 0;
  readonly #spacing: number;
  readonly #checkpoints: Pick<ActionLog<World, State>, "state" | "atMs" | "computers">[] = [];

  constructor(rules: ActionRules<World, State>, log: MatchLog) {
    this.log = new ActionLog(rules, log.setup);
    this.events = [...actionEventsOf(log)];
    this.#spacing = Math.ceil((this.length + 1) / MAX_CHECKPOINTS);
    this.#noteCheckpoint();
  }

  get world(): World {
    return this.log.world;
  }

  get length(): number {
    return this.events.length;
  }

  get state(): State {
    return this.log.state;
  }

  get result(): MatchResult | null {
    return this.log.result;
  }

  next(): void {
    try {
      this.log.take(this.events[this.step] as ActionEvent);
    } catch (error) {
      throw new IllegalStep(
        this.step + 1,
        this.step * ENTRY_LENGTH,
        (error as RelayError).reason ?? "the-rules-failed",
      );
    }
    this.step++;
    this.#noteCheckpoint();
  }

  cue(target: number): void {
    const index = Math.min(Math.floor(target / this.#spacing), this.#checkpoints.length - 1);
    if (target >= this.step && index * this.#spacing <= this.step) return;
    this.step = index * this.#spacing;
    Object.assign(this.log, this.#checkpoints[index]);
  }

  #noteCheckpoint(): void {
    const { state, atMs, computers } = this.log;
    if (this.step === this.#checkpoints.length * this.#spacing)
      this.#checkpoints.push({ state, atMs, computers });
  }
}

/** An undo is a step like any other, so it is seen again. The checkpoints are the `TurnLog`'s. */
export class TurnCursor<World, State> implements LogCursor<World, State> {
  readonly turns: TurnLog<World, State>;
  readonly actions: readonly (readonly [seat: number, action: TurnAction])[];
  /** For each move that stands, the step that made it. */
  readonly #madeAt: number[] = [];
  #step = 0;

  constructor(rules: TurnRules<World, State>, log: MatchLog) {
    this.turns = new TurnLog(rules, log.setup);
    this.actions = [...turnsOf(log)];
  }

  get world(): World {
    return this.turns.world;
  }

  get length(): number {
    return this.actions.length;
  }

  get step(): number {
    return this.#step;
  }

  get state(): State {
    return this.turns.state;
  }

  get result(): MatchResult | null {
    return this.turns.result;
  }

  next(): void {
    const [seat = 0, action = 0] = this.actions[this.#step] ?? [];
    const reason = this.#refuse(seat, action);
    if (reason !== null) throw new IllegalStep(this.#step + 1, this.#step * ENTRY_LENGTH, reason);
    this.turns.take(seat, action);
    this.#step++;
    if (action === "undo") this.#madeAt.length = this.turns.moves.length;
    else this.#madeAt.push(this.#step);
  }

  /** A move that still stands was made on top of just the moves before it. */
  cue(target: number): void {
    if (target >= this.#step) return;
    this.#madeAt.length = this.#madeAt.findLastIndex((step) => step <= target) + 1;
    this.#step = this.#madeAt.at(-1) ?? 0;
    this.turns.follow(this.turns.moves.slice(0, this.#madeAt.length));
  }

  #refuse(seat: number, action: TurnAction): string | null {
    const { rules, setup, world, state, result } = this.turns;
    if (setup.computers[seat] === undefined) return "no-such-seat";
    const { rivalry } = rules;
    if (rivalry === undefined || (action !== rivalry.timeoutMove && action !== rivalry.standInMove))
      return this.turns.refuse(seat, action);
    if (result !== null) return "match-over";
    return seat === rivalry.toMove(world, state) ? null : "not-your-turn";
  }
}
