import type { Point } from "moulin/game";
import { cyclic, TILE } from "moulin/game/art";
import { type Frame, isCutting, Particles, type Shot, type SpriteSheet, toScreen } from "moulin/game/stage";
import { playSound, type Tune } from "moulin/game/ui";
import type { SpriteName } from "../art/sprites.ts";
import { type Board, pointOf } from "../rules/board.ts";
import type { ChaseState, Happening } from "../rules/state.ts";
import { levelOf } from "../rules/world.ts";
import { chaseText } from "../text/view.ts";
import { newsBetween } from "./changes.ts";
import type { Controller } from "./controller.ts";
import { centreOf } from "./framing.ts";

const TUNES: Readonly<Record<Happening["kind"], Tune>> = {
  lantern: { notes: [0, 7, 12, 16, 19], noteSeconds: 0.045, volume: 0.55 },
  bonus: { notes: [16, 21, 24], noteSeconds: 0.05, volume: 0.5 },
  ghostCaught: { notes: [-5, 7, 19], noteSeconds: 0.035, volume: 0.6 },
  mouseCaught: { notes: [24, 19, 8, 7, 3, -5], noteSeconds: 0.08, volume: 0.6 },
  extraLife: { notes: [12, 16, 19, 24, 19, 24], noteSeconds: 0.06, volume: 0.55 },
  cleared: { notes: [2, 7, 11, 14, 11, 14, 19], noteSeconds: 0.09, volume: 0.7 },
};
/** Heard five times a second, so it is faint, and wanders over a few notes. */
const NIBBLES: readonly Tune[] = [7, 9, 12, 9, 7, 4, 9].map((note) => ({
  notes: [note],
  noteSeconds: 0.012,
  volume: 0.22,
}));
const POINTS_MS = 1000;
/** Points that would overlap stand this many pixels of art above one another. */
const POINTS_LINE = 12;
const FLIGHT_MS = 450;

/** The sounds, flour, sparks and points that follow from what the server has confirmed. */
export class Effects {
  readonly particles = new Particles();
  readonly #controller: Controller;
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #overlay: HTMLElement;
  readonly #points = new Map<HTMLElement, { readonly at: Point; readonly untilMs: number }>();
  #known: ChaseState | undefined;

  constructor(controller: Controller, sheet: SpriteSheet<SpriteName>, overlay: HTMLElement) {
    this.#controller = controller;
    this.#sheet = sheet;
    this.#overlay = overlay;
  }

  update(state: ChaseState, shot: Shot, { nowMs, elapsedMs }: Frame): void {
    const { world, seat } = this.#controller;
    const before = isCutting() ? state : (this.#known ?? state);
    this.#known = state;
    const { happenings, hasNibbled } = newsBetween(before, state, seat);
    if (hasNibbled) playSound(cyclic(NIBBLES, state.foodLeft));
    for (const happening of happenings) {
      playSound(TUNES[happening.kind]);
      if (state.levelIndex === before.levelIndex) this.#show(happening, levelOf(world, state), state, nowMs);
    }
    this.particles.update(elapsedMs);
    for (const [element, { at, untilMs }] of this.#points) {
      const { x, y } = toScreen(shot, at);
      element.style.transform = `translate(${x}px, ${y}px)`;
      if (nowMs < untilMs) continue;
      element.remove();
      this.#points.delete(element);
    }
  }

  destroy(): void {
    for (const element of this.#points.keys()) element.remove();
  }

  #show({ kind, tile, points, ghost }: Happening, board: Board, state: ChaseState, nowMs: number): void {
    const at = centreOf(pointOf(board, tile));
    this.#burst(ghost === null ? "star" : "dust", at, kind === "cleared" ? 24 : 10);
    const home = state.ghosts[ghost ?? -1]?.home;
    // In a puzzle a ghost is home at once, so only this shows where it went.
    if (kind === "ghostCaught" && home !== undefined && this.#controller.world.mode === "puzzle")
      this.#fly(at, centreOf(pointOf(board, home)));
    if (points === 0 && kind !== "extraLife") return;
    const element = this.#overlay.appendChild(document.createElement("div"));
    element.className = "chase-points";
    element.appendChild(document.createElement("span")).textContent =
      kind === "extraLife" ? chaseText.extraLife : chaseText.gain(points);
    const crowd = [...this.#points.values()].filter(
      (other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) < 2 * TILE,
    );
    this.#points.set(element, {
      at: { x: at.x, y: at.y - crowd.length * POINTS_LINE },
      untilMs: nowMs + POINTS_MS,
    });
  }

  #burst(name: SpriteName, from: Point, count: number): void {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * index) / count;
      const speed = count * (2 + 2 * Math.random());
      this.particles.emit({
        from: { x: from.x - 2, y: from.y - 2 },
        velocity: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed - 10 },
        gravity: 40,
        lifeMs: 520,
        texture: (age) => this.#sheet.frame(name, age * 3),
      });
    }
  }

  #fly(from: Point, to: Point): void {
    const perSecond = 1000 / FLIGHT_MS;
    this.particles.emit({
      from: { x: from.x - 7, y: from.y - 4 },
      velocity: { x: (to.x - from.x) * perSecond, y: (to.y - from.y) * perSecond },
      gravity: 0,
      lifeMs: FLIGHT_MS,
      texture: (age) => this.#sheet.frame("puff", age * 4),
    });
  }
}
