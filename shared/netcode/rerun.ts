import type { MatchResult, RealtimeRules, TurnRules } from "../games/contract.ts";
import type { MatchLog } from "./match-log.ts";
import { type Reel, TickReel, TurnReel } from "./reels.ts";

/** A logged match of either kind, played again. No computer player runs: their moves are in the log. */
export class Rerun<World = unknown, State = unknown> {
  readonly #reel: Reel<World, State>;

  constructor(rules: RealtimeRules<World, State> | TurnRules<World, State>, log: MatchLog) {
    this.#reel = rules.kind === "turns" ? new TurnReel(rules, log) : new TickReel(rules, log);
  }

  get world(): World {
    return this.#reel.world;
  }

  get state(): State {
    return this.#reel.state;
  }

  /** How many ticks or turns have been played. */
  get step(): number {
    return this.#reel.step;
  }

  get result(): MatchResult | null {
    return this.#reel.result;
  }

  /** The state after each step that is left. Throws an `IllegalStep`. */
  *steps(): Generator<State> {
    while (this.#reel.step < this.#reel.length) {
      this.#reel.next();
      yield this.#reel.state;
    }
  }
}
