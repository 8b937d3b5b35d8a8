import type { Point } from "moulin/game";
import { cyclic, type Pose } from "moulin/game/art";
import { ambientMs, isInShot, type Particles, type Shot, type SpriteSheet, snapped } from "moulin/game/stage";
import { playSound } from "moulin/game/ui";
import { type Container, Sprite } from "pixi.js";
import { footOf } from "../art/layout.ts";
import type { SpriteName } from "../art/sprites.ts";
import type { Figure } from "./figures.ts";

export const FACINGS = ["down", "up", "right", "down", "left"] as const;
export const FRAME_MS = { idle: 520, walk: 85, cheer: 260 } as const;
const WIDER_THAN_ANY_ISLAND = 2 ** 20;
const STRIDE_MS = 170;
const HOP_HEIGHT = 5;
const SIDESTEPS = [
  { x: -4, y: -1 },
  { x: 4, y: -1 },
  { x: 0, y: -2 },
];
export const KNIGHT_HEIGHT = 22;

export interface KnightLayers {
  readonly floor: Container;
  /** Sorted by depth. */
  readonly standing: Container;
  readonly dust: Particles;
}

/** Other knights keep a little to one side, so that a crowd on one tile looks like a crowd. */
export function knightFoot(position: Point, seat: number, ownSeat: number | null): Point {
  const foot = footOf(position);
  const aside = cyclic(SIDESTEPS, seat);
  return seat === ownSeat ? foot : { x: foot.x + aside.x, y: foot.y + aside.y };
}

export class Knights {
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #dust: Particles;
  readonly #ownSeat: number | null;
  readonly #halo: Sprite;
  readonly #actors: { readonly body: Sprite; readonly shadow: Sprite; strideMs: number }[];

  constructor(
    layers: KnightLayers,
    sheet: SpriteSheet<SpriteName>,
    seatCount: number,
    ownSeat: number | null,
  ) {
    this.#sheet = sheet;
    this.#dust = layers.dust;
    this.#ownSeat = ownSeat;
    this.#actors = Array.from({ length: seatCount }, () => ({
      body: layers.standing.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } })),
      shadow: layers.floor.addChild(new Sprite({ texture: sheet.frame("shadow"), anchor: 0.5 })),
      strideMs: 0,
    }));
    this.#halo = layers.floor.addChild(new Sprite({ anchor: 0.5, visible: false }));
  }

  update(figures: readonly Figure[], feet: readonly Point[], shot: Shot, nowMs: number): void {
    // Knights on the very same spot would only merge their outlines into a blot.
    const taken = new Set<number>();
    figures.forEach(({ facing, action }, seat) => {
      const actor = this.#actors[seat];
      const exactFoot = feet[seat];
      if (actor === undefined || exactFoot === undefined) return;
      const { body, shadow } = actor;
      const isOwn = seat === this.#ownSeat;
      const foot = snapped(exactFoot, shot.zoom);
      const spot = foot.y * WIDER_THAN_ANY_ISLAND + foot.x;
      body.visible = isInShot(shot, foot, KNIGHT_HEIGHT) && (isOwn || !taken.has(spot));
      if (body.visible) taken.add(spot);
      shadow.visible = body.visible;
      if (isOwn) this.#drawHalo(foot, nowMs);
      if (!body.visible) return;

      const frame = ((action === "walk" ? nowMs : ambientMs(nowMs)) + seat * 137) / FRAME_MS[action];
      const pose: Pose = action === "cheer" ? action : `${action}-${FACINGS[facing]}`;
      const hop = action === "cheer" ? Math.max(0, Math.sin(frame * Math.PI)) * HOP_HEIGHT : 0;
      body.texture = this.#sheet.frame(`${pose}:${seat}`, frame);
      body.position.set(foot.x, foot.y + 1 - Math.round(hop));
      body.zIndex = Math.round(foot.y);
      shadow.position = foot;

      if (action !== "walk" || nowMs - actor.strideMs < STRIDE_MS) return;
      actor.strideMs = nowMs;
      this.#kickDust(foot);
      if (isOwn) playSound("step");
    });
  }

  #drawHalo(foot: Point, nowMs: number): void {
    this.#halo.visible = true;
    this.#halo.texture = this.#sheet.frame("halo", ambientMs(nowMs) / 500);
    this.#halo.position = foot;
  }

  #kickDust({ x, y }: Point): void {
    this.#dust.emit({
      from: { x: x - 4 + Math.random() * 4, y: y - 3 },
      velocity: { x: Math.random() * 10 - 5, y: -8 },
      gravity: 0,
      lifeMs: 380,
      texture: (age) => this.#sheet.frame("dust", age * 3),
    });
  }
}
