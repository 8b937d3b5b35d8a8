import { ambientMs, prefersStillness, type SpriteSheet } from "moulin/game/stage";
import { Container, Sprite } from "pixi.js";
import { type Board, type Cell, pointOf } from "../rules/world.ts";
import { middleOf, type SpriteName, SWELLING_FRAMES } from "./sprites.ts";

const SWELL_MS = 50;
const BOB_MS = 220;

export class Apples {
  readonly layer = new Container();
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #board: Board;
  readonly #shown = new Map<Cell, { readonly sprite: Sprite; readonly sinceMs: number }>();

  constructor(sheet: SpriteSheet<SpriteName>, board: Board) {
    this.#sheet = sheet;
    this.#board = board;
  }

  update(cells: readonly Cell[], nowMs: number): void {
    for (const cell of cells.filter((apple) => !this.#shown.has(apple))) {
      const sprite = new Sprite({ anchor: 0.5, position: middleOf(pointOf(this.#board, cell)) });
      this.#shown.set(cell, { sprite: this.layer.addChild(sprite), sinceMs: nowMs });
    }
    for (const [cell, { sprite, sinceMs }] of this.#shown) {
      const swelling = (nowMs - sinceMs) / SWELL_MS;
      sprite.texture =
        swelling < SWELLING_FRAMES && !prefersStillness()
          ? this.#sheet.frame("swelling", swelling)
          : this.#sheet.frame("apple", ambientMs(nowMs - sinceMs) / BOB_MS);
      if (cells.includes(cell)) continue;
      sprite.destroy();
      this.#shown.delete(cell);
    }
  }
}
