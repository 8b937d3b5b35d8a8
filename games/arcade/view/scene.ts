import type { Point } from "moulin/game";
import { dust, parseGrid, sparks } from "moulin/game/art";
import { ambientMs, type Frame, Particles, type Scene, SpriteSheet } from "moulin/game/stage";
import { playSound } from "moulin/game/ui";
import { type Container, Sprite } from "pixi.js";
import type { ArcadeMap } from "../rules/map.ts";
import type { Happening } from "../rules/state.ts";
import { ActorLayer, textureOfCanvas } from "./actor-layer.ts";
import type { Sight } from "./interpolation.ts";
import { soundsOf } from "./sounds.ts";
import { paintField } from "./tint.ts";

/** The scenery has this many pixels along the screen's longer side, whatever the map's size. */
const SCENERY_SPAN = 260;
const BURST_PIECES = 6;

export interface Showing {
  readonly map: ArcadeMap;
  readonly sight: Sight | null;
}

/** What must be painted again for another map. */
interface Scenery {
  readonly map: ArcadeMap;
  /** One of its pixels, in the map's. */
  readonly dot: number;
  readonly actorLayer: ActorLayer;
  destroy(): void;
}

function dress(root: Container, map: ArcadeMap): Scenery {
  const { width, height, color } = map.screen;
  const dot = Math.max(width, height) / SCENERY_SPAN;
  const texture = textureOfCanvas(paintField(Math.ceil(width / dot), Math.ceil(height / dot), color));
  const field = new Sprite({ texture, anchor: 0.5, scale: dot });
  const actorLayer = new ActorLayer();
  root.addChildAt(field, 0);
  root.addChildAt(actorLayer.layer, 1);
  const destroy = (): void => {
    for (const part of [field, actorLayer]) part.destroy();
    texture.destroy(true);
  };
  return { map, dot, actorLayer, destroy };
}

export function createScene(root: Container, show: (nowMs: number) => Showing): Scene {
  const sheet = new SpriteSheet({ dust: dust.map(parseGrid), star: sparks.map(parseGrid) });
  const particles = new Particles();
  root.addChild(particles.layer);
  let set: Scenery | undefined;
  let told: { channel: number | undefined; frame: number } | undefined;

  function burst({ x, y }: Point, dot: number): void {
    for (let piece = 0; piece < BURST_PIECES; piece++) {
      const angle = ((piece + Math.random()) * 2 * Math.PI) / BURST_PIECES;
      particles.emit({
        from: { x: x / dot - 2, y: -y / dot - 2 },
        velocity: { x: 48 * Math.cos(angle), y: 48 * Math.sin(angle) - 12 },
        gravity: 90,
        lifeMs: 340,
        texture: (age) => sheet.frame(piece % 2 === 0 ? "dust" : "star", age * dust.length),
      });
    }
  }

  /** A run that is first seen has no news: what it remembers happened before anyone looked. */
  function newsOf({ from, known = from, channel }: Sight): Happening[] {
    const since = told !== undefined && told.channel === channel ? told.frame : known.frame;
    told = { channel, frame: known.frame };
    return known.happenings.filter(({ frame }) => frame > since);
  }

  return {
    update({ nowMs, elapsedMs, viewport }: Frame): void {
      const { map, sight } = show(nowMs);
      if (set?.map !== map) {
        set?.destroy();
        set = dress(root, map);
      }
      root.scale.set(viewport.width / map.screen.width, viewport.height / map.screen.height);
      root.position.set(viewport.width / 2, viewport.height / 2);
      particles.layer.scale = set.dot;
      particles.update(elapsedMs);
      set.actorLayer.layer.visible = sight !== null;
      if (sight === null) return;
      set.actorLayer.draw(map, sight, ambientMs(nowMs), set.dot);
      const news = newsOf(sight);
      for (const sound of soundsOf(news)) playSound(sound);
      for (const each of news) {
        if (each.kind === "removed") burst(each.actor, set.dot);
      }
    },
    destroy(): void {
      set?.destroy();
      sheet.destroy();
    },
  };
}
