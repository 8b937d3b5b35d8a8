import { Container, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../shared/games/grid.ts";
import { effort } from "../thermal.ts";
import { isCutting } from "../time-scale.ts";
import { prefersStillness } from "./motion.ts";

const MOST_PARTICLES = 240;

export interface Particle {
  readonly from: Point;
  /** In pixels of art a second. */
  readonly velocity: Point;
  readonly gravity: number;
  readonly lifeMs: number;
  /** `age` runs from 0 to 1. */
  readonly texture: (age: number) => Texture;
}

export class Particles {
  readonly layer = new Container();
  readonly #spare: Sprite[] = [];
  readonly #live = new Set<{ particle: Particle; sprite: Sprite; ageMs: number }>();
  /** A particle is shown each time that the shares add up to one, which thins a burst evenly. */
  #owed = 0;

  emit(particle: Particle): void {
    if (prefersStillness() || isCutting() || this.#live.size >= MOST_PARTICLES) return;
    this.#owed += effort.peek().particleShare;
    if (this.#owed < 1) return;
    this.#owed--;
    const sprite = this.#spare.pop() ?? this.layer.addChild(new Sprite());
    this.#live.add({ particle, sprite, ageMs: 0 });
  }

  update(elapsedMs: number): void {
    for (const entry of this.#live) {
      const { sprite, particle } = entry;
      const { from, velocity, gravity, lifeMs, texture } = particle;
      entry.ageMs += elapsedMs;
      sprite.visible = entry.ageMs < lifeMs;
      if (!sprite.visible) {
        this.#live.delete(entry);
        this.#spare.push(sprite);
        continue;
      }
      const seconds = entry.ageMs / 1000;
      sprite.texture = texture(entry.ageMs / lifeMs);
      sprite.x = Math.round(from.x + velocity.x * seconds);
      sprite.y = Math.round(from.y + (velocity.y + (gravity * seconds) / 2) * seconds);
    }
  }
}
