import { Container, Sprite, type Texture } from "pixi.js";
import { CYCLE_FRAMES } from "../../assets/art/cycles.ts";
import { type Bitmap, cropped } from "../art/bitmap.ts";
import { isAnimated } from "../art/colours.ts";
import type { Shot } from "./camera.ts";
import { ambientMs } from "./motion.ts";
import { textureOf } from "./textures.ts";

const CYCLE_FRAME_MS = 190;

interface Chunk {
  readonly bitmap: Bitmap;
  readonly frameCount: number;
  readonly textures: Texture[];
}

function chunkOf(bitmap: Bitmap): Chunk {
  return { bitmap, frameCount: isAnimated(bitmap) ? CYCLE_FRAMES : 1, textures: [] };
}

/**
 * A large picture drawn as a few opaque squares, each baked when it first comes into view.
 * `beyond` repeats without end around the picture, and gives the squares their size.
 */
export class Ground {
  readonly layer = new Container();
  readonly #picture: Bitmap;
  readonly #beyond: Chunk;
  readonly #chunks = new Map<number, Chunk>();
  readonly #sprites: Sprite[] = [];

  constructor(picture: Bitmap, beyond: Bitmap) {
    this.#picture = picture;
    this.#beyond = chunkOf(beyond);
  }

  update(shot: Shot, nowMs: number): void {
    const size = this.#beyond.bitmap.width;
    const cycle = Math.floor(ambientMs(nowMs) / CYCLE_FRAME_MS);
    let used = 0;
    for (let y = Math.floor(shot.y / size) * size; y < shot.y + shot.height; y += size) {
      for (let x = Math.floor(shot.x / size) * size; x < shot.x + shot.width; x += size) {
        const { bitmap, frameCount, textures } = this.#chunkAt(x, y, size);
        const frame = cycle % frameCount;
        textures[frame] ??= textureOf(bitmap, frame);
        const sprite = this.#sprites[used] ?? this.layer.addChild(new Sprite());
        this.#sprites[used++] = sprite;
        sprite.texture = textures[frame];
        sprite.position.set(x, y);
      }
    }
    for (const [index, sprite] of this.#sprites.entries()) sprite.visible = index < used;
  }

  destroy(): void {
    for (const { textures } of [this.#beyond, ...this.#chunks.values()]) {
      for (const texture of Object.values(textures)) texture.destroy(true);
    }
  }

  #chunkAt(x: number, y: number, size: number): Chunk {
    const { width, height } = this.#picture;
    if (x < 0 || y < 0 || x >= width || y >= height) return this.#beyond;
    const key = y * width + x;
    const chunk =
      this.#chunks.get(key) ?? chunkOf(cropped(this.#picture, { x, y, width: size, height: size }));
    this.#chunks.set(key, chunk);
    return chunk;
  }
}
