const CSI = "\u001b[";
/** The alternate screen, with no cursor and no wrapping, and back. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Takes a style as the terminal's own numbers, such as "1;33". */
export function styled(text: string, style: string): string {
  return style ? `${CSI}${style}m${text}${CSI}0m` : text;
}

/** The whole terminal, with raw keys, for as long as a game lasts. */
export class Screen {
  readonly #paint: (size: Size) => readonly string[];
  #shown: readonly string[] = [];

  constructor(paint: (size: Size) => readonly string[]) {
    this.#paint = paint;
    process.stdin.setRawMode(true);
    process.stdout.on("resize", this.#redraw).write(ENTER);
    // Even a crash must leave the terminal usable.
    process.once("exit", this.close);
  }

  /** Writes over only the lines that changed, all at once, so that nothing flickers. */
  draw(before = ""): void {
    // A terminal that does not know its size says 0. Erasing the rest of a full line would take its last column.
    const size = { columns: (process.stdout.columns || 80) - 1, rows: process.stdout.rows || 24 };
    const lines = this.#paint(size).slice(0, size.rows);
    const changes = Array.from({ length: Math.max(lines.length, this.#shown.length) }, (_, row) => {
      const line = lines[row] ?? "";
      return line === this.#shown[row] ? "" : `${CSI}${row + 1};1H${line}${CSI}K`;
    });
    this.#shown = lines;
    process.stdout.write(before + changes.join(""));
  }

  readonly #redraw = (): void => {
    this.#shown = [];
    this.draw(`${CSI}2J`);
  };

  readonly close = (): void => {
    process.off("exit", this.close);
    process.stdout.off("resize", this.#redraw).write(LEAVE);
    process.stdin.setRawMode(false);
  };
}
