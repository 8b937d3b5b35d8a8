import type { Point } from "moulin/game";
import { type Area, TILE } from "moulin/game/art";
import {
  type Controls,
  type Frame,
  frameShot,
  Ground,
  NameTags,
  Particles,
  prefersStillness,
  type Scene,
  type Shot,
  SpriteSheet,
  shotAround,
  shotOfBoard,
  surrounded,
  type TaggedPiece,
  type Viewport,
} from "moulin/game/stage";
import type { Container } from "pixi.js";
import { BORDER, GROVE, paintGrove, paintOrchard } from "../art/orchard.ts";
import { START_LENGTH } from "../rules/start.ts";
import { type Board, pointOf } from "../rules/world.ts";
import { Apples } from "./apples.ts";
import type { Controller } from "./controller.ts";
import type { Figure } from "./figures.ts";
import { Reactions } from "./reactions.ts";
import { type Sitting, Snakes } from "./snakes.ts";
import { middleOf, snakeSprites } from "./sprites.ts";

export interface Overlays {
  /** Covers the whole stage. */
  readonly tags: HTMLElement;
  /** The room that the page's layout leaves for the board. */
  readonly slot: HTMLElement;
}

/** The orchard fills the stage, with the board in the middle of its slot. */
function film({ side }: Board, { tags, slot }: Overlays, viewport: Viewport): Shot {
  const [stage, room] = [tags.getBoundingClientRect(), slot.getBoundingClientRect()];
  const { pixelRatio } = viewport;
  const span = side * TILE + 2 * BORDER;
  const board = { x: GROVE - BORDER, y: GROVE - BORDER, width: span, height: span };
  const size = Math.max(1, Math.min(room.width, room.height) * pixelRatio);
  const { zoom } = shotOfBoard(board, { width: size, height: size, pixelRatio });
  const middle = board.x + span / 2;
  const x = middle + ((stage.left + stage.right - room.left - room.right) * pixelRatio) / 2 / zoom;
  const y = middle + ((stage.top + stage.bottom - room.top - room.bottom) * pixelRatio) / 2 / zoom;
  return shotAround({ x, y }, viewport, zoom);
}

function cellArea(cell: Point): Area {
  const { x, y } = middleOf(cell);
  return { x: x - TILE / 2, y: y - TILE / 2, width: TILE, height: TILE };
}

/** The head and, for a snake that faces down, the neck that a name above the head would hide. */
function taggedPiece({ side }: Board, { head, coils: { seat, path, length } }: Figure): TaggedPiece {
  const neck = path
    .slice(1, Math.min(length, START_LENGTH))
    .filter((cell, index) => cell === (path[0] ?? 0) - (index + 1) * side);
  return { seat, ...cellArea({ x: head.x, y: head.y - neck.length }), height: (neck.length + 1) * TILE };
}

function pinNames(tags: NameTags, board: Board, figures: readonly Figure[], shot: Shot): void {
  const bodies = figures.flatMap(({ coils: { path, length } }) => path.slice(1, Math.floor(length)));
  tags.pin(
    figures.filter(({ life }) => life === "alive").map((figure) => taggedPiece(board, figure)),
    bodies.flatMap((cell) => (cell === null ? [] : cellArea(pointOf(board, cell)))),
    // The page's logo and panel lie just outside the board.
    { x: GROVE, y: GROVE, width: board.side * TILE, height: board.side * TILE },
    shot,
  );
}

export function createScene(
  root: Container,
  controller: Controller,
  controls: Controls,
  overlays: Overlays,
): Scene {
  const { match } = controller;
  const { world } = match;
  const sheet = new SpriteSheet(snakeSprites());
  const ground = new Ground(surrounded(paintOrchard(world), paintGrove()), GROVE);
  const apples = new Apples(sheet, world);
  const snakes = new Snakes(world);
  const { texture } = snakes.layer;
  const particles = new Particles();
  const reactions = new Reactions(particles, sheet, match);
  const tags = new NameTags(overlays.tags, match.state.snakes.length, match.seat);
  root.addChild(ground.layer, apples.layer, snakes.layer, particles.layer);
  let labelled: unknown;

  function sitting({ coils, angle, face }: Figure, nowMs: number): Sitting {
    const isIdle = face === "calm" && !prefersStillness();
    // Among rivals, the snake with a light edge is the player's own, or the one that they follow.
    const outline = coils.seat === (controller.follower.seat ?? match.seat) && !world.isClassic ? "w" : "k";
    return { coils, look: { angle, outline, face: isIdle ? reactions.idleFace(coils.seat, nowMs) : face } };
  }

  return {
    update({ nowMs, elapsedMs, viewport }: Frame): void {
      controls.poll();
      const shot = film(world, overlays, viewport);
      frameShot(root, shot);
      const { figures, apples: cells } = controller.advance(nowMs, elapsedMs);
      const sittings = (...lives: Figure["life"][]): Sitting[] =>
        lives
          .flatMap((life) => figures.filter((figure) => figure.life === life))
          .map((figure) => sitting(figure, nowMs));
      ground.update(shot, nowMs);
      apples.update(cells, nowMs);
      reactions.update(figures, nowMs, elapsedMs);
      snakes.update(sittings("ghost"), sittings("alive", "dazed"));
      particles.update(elapsedMs);
      if (labelled !== controller.seats) tags.label(controller.seats);
      labelled = controller.seats;
      const showsNames = controller.hud.peek()?.showsNames;
      const named = figures.filter((_, seat) => showsNames || seat === controller.follower.seat);
      pinNames(tags, world, named, shot);
    },
    destroy(): void {
      for (const part of [tags, ground, sheet]) part.destroy();
      texture.destroy(true);
    },
  };
}
