import type { Area } from "moulin/game/art";
import {
  type Controls,
  type Frame,
  frameShot,
  NameTags,
  prefersStillness,
  type Scene,
  SpritePool,
  SpriteSheet,
} from "moulin/game/stage";
import type { SeatLabel } from "moulin/game/ui";
import type { Container } from "pixi.js";
import { chaseSprites } from "../art/sprites.ts";
import { levelOf } from "../rules/world.ts";
import { Compass } from "./compass.ts";
import type { Controller } from "./controller.ts";
import { Effects } from "./effects.ts";
import type { Figure, Sight } from "./figures.ts";
import { Floor } from "./floor.ts";
import { centreOf, Framing } from "./framing.ts";
import { drawFigures, drawFood } from "./pieces.ts";

/** The page around the canvas. */
export interface Surroundings {
  readonly overlay: HTMLElement;
  readonly pointers: HTMLElement;
  seats(): readonly SeatLabel[];
  onSight(sight: Sight): void;
}

/** With its hat, in pixels of art. */
function areaOf({ position }: Figure): Area {
  const { x, y } = centreOf(position);
  return { x: x - 7, y: y - 11, width: 14, height: 18 };
}

/** Names would hide the corridors, so they show only while a piece waits to start. */
function taggedFigures({ shown, figures }: Sight, ownSeat: number | null): Figure[] {
  const isStarting = shown.phase === "ready" || shown.tick === 0;
  return figures.filter(
    ({ seat, mood }) => seat !== null && (isStarting || (seat === ownSeat && mood === "asleep")),
  );
}

export function createScene(
  root: Container,
  controller: Controller,
  controls: Controls,
  page: Surroundings,
): Scene {
  const { world, seat } = controller;
  const seatCount = page.seats().length;
  const sheet = new SpriteSheet(chaseSprites(seatCount));
  const spritePool = new SpritePool(sheet);
  const effects = new Effects(controller, sheet, page.overlay);
  const tags = new NameTags(page.overlay, seatCount, seat);
  const compass = new Compass(page.pointers, seatCount);
  const framing = new Framing();
  root.addChild(spritePool.layer, effects.particles.layer);
  let floor: Floor | undefined;
  let labelled: unknown;

  return {
    update(frame: Frame): void {
      const { nowMs, elapsedMs, viewport } = frame;
      controls.poll();
      const sight = controller.advance(nowMs, elapsedMs);
      const { shown, confirmed, figures } = sight;
      page.onSight(sight);
      const level = levelOf(world, shown);
      if (floor?.level !== level) {
        floor?.destroy();
        floor = new Floor(root, level);
      }
      const marked = controller.follower?.seat ?? seat;
      const subject = figures.find((figure) => figure.seat === (marked ?? 0)) ?? figures[0];
      if (subject === undefined) return;
      const shot = framing.film(level, subject.position, viewport, prefersStillness() ? null : elapsedMs);
      frameShot(root, shot);
      floor.update(shown.food, shot, nowMs);
      const tagged = taggedFigures(sight, seat);
      const isTagged = tagged.some((figure) => figure.seat === marked);
      spritePool.paint(shot, () => {
        drawFood(spritePool, level, shown, shot, nowMs);
        drawFigures(spritePool, level, sight, seatCount > 1 ? marked : null, !isTagged, nowMs);
      });
      effects.update(confirmed, shot, frame);
      compass.update(level, sight, subject, shot, nowMs);
      if (labelled !== page.seats()) tags.label(page.seats());
      labelled = page.seats();
      tags.pin(
        tagged.map((figure) => ({ seat: figure.seat ?? 0, ...areaOf(figure) })),
        figures.filter((figure) => !tagged.includes(figure)).map(areaOf),
        shot,
        shot,
      );
    },
    destroy(): void {
      for (const part of [tags, compass, effects, floor, sheet]) part?.destroy();
    },
  };
}
