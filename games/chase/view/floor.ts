import { type Bits, hasBit } from "moulin/game";
import { type Area, type Bitmap, cyclic, stamp, TILE } from "moulin/game/art";
import { Ground, type Shot } from "moulin/game/stage";
import type { Container } from "pixi.js";
import { levelPainter } from "../art/level.ts";
import { things } from "../art/things.ts";
import { pointOf } from "../rules/board.ts";
import type { Level } from "../rules/level.ts";
import type { PacedLevel } from "../rules/world.ts";
import { centreOf, tilesIn } from "./framing.ts";

/** Small, because a square is painted again for every grain that is eaten from it. */
const SQUARE = 4 * TILE;

/** One level's walls, planks and grain. Grain is part of the picture, so any amount of it costs no sprite. */
export class Floor {
  readonly level: Level;
  readonly #ground: Ground;
  #food: Bits;

  constructor(parent: Container, level: PacedLevel) {
    this.level = level;
    this.#food = level.food;
    const paintRoom = levelPainter(level);
    this.#ground = new Ground((square) => this.#sow(paintRoom(square), square), SQUARE);
    parent.addChildAt(this.#ground.layer, 0);
  }

  update(food: Bits, shot: Shot, nowMs: number): void {
    const before = this.#food;
    this.#food = food;
    for (let word = 0; food !== before && word < food.length; word++) {
      if (food[word] === before[word]) continue;
      for (let tile = word * 32; tile < (word + 1) * 32; tile++) {
        if (hasBit(food, tile) !== hasBit(before, tile))
          this.#ground.repaint(centreOf(pointOf(this.level, tile)));
      }
    }
    this.#ground.update(shot, nowMs);
  }

  destroy(): void {
    this.#ground.layer.destroy({ children: true });
    this.#ground.destroy();
  }

  #sow(picture: Bitmap, square: Area): Bitmap {
    const grain = cyclic(things.grain, 0);
    for (const tile of tilesIn(square, this.level).filter((each) => hasBit(this.#food, each))) {
      const { x, y } = centreOf(pointOf(this.level, tile));
      stamp(picture, grain, x - square.x - grain.width / 2, y - square.y - grain.height / 2);
    }
    return picture;
  }
}
