import { checksum } from "../../shared/netcode/checksum.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { games } from "../support/games.ts";
import { titleOf } from "./match-choices.ts";

/** Checks one client's frames of one epoch before its netcode gets them, which would heal a fault in silence. */
export class Witness {
  /** A turn-based match as the server has confirmed it. */
  log = null;
  /** False from a request for a snapshot until it comes: the netcode's state stands still meanwhile. */
  isFollowing = true;

  #run;
  #name;
  #bill;
  #step = 0;
  #isStoring = true;

  constructor(run, name, stretch, { setup }) {
    this.stretch = stretch;
    this.#run = run;
    this.#name = `${name}, in ${titleOf(setup)} at epoch ${stretch.epoch}`;
    this.#bill = titleOf(setup);
    const rules = games[setup.gameId].rules(setup.options);
    if (rules.kind === "turns") this.log = new TurnLog(rules, setup);
  }

  see(frame, match) {
    if (this.stretch.isOutdated)
      this.#run.violate("stale epoch", `${this.#name}, got a ${frame.kind} after the match had moved on`);
    if (frame.kind === "snapshot") this.#restore(frame.tick, frame.state);
    else if (frame.kind === "tick") this.#tick(frame, match);
    else if (frame.kind === "turn") this.#turn(frame);
    else if (frame.kind === "saved") this.#saved(frame);
    else if (frame.kind === "turn-snapshot") {
      this.log.follow(frame.moves);
      this.#restore(frame.turn, this.log.state);
    }
  }

  #restore(step, state) {
    const { stretch } = this;
    stretch.opening ??= this.#run.moment;
    stretch.firstStep = Math.min(stretch.firstStep, step);
    this.isFollowing = true;
    this.#reach(step);
    this.#compare(checksum(state), stretch.checksums.get(step) ?? checksum(state));
  }

  #tick({ tick, events, checksum: expected }, { rules, world, state, setup }) {
    const { stretch } = this;
    if (tick > stretch.lastStep) {
      const inputs = events.filter(({ seat, receipt }) => receipt > 0 && !setup.computers[seat]);
      this.#run.count(`moves: ${this.#bill}`, inputs.length);
      if (stretch.isRecovery && stretch.lastStep === stretch.firstStep)
        this.#run.timeSince(stretch.opening.fault, "match running again");
    }
    if (this.isFollowing && tick !== this.#step + 1) {
      this.#run.count("gaps in a client's ticks");
      this.isFollowing = false;
    }
    this.#reach(tick);
    if (this.isFollowing && expected !== null)
      this.#compare(checksum(rules.step(world, state, events)), expected);
  }

  #turn({ turn, seat, action, checksum: expected }) {
    if (this.#isStoring) this.#saved({ turn, ok: true });
    // The snapshot for a client that has just come may be behind this frame, or ahead of it.
    if (turn !== this.#step + 1) return;
    if (turn > this.stretch.lastStep) this.#run.count(`moves: ${this.#bill}`);
    this.#reach(turn);
    this.log.take(seat, action);
    this.#compare(checksum(this.log.state), expected);
  }

  #saved({ turn, ok }) {
    this.#isStoring = ok;
    if (ok) this.stretch.lastStoredTurn = Math.max(this.stretch.lastStoredTurn, turn);
  }

  #reach(step) {
    this.#step = step;
    this.stretch.lastStep = Math.max(this.stretch.lastStep, step);
  }

  #compare(own, expected) {
    this.#run.count("checksums: compared by clients");
    this.stretch.checksums.set(this.#step, expected);
    if (own !== expected)
      this.#run.violate("checksum", `${this.#name}, has ${own} and not ${expected} at step ${this.#step}`);
  }
}
