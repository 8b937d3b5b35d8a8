import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Bitmap } from "../../assets/paint/bitmap.ts";
import { toRgba } from "../../assets/paint/colours.ts";
import { packAtlas } from "../art/atlas.ts";

/**
 * The canvas stays behind the texture, which is how it comes back after a lost WebGL context.
 * A caller that makes many textures of one size can lend a `buffer`, with a word for each pixel.
 */
export function textureOf(bitmap: Bitmap, cycleFrame = 0, buffer?: Uint32Array<ArrayBuffer>): Texture {
  const { width, height } = bitmap;
  const resource = Object.assign(document.createElement("canvas"), { width, height });
  const words = buffer?.length === width * height ? buffer : undefined;
  const image = new ImageData(toRgba(bitmap, cycleFrame, words), width, height);
  // Keeps it in main memory: it is written once, and only ever copied from.
  resource.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return new Texture({ source: new CanvasSource({ resource, scaleMode: "nearest" }) });
}

/** Named animations, packed into one texture. */
export class SpriteSheet<Name extends string> {
  readonly #sheet: Texture;
  readonly #animations = new Map<string, Texture[]>();

  constructor(animations: Readonly<Record<Name, readonly Bitmap[]>>) {
    const entries = Object.entries<readonly Bitmap[]>(animations);
    const { sheet, areas } = packAtlas(entries.flatMap(([, frames]) => frames));
    this.#sheet = textureOf(sheet);
    const cut = (bitmap: Bitmap): Texture => {
      const { x, y, width, height } = areas.get(bitmap) ?? {};
      return new Texture({ source: this.#sheet.source, frame: new Rectangle(x, y, width, height) });
    };
    for (const [name, frames] of entries) this.#animations.set(name, frames.map(cut));
  }

  /** Counts round and round an animation's frames. */
  frame(name: Name, index = 0): Texture {
    const frames = this.#animations.get(name) ?? [];
    return frames[Math.floor(index) % frames.length] ?? Texture.EMPTY;
  }

  destroy(): void {
    for (const texture of [...this.#animations.values()].flat()) texture.destroy();
    this.#sheet.destroy(true);
  }
}
