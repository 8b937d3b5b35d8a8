import { millBadge } from "../../../assets/art/effects.ts";
import { palette } from "../../../assets/art/palette.ts";
import type { Point } from "../../../shared/games/grid.ts";
import { outlined, parseGrid } from "../../art/bitmap.ts";
import { showOnCanvas } from "../../art/colours.ts";
import { seatColour } from "../../art/knight.ts";
import type { Viewport } from "../../stage/camera.ts";
import { ambientMs } from "../../stage/motion.ts";
import { drawChart, knownCells } from "./chart.ts";
import type { Figure, MazeMatch } from "./figures.ts";
import type { Ping } from "./pings.ts";

const REDRAW_MS = 66;

export interface MinimapMarks {
  readonly figures: readonly Figure[];
  readonly pings: readonly Ping[];
  readonly followed: number;
}

export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #match: MazeMatch;
  readonly #chart = document.createElement("canvas");
  readonly #mill = document.createElement("canvas");
  #charted = "";
  #drawnMs = Number.NEGATIVE_INFINITY;

  constructor(canvas: HTMLCanvasElement, match: MazeMatch) {
    this.#canvas = canvas;
    this.#match = match;
    showOnCanvas(this.#mill, [outlined(parseGrid(millBadge))]);
  }

  update({ figures, pings, followed }: MinimapMarks, viewport: Viewport, nowMs: number): void {
    const context = this.#canvas.getContext("2d");
    if (context === null || nowMs - this.#drawnMs < REDRAW_MS) return;
    this.#drawnMs = nowMs;
    this.#updateChart(nowMs);
    const tile = this.#fit(viewport);
    const size = this.#canvas.width;
    const dot = Math.max(1, Math.round(viewport.pixelRatio));
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#chart, 0, 0, size, size);
    const mill = this.#mill.width * Math.max(dot, Math.round(size / 100));
    context.drawImage(this.#mill, size - mill, size - mill, mill, mill);

    const centre = (at: number): number => Math.min(size - 3 * dot, Math.round((at + 0.5) * tile));
    const square = ({ x, y }: Point, half: number, colour: string, isHollow = false): void => {
      const box = [centre(x) - half, centre(y) - half, 2 * half, 2 * half] as const;
      Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * dot });
      if (isHollow) context.strokeRect(...box);
      else context.fillRect(...box);
    };
    const half = Math.max(2 * dot, tile >> 1);
    const others = [...figures.keys()].filter((seat) => seat !== followed);
    for (const seat of [...others, followed]) {
      const { position = this.#match.world.start } = figures[seat] ?? {};
      square(position, half + (seat === followed ? 2 : 1) * dot, palette.k);
      if (seat === followed) square(position, half + dot, palette.w);
      square(position, half, seatColour(seat));
    }
    const pulse = half + dot * (4 + Math.floor((ambientMs(nowMs) % 700) / 140));
    for (const ping of pings) {
      square(ping, pulse + dot, palette.k, true);
      square(ping, pulse, seatColour(ping.seat), true);
    }
  }

  #updateChart(nowMs: number): void {
    const { world, seat } = this.#match;
    const known = knownCells(world, this.#match.predicted(nowMs).from, seat);
    if (known.join() === this.#charted) return;
    this.#charted = known.join();
    showOnCanvas(this.#chart, [drawChart(world, known)]);
  }

  /** Sizes the canvas for the screen, and returns the device pixels to a tile. */
  #fit({ width, height, pixelRatio }: Viewport): number {
    const wanted = Math.max(104 * pixelRatio, Math.min(220 * pixelRatio, 0.24 * Math.min(width, height)));
    const tile = Math.max(1, Math.round(wanted / this.#chart.width));
    const size = tile * this.#chart.width;
    if (this.#canvas.width !== size) Object.assign(this.#canvas, { width: size, height: size });
    this.#canvas.style.width = `${size / pixelRatio}px`;
    return tile;
  }
}
