import type { Mark } from "../rules/canvas.ts";
import type { TapestryMatch } from "./dom.ts";

/** How long a stroke's new cells wait for more. */
const SEND_MS = 50;

/** The drawer's own marks. They show at once, and give way to the server's once it has answered them all. */
export class Needle {
  readonly #match: TapestryMatch;
  readonly #onChange: () => void;
  #own: readonly Mark[] = [];
  #unanswered = 0;
  /** The stroke under way, with the cells that are yet to be sent. */
  #stroke: Mark | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(match: TapestryMatch, onChange: () => void) {
    this.#match = match;
    this.#onChange = onChange;
  }

  get isDown(): boolean {
    return this.#stroke !== null;
  }

  get marks(): readonly Mark[] {
    const { phase, marks } = this.#match.view;
    return phase === "drawing" && (this.isDown || this.#unanswered > 0) ? this.#own : marks;
  }

  lower(mark: Omit<Mark, "id">): void {
    this.lift();
    const stroke = { ...mark, id: Math.floor(Math.random() * 1e6) };
    this.#own = [...this.marks, stroke];
    this.#stroke = { ...stroke, cells: [] };
    this.#send(this.#match.act("stitch", stroke));
    if (mark.tool === "fill" || mark.tool === "clear") this.lift();
    this.#onChange();
  }

  moveTo(cell: number): void {
    const last = this.#own.at(-1);
    if (this.#stroke === null || last === undefined || last.cells.at(-1) === cell) return;
    this.#own = [...this.#own.slice(0, -1), { ...last, cells: [...last.cells, cell] }];
    this.#stroke.cells.push(cell);
    this.#timer ??= setTimeout(() => this.#flush(), SEND_MS);
    this.#onChange();
  }

  lift(): void {
    this.#flush();
    this.#stroke = null;
  }

  undo(): void {
    this.lift();
    this.#own = this.marks.slice(0, -1);
    this.#send(this.#match.act("undo"));
    this.#onChange();
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const stroke = this.#stroke;
    if (stroke?.cells.length)
      this.#send(this.#match.act("stitch", { ...stroke, cells: stroke.cells.splice(0) }));
  }

  #send(answer: Promise<void>): void {
    const settle = (): void => {
      this.#unanswered--;
      this.#onChange();
    };
    this.#unanswered++;
    answer.then(settle, () => {
      // The rest of the stroke would be joined to the wrong place.
      this.#stroke = null;
      settle();
    });
  }
}
