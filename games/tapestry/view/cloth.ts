// Paints stitches on a canvas, as crosses of thread on linen.
import { type Colour, palette } from "moulin/game/art";
import {
  CELLS,
  columnOf,
  HEIGHT,
  type Mark,
  rowOf,
  type Stitches,
  stitchesOf,
  THREADS,
  WIDTH,
} from "../rules/canvas.ts";

/** One cell of each thread, side by side. */
function paintSamples(side: number): HTMLCanvasElement {
  const samples = Object.assign(document.createElement("canvas"), {
    width: side * THREADS.length,
    height: side,
  });
  const pen = samples.getContext("2d") as CanvasRenderingContext2D;
  function line(
    colour: string,
    width: number,
    [x0, y0, x1, y1]: readonly [number, number, number, number],
  ): void {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    pen.stroke(new Path2D(`M${x0} ${y0}L${x1} ${y1}`));
  }
  for (const [thread, ink] of THREADS.entries()) {
    const colour = palette[ink as Colour];
    pen.setTransform(side, 0, 0, side, thread * side, 0);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    pen.fillStyle = thread === 0 ? `${palette.s}38` : `${palette.k}60`;
    if (thread === 0) {
      pen.fillRect(0, 0.85, 1, 0.15);
      pen.fillRect(0.85, 0, 0.15, 1);
      continue;
    }
    pen.fillRect(0, 0, 1, 1);
    line(colour, 0.4, [0.2, 0.2, 0.8, 0.8]);
    line(`${palette.k}30`, 0.56, [0.3, 0.7, 0.7, 0.3]);
    line(colour, 0.4, [0.2, 0.8, 0.8, 0.2]);
    line(`${palette.w}68`, 0.12, [0.25, 0.65, 0.65, 0.25]);
  }
  return samples;
}

export class Cloth {
  readonly #pen: CanvasRenderingContext2D;
  #samples = paintSamples(1);
  #shown: Stitches = new Uint8Array(CELLS);
  /** The stitches of all marks but the last, which is the only one that grows. */
  #settled: { readonly marks: readonly Mark[]; readonly stitches: Stitches } = {
    marks: [],
    stitches: new Uint8Array(CELLS),
  };

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Gives a cell about as many pixels as it has on the screen. */
  fit(cssWidth: number): void {
    const side = Math.max(2, Math.min(24, Math.ceil((cssWidth * devicePixelRatio) / WIDTH)));
    if (side === this.#samples.height) return;
    this.#samples = paintSamples(side);
    Object.assign(this.#pen.canvas, { width: side * WIDTH, height: side * HEIGHT });
    for (const [cell, thread] of this.#shown.entries()) this.#paint(cell, thread);
  }

  showMarks(marks: readonly Mark[]): void {
    const [earlier, known] = [marks.slice(0, -1), this.#settled];
    const goesOn = known.marks.every((mark, index) => mark === earlier[index]);
    this.#settled = {
      marks: earlier,
      stitches: goesOn ? stitchesOf(earlier.slice(known.marks.length), known.stitches) : stitchesOf(earlier),
    };
    this.show(stitchesOf(marks.slice(-1), this.#settled.stitches.slice()));
  }

  show(stitches: Stitches): void {
    for (const [cell, thread] of stitches.entries())
      if (thread !== this.#shown[cell]) this.#paint(cell, thread);
    this.#shown = stitches;
  }

  #paint(cell: number, thread: number): void {
    const side = this.#samples.height;
    this.#pen.drawImage(
      this.#samples,
      thread * side,
      0,
      side,
      side,
      columnOf(cell) * side,
      rowOf(cell) * side,
      side,
      side,
    );
  }
}
