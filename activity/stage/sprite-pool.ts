import { Container, Sprite } from "pixi.js";
import type { Point } from "../../shared/games/grid.ts";
import { isInShot, type Shot, snapped } from "./camera.ts";
import type { SpriteSheet } from "./textures.ts";

/** Half of the largest sprite. */
const REACH = 24;

/** Sprites that are laid out afresh on every frame, back to front. Only those in the shot cost anything. */
export class SpritePool<Name extends string> {
  readonly layer = new Container();
  readonly #sheet: SpriteSheet<Name>;
  readonly #sprites: Sprite[] = [];
  #shot: Shot | undefined;
  #used = 0;

  constructor(sheet: SpriteSheet<Name>) {
    this.#sheet = sheet;
  }

  paint(shot: Shot, layOut: () => void): void {
    this.#shot = shot;
    this.#used = 0;
    layOut();
    this.#sprites.forEach((sprite, index) => {
      sprite.visible = index < this.#used;
    });
  }

  draw(name: Name, frame: number, centre: Point, alpha = 1): void {
    if (this.#shot === undefined || !isInShot(this.#shot, centre, REACH)) return;
    const sprite = this.#sprites[this.#used] ?? this.layer.addChild(new Sprite());
    this.#sprites[this.#used++] = sprite;
    sprite.texture = this.#sheet.frame(name, frame);
    const { width, height } = sprite.texture;
    sprite.position = snapped({ x: centre.x - (width >> 1), y: centre.y - (height >> 1) }, this.#shot.zoom);
    sprite.alpha = alpha;
  }
}
