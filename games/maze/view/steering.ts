import type { Direction } from "moulin/game";
import { PING_INPUT, steerInput } from "../rules/input.ts";
import { isMoving, type MazeMatch } from "./figures.ts";

/** Keeps the server's idea of the player's controls equal to what the player holds. */
export class Steering {
  readonly #match: MazeMatch;
  #held = 0;
  #sent = 0;
  #snapshots: number;

  constructor(match: MazeMatch) {
    this.#match = match;
    this.#snapshots = match.snapshots;
  }

  hold(wanted: Direction, fallback: Direction, nowMs: number): void {
    this.#held = steerInput(wanted, fallback);
    this.update(nowMs);
  }

  ping(nowMs: number): void {
    if (this.#mayAct) this.#send(PING_INPUT, nowMs);
  }

  /** Call on every frame: the server lets go of the controls at a snapshot, and when a computer takes over. */
  update(nowMs: number): void {
    if (this.#snapshots !== this.#match.snapshots || !this.#mayAct) this.#sent = 0;
    this.#snapshots = this.#match.snapshots;
    if (!this.#mayAct || this.#held === this.#sent) return;
    this.#sent = this.#held;
    this.#send(this.#held, nowMs);
  }

  get #mayAct(): boolean {
    const { seat, state } = this.#match;
    return seat !== null && state.tick < state.endTick && state.knights[seat]?.computer === false;
  }

  #send(input: number, nowMs: number): void {
    const { from, to } = this.#match.predicted(nowMs);
    const [before, after] = [from, to].map((state) => state.knights[this.#match.seat ?? 0]);
    this.#match.input(input, nowMs, before !== undefined && after !== undefined && !isMoving(before, after));
  }
}
