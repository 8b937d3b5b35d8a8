// A drawing is a list of marks. These turn it into stitches, one thread to a cell.

export const WIDTH = 80;
export const HEIGHT = 60;
export const CELLS = WIDTH * HEIGHT;

/** As the palette's characters. The first is the bare linen, which is what the eraser draws with. */
export const THREADS = [..."wk2rRoybsgFADvp"];
export const TOOLS = ["fine", "medium", "thick", "fill", "clear"] as const;
export type Tool = (typeof TOOLS)[number];

export interface Mark {
  /** The drawer's own, so that a stroke can be sent in parts. */
  id: number;
  tool: Tool;
  thread: number;
  /** Counted along the rows. A brush joins them with lines. */
  cells: number[];
}

/** An index into `THREADS` for each cell. */
export type Stitches = Uint8Array;

/** The square of each brush's radius. */
const REACH = { fine: 0, medium: 2, thick: 12 };

export const columnOf = (cell: number): number => cell % WIDTH;
export const rowOf = (cell: number): number => Math.floor(cell / WIDTH);

function dab(stitches: Stitches, x: number, y: number, reach: number, thread: number): void {
  const radius = Math.floor(Math.sqrt(reach));
  for (let row = Math.max(0, y - radius); row <= Math.min(HEIGHT - 1, y + radius); row++) {
    const half = Math.floor(Math.sqrt(reach - (row - y) * (row - y)));
    stitches.fill(thread, row * WIDTH + Math.max(0, x - half), row * WIDTH + Math.min(WIDTH, x + half + 1));
  }
}

function stroke(stitches: Stitches, cells: readonly number[], reach: number, thread: number): void {
  for (const [index, to] of cells.entries()) {
    const from = cells[index - 1] ?? to;
    const [dx, dy] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    const steps = Math.max(1, Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= steps; step++)
      dab(
        stitches,
        columnOf(from) + Math.round((dx * step) / steps),
        rowOf(from) + Math.round((dy * step) / steps),
        reach,
        thread,
      );
  }
}

/** It does not pass between stitches that touch at a corner, so a fine outline holds it. */
function flood(stitches: Stitches, start: number, thread: number): void {
  const old = stitches[start];
  const open = old === thread ? [] : [start];
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    if (stitches[cell] !== old) continue;
    stitches[cell] = thread;
    open.push(cell - WIDTH, cell + WIDTH);
    if (columnOf(cell) > 0) open.push(cell - 1);
    if (columnOf(cell) < WIDTH - 1) open.push(cell + 1);
  }
}

/** `under` is changed, and returned. */
export function stitchesOf(marks: readonly Mark[], under: Stitches = new Uint8Array(CELLS)): Stitches {
  for (const { tool, thread, cells } of marks) {
    const [first] = cells;
    if (tool === "clear") under.fill(0);
    else if (tool !== "fill") stroke(under, cells, REACH[tool], thread);
    else if (first !== undefined) flood(under, first, thread);
  }
  return under;
}

/** Each run of one thread as a letter and its length, such as `A120B3`. */
export function packed(stitches: Stitches): string {
  return String.fromCharCode(...stitches.map((thread) => 65 + thread)).replace(
    /(.)\1*/g,
    (run, letter: string) => letter + run.length,
  );
}

export function unpacked(runs: string): Stitches {
  const letters = runs.replace(/(\D)(\d+)/g, (_, letter: string, length: string) =>
    letter.repeat(Number(length)),
  );
  return Uint8Array.from(letters, (letter) => letter.charCodeAt(0) - 65);
}
