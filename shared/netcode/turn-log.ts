import type { MatchResult, MatchSetup, Move, TurnRules } from "../games/contract.ts";
import type { TurnAction } from "./turn-frames.ts";

/** Enough to walk the largest level twice over, and a bound on a snapshot and a save. */
export const MAX_MOVES = 100_000;
/** One state in this many is kept for good, and so are the latest few, so that undo seldom has to replay. */
const CHECKPOINT_MOVES = 128;

/** The moves of a turn-based match, and the state that they lead to. Any number of them can be taken back. */
export class TurnLog<World = unknown, State = unknown> {
  readonly rules: TurnRules<World, State>;
  readonly setup: MatchSetup;
  readonly world: World;
  readonly #moves: Move[] = [];
  /** The state before each move, where it is still kept. */
  readonly #earlier: (State | undefined)[] = [];
  #state: State;

  constructor(rules: TurnRules<World, State>, setup: MatchSetup) {
    this.rules = rules;
    this.setup = setup;
    this.world = rules.createWorld(setup);
    this.#state = rules.createState(this.world, setup);
  }

  get state(): State {
    return this.#state;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get result(): MatchResult | null {
    return this.rules.result(this.world, this.#state);
  }

  /** Of the seats that one user holds, the one that acts now. */
  activeSeat(seats: readonly number[]): number | null {
    const toMove = this.rules.rivalry?.toMove(this.world, this.#state);
    return seats.find((seat) => seat === toMove) ?? seats[0] ?? null;
  }

  /** Why this seat cannot take this action now, or null. */
  refuse(seat: number, action: TurnAction): string | null {
    const { rules, world } = this;
    if (this.result !== null) return "match-over";
    if (action === "undo")
      return rules.hasUndo(world) && this.#lastMoveOf(seat) !== -1 ? null : "nothing-to-undo";
    if (this.#moves.length >= MAX_MOVES) return "too-many-moves";
    return action < rules.moveCount ? rules.refuse(world, this.#state, [seat, action]) : "no-such-move";
  }

  /** The action must not be one that `refuse` refuses. */
  take(seat: number, action: TurnAction): void {
    if (action === "undo") this.#undoTo(this.#lastMoveOf(seat));
    else this.#play([seat, action]);
  }

  /** Comes to hold just these moves, by taking back and playing only those that differ. */
  follow(moves: readonly Move[]): void {
    const differs = ([seat, move]: Move, index: number): boolean =>
      seat !== moves[index]?.[0] || move !== moves[index]?.[1];
    const first = this.#moves.findIndex(differs);
    if (first !== -1) this.#undoTo(first);
    for (const move of moves.slice(this.#moves.length)) this.#play(move);
  }

  #lastMoveOf(seat: number): number {
    return this.#moves.findLastIndex(([mover, move]) => mover === seat && move < this.rules.moveCount);
  }

  #play(move: Move): void {
    const stale = this.#earlier.push(this.#state) - 2 * CHECKPOINT_MOVES;
    if (stale > 0 && stale % CHECKPOINT_MOVES !== 0) this.#earlier[stale] = undefined;
    this.#moves.push(move);
    this.#state = this.rules.play(this.world, this.#state, move);
  }

  #undoTo(length: number): void {
    this.#moves.length = length;
    const from = this.#earlier[length] === undefined ? length - (length % CHECKPOINT_MOVES) : length;
    this.#state = this.#earlier.splice(from)[0] as State;
    for (const move of this.#moves.splice(from)) this.#play(move);
  }
}
