import { type Bitmap, blank, TILE, toRgba } from "moulin/game/art";
import { textureOf } from "moulin/game/stage";
import { Sprite } from "pixi.js";
import type { Coils } from "../art/body.ts";
import { type Look, paintSnake } from "../art/head.ts";
import { GROVE } from "../art/orchard.ts";
import type { Board } from "../rules/world.ts";

export interface Sitting {
  readonly coils: Coils;
  readonly look: Look;
}

/** All the snakes, in one picture of the board that is painted afresh on every frame. */
export class Snakes {
  readonly layer: Sprite;
  readonly #board: Board;
  readonly #picture: Bitmap;
  readonly #words: Uint32Array<ArrayBuffer>;

  constructor(board: Board) {
    this.#board = board;
    this.#picture = blank(board.side * TILE, board.side * TILE);
    this.#words = new Uint32Array(this.#picture.pixels.length);
    this.layer = new Sprite({ texture: textureOf(this.#picture), x: GROVE, y: GROVE });
  }

  update(ghosts: readonly Sitting[], solid: readonly Sitting[]): void {
    const { pixels, width, height } = this.#picture;
    pixels.fill(0);
    for (const { coils, look } of ghosts) paintSnake(this.#picture, this.#board, coils, look);
    // Every other pixel of a ghost lets the lawn through.
    for (let y = 0; y < height && ghosts.length > 0; y++)
      for (let x = y % 2; x < width; x += 2) pixels[y * width + x] = 0;
    for (const { coils, look } of solid) paintSnake(this.#picture, this.#board, coils, look);

    const { source } = this.layer.texture;
    const image = new ImageData(toRgba(this.#picture, 0, this.#words), width, height);
    (source.resource as HTMLCanvasElement).getContext("2d")?.putImageData(image, 0, 0);
    source.update();
  }
}
