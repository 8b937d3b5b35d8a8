import type { Point } from "moulin/game";
import { ambientMs, isInShot, type Shot, type SpriteSheet } from "moulin/game/stage";
import { playSound, type Sound } from "moulin/game/ui";
import { type Container, Sprite, type Texture } from "pixi.js";
import { runsAcross } from "../art/joins.ts";
import { footOf } from "../art/layout.ts";
import { BARRIER_FRAMES } from "../art/pickup-art.ts";
import type { SpriteName } from "../art/sprites.ts";
import { effectsOn } from "../rules/effects.ts";
import type { MazeState } from "../rules/rules.ts";
import type { Figure, MazeMatch } from "./figures.ts";
import type { KnightLayers } from "./knights.ts";
import { type Barrier, type PickupSight, pickupSight } from "./pickup-state.ts";

const SOUNDS = {
  boots: { notes: [7, 12, 16, 19, 24], noteSeconds: 0.035, volume: 0.6 },
  lantern: { notes: [19, 26, 31], noteSeconds: 0.11, volume: 0.5 },
  carry: { notes: [-5, 2], noteSeconds: 0.05, volume: 0.8 },
  rattle: { notes: [1, 0, 1, 0, -1, -2], noteSeconds: 0.04, volume: 0.5 },
  slam: { notes: [-12, -19], noteSeconds: 0.06, volume: 1 },
} satisfies Record<string, Sound>;
const TRAIL_MS = 70;
const MARGIN = 24;
const NOTHING: PickupSight = { lying: [], way: [], barriers: [] };

/** Hands out a layer's sprites anew on each frame, and hides those that are left over. */
class SpritePool {
  readonly #layer: Container;
  readonly #anchor: Point;
  readonly #sprites: Sprite[] = [];
  #used = 0;

  constructor(layer: Container, anchor: Point) {
    this.#layer = layer;
    this.#anchor = anchor;
  }

  /** Ends a frame. */
  hideRest(): void {
    for (const sprite of this.#sprites.slice(this.#used)) sprite.visible = false;
    this.#used = 0;
  }

  show(texture: Texture, { x, y }: Point, depth = 0): void {
    const sprite = this.#sprites[this.#used] ?? this.#layer.addChild(new Sprite());
    this.#sprites[this.#used++] = sprite;
    sprite.texture = texture;
    sprite.visible = true;
    sprite.zIndex = depth;
    sprite.position.set(
      x - Math.round(texture.width * this.#anchor.x),
      y - Math.round(texture.height * this.#anchor.y),
    );
  }
}

/** The pickups that the knight on camera has yet to take, the lit way, and every portcullis, with their sounds. */
export class Pickups {
  readonly #match: MazeMatch;
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #layers: KnightLayers;
  readonly #flat: SpritePool;
  readonly #upright: SpritePool;
  /** The cues of the last frame. Each sounds when it first appears. */
  #cues = new Set<string>();
  #trailMs = 0;

  constructor(layers: KnightLayers, sheet: SpriteSheet<SpriteName>, match: MazeMatch) {
    this.#match = match;
    this.#sheet = sheet;
    this.#layers = layers;
    this.#flat = new SpritePool(layers.floor, { x: 0.5, y: 0.5 });
    this.#upright = new SpritePool(layers.standing, { x: 0.5, y: 1 });
  }

  update(figures: readonly Figure[], followed: number, shot: Shot, nowMs: number): PickupSight {
    const match = this.#match;
    if (match.world.pickups.length === 0) return NOTHING;
    const sheet = this.#sheet;
    // On the same clock as the knight, so that a portcullis is seen to be shut exactly when it stops the player.
    const moment = match.momentFor(followed, nowMs);
    const sight = pickupSight(match.world, moment.from, followed);
    const isSeen = (tile: Point): boolean => isInShot(shot, footOf(tile), MARGIN);
    const beat = ambientMs(nowMs) / 300;
    for (const mark of sight.way.slice(1))
      this.#flat.show(sheet.frame("wayMark", mark.heading - 1), footOf(mark));
    for (const pickup of sight.lying.filter(isSeen)) {
      const { x, y } = footOf(pickup);
      const bob = Math.round(Math.sin(beat + pickup.x + pickup.y));
      this.#flat.show(sheet.frame("glow", beat), { x, y });
      this.#upright.show(sheet.frame(pickup.kind, beat), { x, y: y - 1 + bob }, y - 1);
    }
    const barriers = sight.barriers.filter(isSeen);
    for (const barrier of barriers) this.#drawBarrier(barrier, beat);
    this.#flat.hideRest();
    this.#upright.hideRest();
    this.#trailBoots(moment.from, figures, nowMs);
    this.#sound(moment.from, followed, barriers);
    return sight;
  }

  #drawBarrier(barrier: Barrier, beat: number): void {
    const { x, y } = footOf(barrier);
    const view = runsAcross(barrier) ? "side" : "front";
    const texture = this.#sheet.frame(`${view}Barrier:${barrier.seat}`, barrier.shut * (BARRIER_FRAMES - 1));
    if (barrier.isComing) this.#flat.show(this.#sheet.frame("warning", 2 * beat), { x, y });
    this.#upright.show(texture, { x, y: y + (view === "side" ? 7 : 3) }, y + 2);
  }

  #trailBoots({ effects = [], tick }: MazeState, figures: readonly Figure[], nowMs: number): void {
    if (effects.length === 0 || nowMs - this.#trailMs < TRAIL_MS) return;
    this.#trailMs = nowMs;
    for (const [seat, { action, position }] of figures.entries()) {
      const isBooted = effectsOn(this.#match.world, effects, seat, tick).some(({ kind }) => kind === "boots");
      if (!isBooted || action !== "walk") continue;
      const { x, y } = footOf(position);
      this.#layers.dust.emit({
        from: { x: x - 5 + Math.random() * 6, y: y - 4 - Math.random() * 6 },
        velocity: { x: 0, y: -6 },
        gravity: 0,
        lifeMs: 420,
        texture: (age) => this.#sheet.frame("sparkle", age * 3),
      });
    }
  }

  #sound({ effects = [], tick, knights }: MazeState, seat: number, barriers: readonly Barrier[]): void {
    const cues = new Map<string, Sound>();
    // Named by place and not by tick, which a correction may shift.
    const note = (name: keyof typeof SOUNDS, { x, y }: Point = { x: 0, y: 0 }): unknown =>
      cues.set(`${name} ${x} ${y}`, SOUNDS[name]);
    for (const effect of effectsOn(this.#match.world, effects, seat, tick))
      if (effect.kind !== "portcullis") note(effect.kind, effect);
    for (const barrier of barriers) note(barrier.isComing ? "rattle" : "slam", barrier);
    if (knights[seat]?.kit?.hasPortcullis) note("carry");
    for (const [cue, sound] of cues) if (!this.#cues.has(cue)) playSound(sound);
    this.#cues = new Set(cues.keys());
  }
}
