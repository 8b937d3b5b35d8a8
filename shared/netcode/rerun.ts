import type { ActionRules, AnyInput, MatchResult, RealtimeRules, TurnRules } from "../games/contract.ts";
import { ActionCursor, type LogCursor, TickCursor, TurnCursor } from "./log-cursor.ts";
import type { MatchLog } from "./match-log.ts";

/** A logged match of any kind, played again. No computer player runs: their moves are in the log. */
export class Rerun<World = unknown, State = unknown> {
  readonly #cursor: LogCursor<World, State>;

  constructor(
    rules: RealtimeRules<World, State, AnyInput> | TurnRules<World, State> | ActionRules<World, State>,
    log: MatchLog,
  ) {
    if (rules.kind === "actions") this.#cursor = new ActionCursor(rules, log);
    else this.#cursor = rules.kind === "turns" ? new TurnCursor(rules, log) : new TickCursor(rules, log);
  }

  get world(): World {
    return this.#cursor.world;
  }

  get state(): State {
    return this.#cursor.state;
  }

  /** How many ticks or turns have been played. */
  get step(): number {
    return this.#cursor.step;
  }

  get result(): MatchResult | null {
    return this.#cursor.result;
  }

  /** The state after each step that is left. Throws an `IllegalStep`. */
  *steps(): Generator<State> {
    while (this.#cursor.step < this.#cursor.length) {
      this.#cursor.next();
      yield this.#cursor.state;
    }
  }
}
