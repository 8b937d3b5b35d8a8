import type { ActionEvent, ActionRules, MatchResult, MatchSetup } from "../games/contract.ts";
import { RelayError } from "../protocol/errors.ts";

/** Where a match of actions and timers stands. It has no clock and no sockets. */
export class ActionLog<World = unknown, State = unknown> {
  readonly rules: ActionRules<World, State>;
  readonly setup: MatchSetup;
  readonly world: World;
  state: State;
  /** The time of the latest event. */
  atMs = 0;
  /** For each seat, whether it is left to a computer, or empty. */
  computers: readonly boolean[];

  constructor(rules: ActionRules<World, State>, setup: MatchSetup) {
    this.rules = rules;
    this.setup = setup;
    this.world = rules.createWorld(setup);
    this.state = rules.createState(this.world, setup);
    this.computers = setup.computers;
  }

  get result(): MatchResult | null {
    return this.rules.result(this.world, this.state);
  }

  get resultSoFar(): MatchResult | null {
    return this.rules.resultSoFar(this.world, this.state);
  }

  /** Changes nothing if it throws. */
  take(event: ActionEvent): void {
    const reason = this.#refuse(event);
    if (reason !== null) throw new RelayError("refused", reason, reason);
    this.state = this.rules.apply(this.world, this.state, event);
    this.atMs = event.atMs;
    if (event.kind === "driver")
      this.computers = Object.assign([...this.computers], { [event.seat]: event.computer });
  }

  /** The timer that is due by this time, as an event. */
  timerBy(atMs: number): ActionEvent | null {
    const timer = this.result === null ? this.rules.nextTimer(this.state) : null;
    return timer && timer.atMs <= atMs ? { kind: "timer", ...timer } : null;
  }

  /** Plays these from the start, in place of its own. Returns false, and changes nothing, if they do not all stand. */
  retake(events: Iterable<ActionEvent>): boolean {
    const fresh = new ActionLog(this.rules, this.setup);
    try {
      for (const event of events) fresh.take(event);
    } catch {
      return false;
    }
    this.state = fresh.state;
    return true;
  }

  #refuse(event: ActionEvent): string | null {
    if (this.result !== null) return "match-over";
    if (event.kind === "timer")
      return event.name === this.rules.nextTimer(this.state)?.name ? null : "no-such-timer";
    const seats = this.computers.length;
    const isJoining =
      event.kind === "driver" && !event.computer && event.seat === seats && seats < this.rules.joinableSeats;
    return event.seat < seats || isJoining ? null : "no-such-seat";
  }
}
