import { type Bits, hasBit, type Point } from "moulin/game";
import { cyclic, inBadge, mouseFrames } from "moulin/game/art";
import { EdgePointer, type Shot } from "moulin/game/stage";
import { things } from "../art/things.ts";
import { type Board, pointOf } from "../rules/board.ts";
import { squaredDistance } from "../rules/targets.ts";
import type { Figure, Sight } from "./figures.ts";
import { centreOf, tilesIn } from "./framing.ts";

const SEARCH_EVERY_MS = 500;

function nearestGrain(board: Board, food: Bits, from: Point): Point | null {
  let nearest: Point | null = null;
  for (let tile = 0; tile < board.walls.length; tile++) {
    const point = hasBit(food, tile) ? pointOf(board, tile) : null;
    if (point && (nearest === null || squaredDistance(point, from) < squaredDistance(nearest, from)))
      nearest = point;
  }
  return nearest;
}

/** On a board too large to show whole, points a mouse to the nearest grain and a ghost to the mouse. */
export class Compass {
  readonly #toGrain: EdgePointer;
  readonly #toMice: EdgePointer[];
  #grain: Point | null = null;
  #searchedMs = 0;

  constructor(frame: HTMLElement, seatCount: number) {
    this.#toGrain = new EdgePointer(frame, inBadge(cyclic(things.grain, 0)));
    this.#toMice = Array.from(
      { length: seatCount },
      (_, seat) => new EdgePointer(frame, inBadge(cyclic(mouseFrames(seat, "idle-down"), 0))),
    );
  }

  update(board: Board, { shown, figures }: Sight, subject: Figure, shot: Shot, nowMs: number): void {
    const isMouse = subject.ghost === null;
    if (nowMs - this.#searchedMs > SEARCH_EVERY_MS) {
      this.#searchedMs = nowMs;
      const isLost = isMouse && !tilesIn(shot, board).some((tile) => hasBit(shown.food, tile));
      this.#grain = isLost ? nearestGrain(board, shown.food, subject.position) : null;
    }
    this.#toGrain.pointAt(this.#grain && centreOf(this.#grain), shot);
    for (const [seat, pointer] of this.#toMice.entries()) {
      const prey = isMouse
        ? undefined
        : figures.find((figure) => figure.ghost === null && figure.seat === seat);
      pointer.pointAt(prey ? centreOf(prey.position) : null, shot);
    }
  }

  destroy(): void {
    for (const pointer of [this.#toGrain, ...this.#toMice]) pointer.destroy();
  }
}
