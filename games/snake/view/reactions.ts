import type { Point } from "moulin/game";
import { choose } from "moulin/game/art";
import type { Particles, SpriteSheet } from "moulin/game/stage";
import { playSound } from "moulin/game/ui";
import type { Face } from "../art/head.ts";
import { pointOf } from "../rules/world.ts";
import type { Figure, SnakeMatch } from "./figures.ts";
import { GULPS, HISSES, LAMENT, NIBBLE, THUD } from "./sounds.ts";
import { middleOf, type SpriteName } from "./sprites.ts";

const FLICK_MS = 110;
const HISS_MS = 5 * FLICK_MS;
const BLINK_MS = 130;
const BLINK_EVERY_MS = 3100;

const nextHissMs = (nowMs: number): number => nowMs + 3000 + Math.random() * 7000;
const lastMeal = ({ meals }: Figure): Figure["meals"][number] | undefined =>
  meals.findLast((meal) => meal.isSwallowed && meal.isConfirmed);

/** The sounds, crumbs and stars that answer what the server has confirmed, and the snakes' idle habits. */
export class Reactions {
  readonly #particles: Particles;
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #match: SnakeMatch;
  /** By seat, when its latest hiss began, or its next begins. */
  readonly #hissesMs: number[] = [];
  #before: readonly Figure[] = [];

  constructor(particles: Particles, sheet: SpriteSheet<SpriteName>, match: SnakeMatch) {
    this.#particles = particles;
    this.#sheet = sheet;
    this.#match = match;
  }

  update(figures: readonly Figure[], nowMs: number, elapsedMs: number): void {
    for (const [seat, figure] of figures.entries()) {
      const before = this.#before[seat];
      if (before?.round === figure.round) this.#react(seat, before, figure);
      const hissMs = this.#hissesMs[seat] ?? Number.NEGATIVE_INFINITY;
      if (nowMs > hissMs + HISS_MS) this.#hissesMs[seat] = nextHissMs(nowMs);
      const isStarting = nowMs >= hissMs && nowMs - elapsedMs < hissMs;
      // Eight snakes would never stop hissing, so only one is heard.
      const isHeard = seat === (this.#match.seat ?? 0);
      if (isStarting && isHeard && figure.life === "alive" && figure.trail.at !== before?.trail.at)
        playSound(choose(HISSES, Math.random()));
    }
    this.#before = figures;
  }

  /** The face of a snake that has nothing better to do. */
  idleFace(seat: number, nowMs: number): Face {
    const hissedMs = nowMs - (this.#hissesMs[seat] ?? 0);
    if (hissedMs >= 0 && hissedMs < HISS_MS)
      return Math.floor(hissedMs / FLICK_MS) % 2 === 0 ? "hissing" : "calm";
    return (nowMs + seat * 700) % BLINK_EVERY_MS < BLINK_MS ? "blinking" : "calm";
  }

  #react(seat: number, before: Figure, figure: Figure): void {
    const { world } = this.#match;
    const isOwn = seat === this.#match.seat;
    const meal = lastMeal(figure);
    if (meal !== undefined && meal.step > (lastMeal(before)?.step ?? 0)) {
      playSound(isOwn ? choose(GULPS, Math.random()) : NIBBLE);
      this.#burst("crumb", pointOf(world, meal.cell), 9, 50);
    }
    if (before.life === "alive" && figure.life !== "alive") {
      playSound(THUD);
      if (isOwn) playSound(LAMENT);
      this.#burst("star", figure.head, 8, 60);
    }
    if (before.life === "ghost" && figure.life === "gone") {
      const { path, length } = figure.coils;
      for (const cell of path.slice(1, length + 1)) this.#burst(`scale:${seat}`, pointOf(world, cell), 3, 25);
    }
  }

  #burst(name: SpriteName, cell: Point, count: number, speed: number): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      this.#particles.emit({
        from: middleOf(cell),
        velocity: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed - 25 },
        gravity: 140,
        lifeMs: 350 + Math.random() * 250,
        texture: (age) => this.#sheet.frame(name, index + age * 4),
      });
    }
  }
}
