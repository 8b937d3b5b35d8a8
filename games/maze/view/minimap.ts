import type { Bits, Point } from "moulin/game";
import { millBadge, outlined, palette, parseGrid, seatColour } from "moulin/game/art";
import { ambientMs, type Viewport } from "moulin/game/stage";
import { showOnCanvas } from "moulin/game/ui";
import type { PickupKind } from "../rules/pickups.ts";
import { Chart, isNearKnown, knownCells } from "./explored.ts";
import type { Figure, MazeMatch } from "./figures.ts";
import type { PickupSight } from "./pickup-state.ts";
import type { Ping } from "./pings.ts";

const REDRAW_MS = 66;
/** Each kind has a shape of its own as well as a colour. */
const PICKUP_MARKS: Readonly<Record<PickupKind, string>> = {
  boots: "AA. AA. AAA",
  lantern: ".o. owo .o.",
  portcullis: "444 4.4 4.4",
};

function markOf(grid: string): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  showOnCanvas(canvas, [outlined(parseGrid(grid))]);
  return canvas;
}

export interface MinimapMarks {
  readonly figures: readonly Figure[];
  readonly pings: readonly Ping[];
  readonly followed: number;
  readonly sight: PickupSight;
}

export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D | null;
  readonly #match: MazeMatch;
  readonly #chart: Chart;
  readonly #chartCanvas = document.createElement("canvas");
  readonly #mill = markOf(millBadge);
  readonly #marks = new Map(Object.entries(PICKUP_MARKS).map(([kind, grid]) => [kind, markOf(grid)]));
  #known: Bits = [];
  #shownWidth = "";
  #drawnMs = Number.NEGATIVE_INFINITY;

  constructor(canvas: HTMLCanvasElement, match: MazeMatch) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d");
    this.#match = match;
    this.#chart = new Chart(match.world);
  }

  update({ figures, pings, followed, sight }: MinimapMarks, viewport: Viewport, nowMs: number): void {
    const context = this.#context;
    if (context === null || nowMs - this.#drawnMs < REDRAW_MS) return;
    this.#drawnMs = nowMs;
    this.#updateChart(nowMs);
    const tile = this.#fit(viewport);
    const size = this.#canvas.width;
    const dot = Math.max(1, Math.round(viewport.pixelRatio));
    context.imageSmoothingEnabled = false;
    context.lineWidth = 2 * dot;
    context.drawImage(this.#chartCanvas, 0, 0, size, size);
    const mill = this.#mill.width * Math.max(dot, Math.round(size / 100));
    context.drawImage(this.#mill, size - mill, size - mill, mill, mill);

    const centre = (at: number): number => Math.min(size - 3 * dot, Math.round((at + 0.5) * tile));
    const square = ({ x, y }: Point, half: number, colour: string, isHollow = false): void => {
      context[isHollow ? "strokeStyle" : "fillStyle"] = colour;
      context[isHollow ? "strokeRect" : "fillRect"](centre(x) - half, centre(y) - half, 2 * half, 2 * half);
    };
    const half = Math.max(2 * dot, tile >> 1);
    for (const mark of sight.way) square(mark, Math.max(dot, tile >> 2), palette.w);
    for (const pickup of sight.lying) {
      const mark = this.#marks.get(pickup.kind);
      if (mark === undefined || !isNearKnown(this.#match.world, this.#known, pickup)) continue;
      const side = mark.width * Math.max(dot, Math.round(tile / 3));
      context.drawImage(mark, centre(pickup.x) - (side >> 1), centre(pickup.y) - (side >> 1), side, side);
    }
    for (const barrier of sight.barriers) square(barrier, half + dot, palette.r, true);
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
    this.#known = knownCells(world, this.#match.predicted(nowMs).from, seat);
    if (this.#chart.update(this.#known)) showOnCanvas(this.#chartCanvas, [this.#chart.bitmap]);
  }

  /** Sizes the canvas for the screen, and returns the device pixels to a tile. */
  #fit({ width, height, pixelRatio }: Viewport): number {
    const wanted = Math.max(104 * pixelRatio, Math.min(220 * pixelRatio, 0.24 * Math.min(width, height)));
    const tile = Math.max(1, Math.round(wanted / this.#match.world.size));
    const size = tile * this.#match.world.size;
    if (this.#canvas.width !== size) Object.assign(this.#canvas, { width: size, height: size });
    const shownWidth = `${size / pixelRatio}px`;
    if (shownWidth !== this.#shownWidth) this.#canvas.style.width = shownWidth;
    this.#shownWidth = shownWidth;
    return tile;
  }
}
