import { type Container, Sprite } from "pixi.js";
import type { Point } from "../../../shared/games/grid.ts";
import { allCells, Terrain } from "../../../shared/games/maze/terrain.ts";
import type { MazeWorld } from "../../../shared/games/maze/world.ts";
import { hash } from "../../art/noise.ts";
import { HUB_HEIGHT } from "../../art/windmill.ts";
import { isInShot, type Shot, snapped } from "../../stage/camera.ts";
import { ambientMs } from "../../stage/motion.ts";
import type { SpriteSheet } from "../../stage/textures.ts";
import { runsAcross, tilesOf } from "./island/joins.ts";
import { footOf, millTile, onHeadland } from "./island/layout.ts";
import type { Landmark } from "./island/ramparts.ts";
import type { SpriteName } from "./sprites.ts";

/** Nothing is taller or wider than this, so whatever stands further out of shot is skipped. */
const CULL_MARGIN = 96;
const IN_THE_AIR = 10_000;

interface Fixture {
  readonly name: SpriteName;
  /** The middle of the sprite's lower edge. */
  readonly foot: Point;
  /** Added to its place in the drawing order, which is by `foot.y`. */
  readonly depth?: number;
  readonly frameMs?: number;
  /** How far it strays from `foot`, and how long a round takes. */
  readonly roam?: Point & { readonly periodMs: number };
}

function shifted(tile: Point, dx: number, dy: number): Point {
  const { x, y } = footOf(tile);
  return { x: x + dx, y: y + dy };
}

function buildings(world: MazeWorld, landmarks: readonly Landmark[], sailHeight: number): Fixture[] {
  const mill = millTile(world);
  return [
    ...landmarks.map(
      ({ kind, tile }): Fixture => ({ name: kind, foot: shifted(tile, 0, kind === "tower" ? 7 : 5) }),
    ),
    ...landmarks
      .filter(({ kind }) => kind === "tower")
      .map(
        ({ tile }): Fixture => ({ name: "pennant", foot: shifted(tile, 3, -17), depth: 23, frameMs: 170 }),
      ),
    ...tilesOf(world, [Terrain.gate]).flatMap((tile): Fixture[] =>
      runsAcross(tile)
        ? [-9, 14].map((dy) => ({ name: "eastGate", foot: shifted(tile, 0, dy) }))
        : [{ name: "southGate", foot: shifted(tile, 0, 6) }],
    ),
    { name: "mill", foot: footOf(mill) },
    { name: "sails", foot: shifted(mill, 0, sailHeight / 2 - HUB_HEIGHT), depth: HUB_HEIGHT, frameMs: 90 },
  ];
}

function wildlife(world: MazeWorld): Fixture[] {
  const far = world.size + 3.2;
  const moorings = [
    { x: 6, y: -3.4 },
    { x: -4.2, y: 7 },
    { x: far, y: world.size / 3 },
    { x: world.size / 2, y: far },
  ];
  const swell = { x: 0, y: 2, periodMs: 5000 };
  const flutter = { x: 20, y: 12, periodMs: 9000 };
  const soar = { x: 80, y: 30, periodMs: 17_000 };
  return [
    ...moorings.map((tile): Fixture => ({ name: "boat", foot: shifted(tile, 0, 0), roam: swell })),
    ...allCells(world)
      .filter(({ x, y }) => hash(x, y, 7) < 0.05)
      .map(
        (cell): Fixture => ({
          name: "butterfly",
          foot: footOf(cell),
          depth: IN_THE_AIR,
          frameMs: 140,
          roam: flutter,
        }),
      ),
    ...[...moorings, onHeadland(world, 9, 4), onHeadland(world, 7, -6)].map(
      (tile): Fixture => ({
        name: "gull",
        foot: shifted(tile, 0, -12),
        depth: IN_THE_AIR,
        frameMs: 380,
        roam: soar,
      }),
    ),
  ];
}

/** What stands up from the ground, so that knights pass behind it, and what moves by itself. */
export class Scenery {
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #fixtures: (Fixture & { readonly sprite: Sprite; readonly offsetMs: number })[];

  constructor(
    layer: Container,
    sheet: SpriteSheet<SpriteName>,
    world: MazeWorld,
    landmarks: readonly Landmark[],
  ) {
    this.#sheet = sheet;
    const fixtures = [...buildings(world, landmarks, sheet.frame("sails").height), ...wildlife(world)];
    this.#fixtures = fixtures.map((fixture, index) => {
      const sprite = layer.addChild(new Sprite({ zIndex: fixture.foot.y + (fixture.depth ?? 0) }));
      return { ...fixture, sprite, offsetMs: hash(index, 0) * 20_000 };
    });
  }

  update(shot: Shot, nowMs: number): void {
    for (const { name, foot, frameMs, roam, sprite, offsetMs } of this.#fixtures) {
      sprite.visible = isInShot(shot, foot, CULL_MARGIN);
      if (!sprite.visible) continue;
      const timeMs = ambientMs(nowMs) + offsetMs;
      const turn = roam ? (2 * Math.PI * timeMs) / roam.periodMs : 0;
      sprite.texture = this.#sheet.frame(name, frameMs ? timeMs / frameMs : 0);
      const x = Math.round(foot.x - sprite.texture.width / 2) + (roam?.x ?? 0) * Math.sin(turn);
      const y = Math.round(foot.y - sprite.texture.height) + (roam?.y ?? 0) * Math.sin(2 * turn);
      sprite.position = snapped({ x, y }, shot.zoom);
    }
  }
}
