import { Container, Sprite, type Texture } from "pixi.js";
import { CYCLE_FRAMES } from "../../assets/art/cycles.ts";
import { type Area, type Bitmap, cropped } from "../../assets/paint/bitmap.ts";
import { isAnimated } from "../../assets/paint/colours.ts";
import type { Point } from "../../shared/games/grid.ts";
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

function free({ textures }: Chunk): void {
  for (const texture of Object.values(textures)) texture.destroy(true);
}

/** Paints one square of the ground. Squares that are given the very same bitmap share their textures. */
export type GroundPainter = (square: Area) => Bitmap;

/** Repeats `beyond` without end around a picture. It must be the size of a square. */
export function surrounded(picture: Bitmap, beyond: Bitmap): GroundPainter {
  return (square) => {
    const { x, y } = square;
    return x < 0 || y < 0 || x >= picture.width || y >= picture.height ? beyond : cropped(picture, square);
  };
}

/** An endless picture drawn as a few opaque squares, each painted when it first comes into view. */
export class Ground {
  readonly layer = new Container();
  readonly #paint: GroundPainter;
  readonly #size: number;
  readonly #squares = new Map<string, Chunk>();
  readonly #chunks = new Map<Bitmap, Chunk>();
  readonly #sprites: Sprite[] = [];

  constructor(paint: GroundPainter, squareSize: number) {
    this.#paint = paint;
    this.#size = squareSize;
  }

  update(shot: Shot, nowMs: number): void {
    const size = this.#size;
    const cycle = Math.floor(ambientMs(nowMs) / CYCLE_FRAME_MS);
    let used = 0;
    let hasPainted = false;
    for (let y = Math.floor(shot.y / size) * size; y < shot.y + shot.height; y += size) {
      for (let x = Math.floor(shot.x / size) * size; x < shot.x + shot.width; x += size) {
        const { bitmap, frameCount, textures } = this.#chunkAt(x, y);
        const frame = cycle % frameCount;
        // Several new textures at once make a frame late, so water that has a picture waits its turn for the next.
        let texture =
          textures[frame] ?? (hasPainted ? textures[(frame + frameCount - 1) % frameCount] : undefined);
        if (texture === undefined) {
          texture = textureOf(bitmap, frame);
          textures[frame] = texture;
          hasPainted = true;
        }
        const sprite = this.#sprites[used] ?? this.layer.addChild(new Sprite());
        this.#sprites[used++] = sprite;
        sprite.texture = texture;
        sprite.position.set(x, y);
      }
    }
    for (const [index, sprite] of this.#sprites.entries()) sprite.visible = index < used;
  }

  /** Has the square at this point painted afresh by the next update. It must not share its bitmap. */
  repaint({ x, y }: Point): void {
    const key = this.#keyOf(x, y);
    const chunk = this.#squares.get(key);
    if (chunk === undefined) return;
    this.#squares.delete(key);
    this.#chunks.delete(chunk.bitmap);
    free(chunk);
  }

  destroy(): void {
    for (const chunk of this.#chunks.values()) free(chunk);
  }

  #keyOf(x: number, y: number): string {
    return `${Math.floor(x / this.#size)},${Math.floor(y / this.#size)}`;
  }

  #chunkAt(x: number, y: number): Chunk {
    const key = this.#keyOf(x, y);
    const known = this.#squares.get(key);
    if (known !== undefined) return known;
    const bitmap = this.#paint({ x, y, width: this.#size, height: this.#size });
    const chunk = this.#chunks.get(bitmap) ?? chunkOf(bitmap);
    this.#chunks.set(bitmap, chunk);
    this.#squares.set(key, chunk);
    return chunk;
  }
}
