import { Direction } from "moulin/game";
import { Follower } from "moulin/game/stage";
import type { ShownRealtime } from "moulin/game/ui";
import type { ChaseState } from "../rules/state.ts";
import type { ChaseWorld } from "../rules/world.ts";
import type { Controller } from "./controller.ts";
import { Glider, type Sight } from "./figures.ts";

export type LiveMatch = ShownRealtime<ChaseWorld, ChaseState>;

/** Just above the fastest piece's speed. */
const TILES_PER_SECOND = 7.5;

/** All but those who have lost their last life. */
function seatsInPlay({ confirmed, figures }: Sight): number[] {
  return [...confirmed.players.keys()].filter((seat) =>
    figures.some(
      (figure) => figure.seat === seat && (figure.mood !== "caught" || confirmed.players[seat]?.lives !== 0),
    ),
  );
}

/** Directs Co-op and Versus. */
export class LiveController implements Controller {
  readonly world: ChaseWorld;
  readonly seat: number | null;
  readonly follower: Follower;
  readonly #match: LiveMatch;
  readonly #glider: Glider;
  #held: Direction = Direction.none;
  #sent: Direction = Direction.none;
  #snapshots: number;
  #isMoving = false;

  constructor(match: LiveMatch) {
    this.world = match.world;
    this.seat = match.seat;
    this.follower = new Follower(match.favourite ?? 0);
    this.#match = match;
    this.#glider = new Glider(match.world, TILES_PER_SECOND);
    this.#snapshots = match.snapshots;
  }

  press(direction: Direction): void {
    this.follower.press(direction);
  }

  steer(wanted: Direction): void {
    this.#held = wanted;
    this.#send(performance.now());
  }

  advance(nowMs: number, elapsedMs: number): Sight {
    this.#send(nowMs);
    const match = this.#match;
    const moment = this.seat === null ? match.confirmed(nowMs) : match.predicted(nowMs);
    const sight = this.#glider.follow(moment, this.seat === null ? moment.from : match.state, elapsedMs);
    this.#isMoving = sight.figures.some(({ seat, isMoving }) => seat === this.seat && isMoving);
    const playing = seatsInPlay(sight);
    const isOut = this.seat === null || (match.world.mode === "arcade" && !playing.includes(this.seat));
    this.follower.offer(isOut && match.setup.computers.length > 1 ? playing : []);
    return sight;
  }

  /** The server lets go of the controls at a snapshot, and when a computer takes over. */
  #send(nowMs: number): void {
    const { state, snapshots } = this.#match;
    const mayAct = this.seat !== null && state.phase !== "over" && !state.players[this.seat]?.computer;
    if (this.#snapshots !== snapshots || !mayAct) this.#sent = Direction.none;
    this.#snapshots = snapshots;
    if (!mayAct || this.#held === this.#sent) return;
    this.#sent = this.#held;
    this.#match.input(this.#held, nowMs, !this.#isMoving);
  }
}
