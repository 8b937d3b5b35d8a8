import { Container, Sprite, type Texture } from "pixi.js";
import { CYCLE_FRAMES } from "../../assets/art/cycles.ts";
import { type Area, type Bitmap, cropped } from "../../assets/paint/bitmap.ts";
import { isAnimated } from "../../assets/paint/colours.ts";
import type { Point } from "../../shared/games/grid.ts";
import type { Shot } from "./camera.ts";
import { ambientMs } from "./motion.ts";
import { textureOf } from "./textures.ts";

const CYCLE_FRAME_MS = 190;
/** How far ahead of a moving camera the ground is painted, in pixels of art. */
const LOOK_AHEAD = 32;
const MOST_COLUMNS = 2 ** 16;

interface Chunk {
  readonly bitmap: Bitmap;
  readonly frameCount: number;
  readonly textures: Texture[];
  /** The texture that was drawn last. */
  latest: Texture | null;
}

function chunkOf(bitmap: Bitmap): Chunk {
  return { bitmap, frameCount: isAnimated(bitmap) ? CYCLE_FRAMES : 1, textures: [], latest: null };
}

function free({ textures }: Chunk): void {
  for (const texture of Object.values(textures)) texture.destroy(true);
}

function areaAhead({ x, y, width, height }: Area, before: Area): Area {
  return {
    x: x + Math.sign(x - before.x) * LOOK_AHEAD,
    y: y + Math.sign(y - before.y) * LOOK_AHEAD,
    width,
    height,
  };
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

/** An endless picture drawn as a few opaque squares, each painted as it first comes into view. */
export class Ground {
  readonly layer = new Container();
  readonly #paint: GroundPainter;
  readonly #size: number;
  readonly #squares = new Map<number, Chunk>();
  readonly #chunks = new Map<Bitmap, Chunk>();
  readonly #sprites: Sprite[] = [];
  readonly #buffer: Uint32Array<ArrayBuffer>;
  #lastShot: Shot | undefined;
  #used = 0;
  /** In this update. Several new textures at once make a frame late. */
  #hasPainted = false;

  constructor(paint: GroundPainter, squareSize: number) {
    this.#paint = paint;
    this.#size = squareSize;
    this.#buffer = new Uint32Array(squareSize * squareSize);
  }

  update(shot: Shot, nowMs: number): void {
    const cycle = Math.floor(ambientMs(nowMs) / CYCLE_FRAME_MS);
    this.#used = 0;
    this.#hasPainted = false;
    this.#eachSquare(shot, (x, y) => this.#draw(x, y, cycle));
    // Drawing a square out of sight also has it uploaded, so a whole new row costs nothing when it appears.
    this.#eachSquare(areaAhead(shot, this.#lastShot ?? shot), (x, y) => {
      if (!this.#hasPainted && !this.#squares.has(this.#keyOf(x, y))) this.#draw(x, y, cycle);
    });
    this.#lastShot = shot;
    this.#sprites.forEach((sprite, index) => {
      sprite.visible = index < this.#used;
    });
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

  #eachSquare(area: Area, visit: (x: number, y: number) => void): void {
    const size = this.#size;
    for (let y = Math.floor(area.y / size) * size; y < area.y + area.height; y += size)
      for (let x = Math.floor(area.x / size) * size; x < area.x + area.width; x += size) visit(x, y);
  }

  #draw(x: number, y: number, cycle: number): void {
    const chunk = this.#chunkAt(x, y);
    const frame = cycle % chunk.frameCount;
    // Water that has a picture waits its turn for the next.
    let texture = chunk.textures[frame] ?? (this.#hasPainted ? chunk.latest : null);
    if (texture === null) {
      texture = textureOf(chunk.bitmap, frame, this.#buffer);
      chunk.textures[frame] = texture;
      this.#hasPainted = true;
    }
    chunk.latest = texture;
    const sprite = this.#sprites[this.#used] ?? this.layer.addChild(new Sprite());
    this.#sprites[this.#used++] = sprite;
    sprite.texture = texture;
    sprite.position.set(x, y);
  }

  #keyOf(x: number, y: number): number {
    return Math.floor(y / this.#size) * MOST_COLUMNS + Math.floor(x / this.#size);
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
