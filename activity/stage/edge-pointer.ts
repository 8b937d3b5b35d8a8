import { arrow } from "../../assets/art/effects.ts";
import { type Bitmap, outlined, parseGrid } from "../../assets/paint/bitmap.ts";
import type { Point } from "../../shared/games/grid.ts";
import { showOnCanvas } from "../art/canvas.ts";
import { isInShot, type Shot } from "./camera.ts";

function picture(bitmap: Bitmap, className: string): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  showOnCanvas(canvas, [bitmap]);
  canvas.className = className;
  canvas.style.width = `calc(${bitmap.width} * var(--dot))`;
  return canvas;
}

/** Clockwise from straight up, to a tenth of a degree: finer steps would restyle the page on every frame. */
function bearing({ x, y }: Point, shot: Shot): number {
  const angle = Math.atan2(x - shot.x - shot.width / 2, shot.y + shot.height / 2 - y);
  return Math.round((angle * 1800) / Math.PI) / 10;
}

/** A badge that slides along the edge of `frame`, pointing at something out of sight. */
export class EdgePointer {
  readonly #element = document.createElement("div");
  readonly #arrow = picture(outlined(parseGrid(arrow)), "stage-pointer-arrow");
  #degrees: number | null = null;
  #aspect = 0;

  /** `frame` must be a size container: see `.stage-pointers`. */
  constructor(frame: HTMLElement, badge: Bitmap) {
    this.#element.className = "stage-pointer";
    this.#element.hidden = true;
    this.#element.append(this.#arrow, picture(badge, "stage-pointer-badge"));
    frame.append(this.#element);
  }

  pointAt(target: Point | null, shot: Shot): void {
    const degrees = target === null || isInShot(shot, target, 0) ? null : bearing(target, shot);
    const aspect = shot.width / shot.height;
    if (degrees === this.#degrees && aspect === this.#aspect) return;
    const before = this.#degrees;
    this.#aspect = aspect;
    this.#degrees = degrees;
    if ((degrees === null) !== (before === null)) this.#element.hidden = degrees === null;
    if (degrees === null) return;
    const angle = (degrees * Math.PI) / 180;
    const x = Math.sin(angle) / shot.width;
    const y = -Math.cos(angle) / shot.height;
    const toEdge = 50 / Math.max(Math.abs(x), Math.abs(y));
    this.#element.style.transform = `translate(${50 + x * toEdge}cqw, ${50 + y * toEdge}cqh)`;
    // The arrow is too small to show a part of a degree.
    if (before === null || Math.round(degrees) !== Math.round(before))
      this.#arrow.style.rotate = `${Math.round(degrees)}deg`;
  }

  destroy(): void {
    this.#element.remove();
  }
}
