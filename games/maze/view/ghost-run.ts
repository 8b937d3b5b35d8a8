import { hasBit, type Point, Rerun } from "moulin/game";
import type { Ghost } from "moulin/game/ui";
import { type Knight, knightPosition } from "../rules/knight.ts";
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from "../rules/rules.ts";
import { cellIndex, isCell } from "../rules/terrain.ts";
import { between, type Figure, isMoving, type MazeMatch } from "./figures.ts";

/** The day's best run, played beside the match by the same rules, and only as far as it is asked for. */
export class GhostRun {
  readonly ghost: Ghost;
  readonly #match: MazeMatch;
  readonly #steps: Iterator<MazeMatch["state"]>;
  /** By tick. */
  readonly #knights: Knight[];

  constructor(match: MazeMatch, ghost: Ghost) {
    this.ghost = ghost;
    this.#match = match;
    const lastStep = COUNTDOWN_TICKS + Math.round((ghost.timeMs * TICKS_PER_SECOND) / 1000);
    const rerun = new Rerun(match.rules, { setup: match.setup, entries: ghost.entries, lastStep });
    this.#knights = [...rerun.state.knights];
    this.#steps = rerun.steps();
  }

  /** Null once it has left by the gate, and where it is hidden. */
  figureAt(tick: number, runner: Knight | undefined): Figure | null {
    const [from, to] = [this.#knightAt(Math.floor(tick)), this.#knightAt(Math.floor(tick) + 1)];
    if (from === undefined || to === undefined) return null;
    const position = between(knightPosition(from), knightPosition(to), tick % 1);
    if (!this.#match.setup.daily?.isPractice && !this.#hasCovered(runner, position)) return null;
    return { position, facing: to.facing, action: isMoving(from, to) ? "walk" : "idle" };
  }

  /** In a run that counts, the ghost must not lead the way. */
  #hasCovered(runner: Knight | undefined, { x, y }: Point): boolean {
    const { world } = this.#match;
    const cell = { x: 2 * Math.round(x / 2), y: 2 * Math.round(y / 2) };
    return runner !== undefined && isCell(world, cell) && hasBit(runner.explored, cellIndex(world, cell));
  }

  #knightAt(tick: number): Knight | undefined {
    while (this.#knights.length <= tick) {
      const next = this.#steps.next();
      if (next.done) break;
      this.#knights.push(...next.value.knights);
    }
    return this.#knights[tick];
  }
}
