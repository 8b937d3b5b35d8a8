import type { Point } from "moulin/game";
import { type Area, inBadge, millBadge, parseGrid, TILE } from "moulin/game/art";
import {
  aimAt,
  type Controls,
  EdgePointer,
  easeTowards,
  type Frame,
  frameShot,
  Ground,
  isInShot,
  NameTags,
  Particles,
  prefersStillness,
  type Scene,
  type Shot,
  SpriteSheet,
  shotAround,
  surrounded,
  type TagAnchor,
  toScreen,
} from "moulin/game/stage";
import { Container } from "pixi.js";
import { cornerOf, footOf, millTile } from "../art/layout.ts";
import { paintIsland } from "../art/paint.ts";
import { findLandmarks } from "../art/ramparts.ts";
import { openSea } from "../art/sea.ts";
import { mazeSprites } from "../art/sprites.ts";
import type { MazeWorld } from "../rules/world.ts";
import { Celebration } from "./celebration.ts";
import type { Controller } from "./controller.ts";
import { type Figure, tickOf } from "./figures.ts";
import { GHOST_LOOK, GhostKnight } from "./ghost-knight.ts";
import { KNIGHT_HEIGHT, Knights, knightFoot } from "./knights.ts";
import { linedUp } from "./line-up.ts";
import { Minimap } from "./minimap.ts";
import { Pickups } from "./pickups.ts";
import { Pings } from "./pings.ts";
import { Scenery } from "./scenery.ts";

/** The parts of the page that are redrawn with the canvas. */
export interface Overlays {
  readonly tags: HTMLElement;
  readonly pointers: HTMLElement;
  readonly minimap: HTMLCanvasElement;
}

/** The island, with enough sea to keep a knight at its edge clear of the HUD. */
function cameraBounds({ size }: MazeWorld): Area {
  return { ...cornerOf({ x: -5, y: -5 }), width: (size + 17) * TILE, height: (size + 17) * TILE };
}

/** The player's name comes first, then whoever is on camera, speakers, people, and computers still running. */
function tagAnchors(
  { match, seats, followed }: Controller,
  figures: readonly Figure[],
  feet: readonly Point[],
  shot: Shot,
): TagAnchor[] {
  function rank(seat: number): number {
    if (seat === match.seat) return 0;
    if (seat === followed) return 1;
    if (seats[seat]?.speaking) return 2;
    return match.setup.computers[seat] ? 4 : 3;
  }
  const anchors: TagAnchor[] = [];
  feet.forEach((foot, seat) => {
    const isCheering = figures[seat]?.action === "cheer";
    if (!isInShot(shot, foot, 0) || (isCheering && seat !== followed && match.setup.computers[seat])) return;
    const { x, y } = toScreen(shot, { x: foot.x, y: foot.y - KNIGHT_HEIGHT - 1 });
    anchors.push({ seat, x, y });
  });
  return anchors.sort((a, b) => rank(a.seat) - rank(b.seat));
}

export function createScene(
  root: Container,
  controller: Controller,
  controls: Controls,
  overlays: Overlays,
): Scene {
  const { match } = controller;
  const { world } = match;
  const seatCount = match.state.knights.length;
  const landmarks = findLandmarks(world);
  const sheet = new SpriteSheet(mazeSprites(Math.max(seatCount, GHOST_LOOK + 1)));
  const sea = openSea();
  const ground = new Ground(surrounded(paintIsland(world, landmarks), sea), sea.width);
  const confetti = new Particles();
  const layers = {
    floor: new Container(),
    dust: new Particles(),
    standing: new Container({ sortableChildren: true }),
  };
  root.addChild(ground.layer, layers.floor, layers.dust.layer, layers.standing, confetti.layer);

  const scenery = new Scenery(layers.standing, sheet, world, landmarks);
  const knights = new Knights(layers, sheet, seatCount, match.seat);
  const celebration = new Celebration(confetti, sheet, match);
  const millPointer = new EdgePointer(overlays.pointers, inBadge(parseGrid(millBadge)));
  const pings = new Pings(layers, sheet, match, overlays.pointers);
  const pickups = new Pickups(layers, sheet, match);
  const tags = new NameTags(overlays.tags, seatCount, match.seat);
  const ghost = new GhostKnight(layers.standing, sheet, overlays.tags);
  const minimap = new Minimap(overlays.minimap, match);
  const bounds = cameraBounds(world);
  const mill = footOf(millTile(world));
  let labelled: unknown;
  let centre: Point | undefined;

  function film({ position, action }: Figure, { viewport, elapsedMs }: Frame): Shot {
    const { x, y } = footOf(position);
    // A cheering knight shares the picture with the windmill.
    const aim = aimAt({ x, y: y - (action === "cheer" ? 2 * TILE : 6) }, bounds, viewport);
    centre = centre === undefined || prefersStillness() ? aim : easeTowards(centre, aim, elapsedMs);
    const shot = shotAround(centre, viewport);
    frameShot(root, shot);
    return shot;
  }

  return {
    update(frame: Frame): void {
      const { nowMs, elapsedMs, viewport } = frame;
      controls.poll();
      const figures = controller.advance(nowMs, elapsedMs);
      const { followed, seats } = controller;
      const subject = figures[followed];
      if (subject === undefined) return;
      const shot = film(subject, frame);
      ground.update(shot, nowMs);
      scenery.update(shot, nowMs);
      const places = figures.map(({ position }, seat) => knightFoot(position, seat, match.seat));
      const feet = linedUp(world, places, match.seat, tickOf(match.confirmed(nowMs)));
      knights.update(figures, feet, shot, nowMs);
      ghost.update(controller.ghostAt(nowMs), controller.ghostRun?.ghost.name ?? "", shot, frame);
      celebration.update(figures);
      layers.dust.update(elapsedMs);
      confetti.update(elapsedMs);
      millPointer.pointAt({ x: mill.x - TILE, y: mill.y - 2 * TILE }, shot);
      const sight = pickups.update(figures, followed, shot, nowMs);
      minimap.update({ figures, followed, sight, pings: pings.update(shot, nowMs) }, viewport, nowMs);
      if (labelled !== seats) tags.label(seats);
      labelled = seats;
      tags.place(tagAnchors(controller, figures, feet, shot), shot);
    },
    destroy(): void {
      for (const part of [tags, ghost, pings, millPointer, ground, sheet]) part.destroy();
    },
  };
}
