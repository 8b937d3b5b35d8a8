import { signal } from "@preact/signals";
import { Direction, type Point } from "moulin/game";
import { fadeTowards } from "moulin/game/stage";
import type { SeatLabel } from "moulin/game/ui";
import { isInsideWalls, isWalkable } from "../rules/terrain.ts";
import { type Figure, figuresAt, type MazeMatch, tickOf, topSpeed } from "./figures.ts";
import { type Following, followAction, followNeighbour, isRunning } from "./following.ts";
import type { GhostRun } from "./ghost-run.ts";
import { type HudState, hudState } from "./hud-state.ts";
import { type PickupNote, pickupNotes } from "./pickup-state.ts";
import { Steering } from "./steering.ts";

/** A key pressed in the rush through the gate must not swing the camera away from the player's cheer. */
const SETTLE_TICKS = 30;

/** One person's part in a match, without any drawing: their input, whom they watch, and what they are told. */
export class Controller {
  readonly match: MazeMatch;
  readonly hud = signal<HudState | null>(null);
  readonly notes = signal<readonly PickupNote[]>([]);
  seats: readonly SeatLabel[] = [];
  ghostRun: GhostRun | undefined;
  readonly #steering: Steering;
  readonly #openedTick: number;
  #following: Following;
  #figures: readonly Figure[] = [];

  constructor(match: MazeMatch) {
    this.match = match;
    this.#steering = new Steering(match);
    this.#openedTick = match.state.tick;
    this.#following = { seat: match.seat ?? match.favourite ?? 0, sinceTick: 0 };
  }

  get followed(): number {
    return this.#following.seat;
  }

  /** Knights that have arrived run on over any ground. */
  readonly #isOpen = (tile: Point): boolean =>
    isWalkable(this.match.world, tile) || !isInsideWalls(this.match.world, tile);

  /** Where the player's knight was last drawn; for a spectator, the knight on camera. */
  readonly position = (): Point | undefined => this.#figures[this.match.seat ?? this.followed]?.position;

  steer(wanted: Direction, fallback: Direction): void {
    const { seat, state } = this.match;
    const isSteering = isRunning(state, seat);
    this.#steering.hold(isSteering ? wanted : 0, isSteering ? fallback : 0, performance.now());
    const hasSettled =
      seat === null || state.tick > (state.knights[seat]?.arrivalTick ?? state.tick) + SETTLE_TICKS;
    if (!hasSettled || fallback !== Direction.none) return;
    if (wanted === Direction.left) this.watchNext(-1);
    if (wanted === Direction.right) this.watchNext(1);
  }

  act(): void {
    this.#steering.ping(performance.now());
  }

  watch(seat: number): void {
    this.#following = { seat, sinceTick: this.match.state.tick };
  }

  watchNext(step: 1 | -1): void {
    this.#following = followNeighbour(this.#following, this.match.state, step);
  }

  /** On the player's own clock, so that running level with it looks level. */
  ghostAt(nowMs: number): Figure | null {
    if (this.ghostRun === undefined) return null;
    const moment = this.match.predicted(nowMs);
    return this.ghostRun.figureAt(tickOf(moment), moment.to.knights[this.followed]);
  }

  /** Moves on to this frame, and returns the figures to draw. */
  advance(nowMs: number, elapsedMs: number): readonly Figure[] {
    const { seat, state } = this.match;
    this.#steering.update(nowMs);
    this.#following = followAction(this.#following, state);
    const speed = topSpeed(this.match.world);
    this.#figures = figuresAt(this.match, nowMs).map((figure, index) => {
      const drawn = this.#figures[index]?.position ?? figure.position;
      const position = fadeTowards(drawn, figure.position, speed, elapsedMs, this.#isOpen);
      return position === figure.position ? figure : { ...figure, position };
    });
    const tick = tickOf(seat === null ? this.match.confirmed(nowMs) : this.match.predicted(nowMs));
    const hud = hudState(state, { seat, followed: this.followed, tick, openedTick: this.#openedTick });
    if (JSON.stringify(hud) !== JSON.stringify(this.hud.peek())) this.hud.value = hud;
    if (this.match.world.pickups.length > 0) this.#notePickups(nowMs);
    return this.#figures;
  }

  #notePickups(nowMs: number): void {
    const { seat } = this.match;
    const notes = seat === null ? [] : pickupNotes(this.match.world, this.match.predicted(nowMs).from, seat);
    if (JSON.stringify(notes) !== JSON.stringify(this.notes.peek())) this.notes.value = notes;
  }
}
