import type { Point } from "moulin/game";
import type { Particles, SpriteSheet } from "moulin/game/stage";
import { playSound } from "moulin/game/ui";
import { footOf } from "../art/layout.ts";
import { CONFETTI_COLOURS, type SpriteName } from "../art/sprites.ts";
import { arrivalOrder, type Figure, type MazeMatch } from "./figures.ts";

const PIECES = 36;

/** The fanfare and confetti of arrivals, from confirmed state only, and never for those already in. */
export class Celebration {
  readonly #match: MazeMatch;
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #particles: Particles;
  readonly #announced: Set<number>;
  readonly #cheering: Set<number>;

  constructor(particles: Particles, sheet: SpriteSheet<SpriteName>, match: MazeMatch) {
    this.#match = match;
    this.#sheet = sheet;
    this.#particles = particles;
    this.#announced = new Set(arrivalOrder(match.state));
    this.#cheering = new Set(this.#announced);
  }

  update(figures: readonly Figure[]): void {
    const arrived = arrivalOrder(this.#match.state);
    // A replay that is wound back has them arrive again.
    for (const seen of [this.#announced, this.#cheering])
      for (const seat of seen) if (!arrived.includes(seat)) seen.delete(seat);
    for (const seat of arrived) {
      const figure = figures[seat];
      if (figure === undefined) continue;
      if (!this.#announced.has(seat)) {
        this.#announced.add(seat);
        playSound(seat === this.#match.seat ? "win" : "arrive");
        this.#burst(footOf(figure.position));
      }
      if (figure.action === "cheer" && !this.#cheering.has(seat)) {
        this.#cheering.add(seat);
        this.#burst(footOf(figure.position));
      }
    }
  }

  #burst({ x, y }: Point): void {
    for (let piece = 0; piece < PIECES; piece++) {
      this.#particles.emit({
        from: { x, y: y - 14 },
        velocity: { x: (Math.random() - 0.5) * 80, y: -40 - Math.random() * 70 },
        gravity: 140,
        lifeMs: 900 + Math.random() * 600,
        texture: (age) => this.#sheet.frame(`confetti:${piece % CONFETTI_COLOURS}`, piece + age * 12),
      });
    }
  }
}
