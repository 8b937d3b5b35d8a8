import { ambientMs, type Frame, type Shot, type SpriteSheet, snapped, toScreen } from "moulin/game/stage";
import { type Container, Sprite } from "pixi.js";
import { footOf } from "../art/layout.ts";
import type { SpriteName } from "../art/sprites.ts";
import { mazeText } from "../text/view.ts";
import type { Figure } from "./figures.ts";
import { FACINGS, FRAME_MS } from "./knights.ts";

/** The seat whose armour the ghost wears. */
export const GHOST_LOOK = 1;
const OPACITY = 0.65;
const FADE_MS = 200;

/** A translucent knight. Its name hangs below it, clear of the player's. */
export class GhostKnight {
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #body: Sprite;
  readonly #tag = document.createElement("div");
  readonly #name = this.#tag.appendChild(document.createElement("bdi"));
  #lastSeen: Figure | null = null;
  #presence = 0;

  constructor(layer: Container, sheet: SpriteSheet<SpriteName>, tags: HTMLElement) {
    this.#sheet = sheet;
    this.#body = layer.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }));
    this.#tag.className = "maze-ghost-tag";
    tags.append(this.#tag);
  }

  /** With null, it fades where it was last seen. */
  update(figure: Figure | null, name: string, shot: Shot, { nowMs, elapsedMs }: Frame): void {
    this.#lastSeen = figure ?? this.#lastSeen;
    this.#presence = Math.max(0, Math.min(1, this.#presence + ((figure ? 1 : -1) * elapsedMs) / FADE_MS));
    this.#body.alpha = OPACITY * this.#presence;
    if (this.#lastSeen === null) return;
    const { position, facing, action } = this.#lastSeen;
    const foot = snapped(footOf(position), shot.zoom);
    const pose = action === "walk" ? action : "idle";
    const frame = (pose === "walk" ? nowMs : ambientMs(nowMs)) / FRAME_MS[pose];
    this.#body.texture = this.#sheet.frame(`${pose}-${FACINGS[facing]}:${GHOST_LOOK}`, frame);
    this.#body.position.set(foot.x + 4, foot.y - 1);
    this.#body.zIndex = Math.round(foot.y) - 1;

    const label = mazeText.daily.ghost(name);
    if (this.#name.textContent !== label) this.#name.textContent = label;
    const { x, y } = toScreen(shot, { x: foot.x + 4, y: foot.y + 5 });
    this.#tag.style.opacity = String(this.#presence);
    this.#tag.style.transform = `translate(calc(${Math.round(x)}px - 50%), ${Math.round(y)}px)`;
  }

  destroy(): void {
    this.#tag.remove();
  }
}
