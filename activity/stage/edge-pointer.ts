import { arrow } from "../../assets/art/effects.ts";
import type { Point } from "../../shared/games/grid.ts";
import { type Bitmap, outlined, parseGrid } from "../art/bitmap.ts";
import { showOnCanvas } from "../art/colours.ts";
import { isInShot, type Shot } from "./camera.ts";

function picture(bitmap: Bitmap, className: string): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  showOnCanvas(canvas, [bitmap]);
  canvas.className = className;
  canvas.style.width = `calc(${bitmap.width} * var(--dot))`;
  return canvas;
}

/** A badge that slides along the edge of `frame`, pointing at something out of sight. */
export class EdgePointer {
  readonly #element = document.createElement("div");
  readonly #arrow = picture(outlined(parseGrid(arrow)), "stage-pointer-arrow");

  /** `frame` must be a size container: see `.stage-pointers`. */
  constructor(frame: HTMLElement, badge: Bitmap) {
    this.#element.className = "stage-pointer";
    this.#element.hidden = true;
    this.#element.append(this.#arrow, picture(badge, "stage-pointer-badge"));
    frame.append(this.#element);
  }

  pointAt(target: Point | null, shot: Shot): void {
    const isHidden = target === null || isInShot(shot, target, 0);
    if (this.#element.hidden !== isHidden) this.#element.hidden = isHidden;
    if (target === null || isHidden) return;
    const x = (target.x - shot.x) / shot.width - 0.5;
    const y = (target.y - shot.y) / shot.height - 0.5;
    const toEdge = 50 / Math.max(Math.abs(x), Math.abs(y));
    const angle = Math.atan2(x * shot.width, -y * shot.height);
    this.#element.style.transform = `translate(${50 + x * toEdge}cqw, ${50 + y * toEdge}cqh)`;
    this.#arrow.style.rotate = `${angle}rad`;
  }

  destroy(): void {
    this.#element.remove();
  }
}
