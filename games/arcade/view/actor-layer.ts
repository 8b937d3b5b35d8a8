import type { Point } from "moulin/game";
import { cyclic, marker, outlined, parseGrid } from "moulin/game/art";
import { textureOf } from "moulin/game/stage";
import { CanvasSource, Container, Rectangle, Sprite, Texture } from "pixi.js";
import { ACTOR_SIDE, type Costume, costumeOf } from "../art/costumes.ts";
import type { ActorType, ArcadeMap } from "../rules/map.ts";
import { piecesOf } from "../rules/plan.ts";
import type { Actor } from "../rules/state.ts";
import { eachActor, type Sight } from "./interpolation.ts";
import { showTinted } from "./tint.ts";

const FRAME_MS = 150;
const ROLL_PER_PIXEL = 2;
/** Beyond this many actors, shadows would cost more than they give. */
const MOST_SHADOWS = 300;

export function textureOfCanvas(resource: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource, scaleMode: "nearest" }) });
}

/** Sprites that are handed out afresh on every frame. */
class Pool {
  readonly layer = new Container();
  readonly #sprites: Sprite[] = [];
  #used = 0;

  take(texture: Texture, x: number, y: number): Sprite {
    const sprite = this.#sprites[this.#used] ?? this.layer.addChild(new Sprite({ anchor: 0.5 }));
    this.#sprites[this.#used++] = sprite;
    sprite.texture = texture;
    sprite.position.set(x, y);
    return sprite;
  }

  hideRest(): void {
    this.#sprites.forEach((sprite, index) => {
      sprite.visible = index < this.#used;
    });
    this.#used = 0;
  }
}

/** Draws a run's actors, in the map's pixels with y downwards. */
export class ActorLayer {
  readonly #shadows = new Pool();
  readonly #bodies = new Pool();
  readonly #markers = new Pool();
  readonly layer = new Container({
    children: [this.#shadows.layer, this.#bodies.layer, this.#markers.layer],
  });
  readonly #marker = textureOf(outlined(parseGrid(marker)));
  readonly #tinted = new Map<string, Texture[]>();
  /** By type: whether keys last moved it to the left. */
  readonly #wentLeft: boolean[] = [];

  constructor() {
    this.#shadows.layer.tint = 0;
    this.#shadows.layer.alpha = 0.22;
  }

  /** `dot` is the size of a pixel of the scenery. */
  draw(map: ArcadeMap, sight: Sight, clockMs: number, dot: number): void {
    const hasShadows = sight.from.actors.reduce((count, { length }) => count + length, 0) <= MOST_SHADOWS;
    const isSafe = sight.from.ending === null && sight.from.frame < sight.from.safeUntil;
    /** The top of each actor that is pointed out, by type. */
    const crowns: Point[][] = [];
    for (const [type, spec] of map.actors.entries()) {
      const costume = costumeOf(spec.components.sprite);
      const { width = 1, height = 1 } = costume.frames[0] ?? {};
      const scale = (ACTOR_SIDE * spec.components.size) / Math.max(width, height);
      const isSteered = spec.behaviors.inputs.length > 0;
      const alpha = isSteered && isSafe ? 0.6 + 0.25 * Math.sin(clockMs / 60) : 1;
      const outfits: Texture[][] = [];
      if (sight.pointAt?.includes(type)) crowns[type] = [];
      eachActor(sight, type, (actor, { x, y, heading }, next) => {
        const outfit = outfits[actor.color] ?? this.#outfit(spec, costume, actor);
        outfits[actor.color] = outfit;
        const isMoving = next.x !== actor.x || next.y !== actor.y;
        if (isSteered && next.x !== actor.x) this.#wentLeft[type] = next.x < actor.x;
        const texture = cyclic(outfit, isMoving || costume.isRestless ? clockMs / FRAME_MS + actor.id : 0);
        const facesLeft = this.#wentLeft[type] ?? heading > 180;
        const scaleX = costume.stance === "flips" && facesLeft ? -scale : scale;
        const roll = costume.stance === "rolls" ? ((x - y) * ROLL_PER_PIXEL) / spec.components.size : 0;
        const angle = costume.stance === "turns" ? heading : roll;
        const body = this.#bodies.take(texture, x, -y);
        body.scale.set(scaleX, scale);
        body.angle = angle;
        body.alpha = alpha;
        if (hasShadows) {
          const shadow = this.#shadows.take(texture, x + dot, 2 * dot - y);
          shadow.scale.set(scaleX, scale);
          shadow.angle = angle;
        }
        crowns[type]?.push({ x, y: y + (height * scale) / 2 });
      });
    }
    for (const piece of sight.pointAt?.length ? piecesOf(map) : [])
      this.#pointAt(
        piece.flatMap((type) => crowns[type] ?? []),
        clockMs,
        dot,
      );
    for (const pool of [this.#shadows, this.#bodies, this.#markers]) pool.hideRest();
  }

  /** A piece of many parts gets one marker. */
  #pointAt(crowns: readonly Point[], clockMs: number, dot: number): void {
    if (crowns.length === 0) return;
    const middle = crowns.reduce((sum, { x }) => sum + x, 0) / crowns.length;
    const top = Math.max(...crowns.map(({ y }) => y)) + dot * (8 + 2 * Math.sin(clockMs / 130));
    this.#markers.take(this.#marker, middle, -top).scale.set(1.5 * dot);
  }

  #outfit({ components, spawn }: ActorType, costume: Costume, actor: Actor): Texture[] {
    const colour = cyclic(spawn.colors, actor.color);
    const name = `${components.sprite}${colour}`;
    const known = this.#tinted.get(name);
    if (known !== undefined) return known;
    const canvas = document.createElement("canvas");
    showTinted(canvas, costume, colour);
    const { source } = textureOfCanvas(canvas);
    const frames = costume.frames.map(
      ({ width, height }, index) =>
        new Texture({ source, frame: new Rectangle(index * width, 0, width, height) }),
    );
    this.#tinted.set(name, frames);
    return frames;
  }

  destroy(): void {
    this.layer.destroy({ children: true });
    this.#marker.destroy(true);
    for (const [first] of this.#tinted.values()) first?.destroy(true);
  }
}
