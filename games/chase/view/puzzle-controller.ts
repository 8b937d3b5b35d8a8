import { Direction } from "moulin/game";
import { prefersStillness } from "moulin/game/stage";
import type { ShownTurns } from "moulin/game/ui";
import { device } from "moulin/game/ui";
import { PuzzleMove } from "../rules/puzzle.ts";
import type { ChaseState } from "../rules/state.ts";
import type { ChaseWorld } from "../rules/world.ts";
import type { Controller } from "./controller.ts";
import { Glider, type Sight } from "./figures.ts";
import { Repeater } from "./repeater.ts";

export type PuzzleMatch = ShownTurns<ChaseWorld, ChaseState>;

/** With the fade on top, a step takes about 130 ms. */
const TILES_PER_SECOND = 4;
/** How long a press lasts before it repeats. A swipe takes longer than a tap on a key. */
const PATIENCE_MS = { keyboard: 300, gamepad: 300, touch: 450 };

/** Directs a puzzle: a press is one move, and holding it repeats the move. */
export class PuzzleController implements Controller {
  readonly world: ChaseWorld;
  readonly seat: number | null;
  readonly #match: PuzzleMatch;
  readonly #glider: Glider;
  readonly #repeater = new Repeater();
  #pressed: Direction = Direction.none;

  constructor(match: PuzzleMatch) {
    this.world = match.world;
    this.seat = match.seat;
    this.#match = match;
    this.#glider = new Glider(match.world, TILES_PER_SECOND);
  }

  press(direction: Direction): void {
    // A thumb swipes in an arc, so a bend of the same drag makes no move until it has been held.
    const isBend = device.peek() === "touch" && this.#pressed !== Direction.none;
    this.#pressed = direction;
    this.#hold(() => this.play(direction));
    if (!isBend) this.play(direction);
  }

  /** A key that is still down after a later one is released does not take over. */
  steer(wanted: Direction): void {
    if (wanted === this.#pressed) return;
    this.release();
    if (wanted === Direction.none) this.#pressed = wanted;
  }

  act(): void {
    this.play(PuzzleMove.wait);
  }

  back(): void {
    this.release();
    this.#match.undo();
  }

  /** Undoes a move, and more until `release`. */
  holdBack(): void {
    this.back();
    // With nothing left to undo the button is disabled, and would never report its release.
    if (this.#match.moves.length === 0) return;
    this.#hold(() => {
      this.#match.undo();
      if (this.#match.moves.length === 0) this.release();
    });
  }

  release(): void {
    this.#repeater.release();
  }

  play(move: number): void {
    const before = this.#match.state;
    this.#match.play(move);
    // A held key must not run on into a board that the player has not seen.
    if (move === PuzzleMove.restart || this.#match.state.levelIndex !== before.levelIndex) this.release();
  }

  advance(nowMs: number, elapsedMs: number): Sight {
    this.#repeater.update(nowMs);
    if (prefersStillness()) this.#glider.cut();
    const { state } = this.#match;
    return this.#glider.follow({ from: state, to: state, progress: 0 }, state, elapsedMs);
  }

  #hold(action: () => void): void {
    this.#repeater.hold(action, performance.now() + PATIENCE_MS[device.peek()]);
  }
}
