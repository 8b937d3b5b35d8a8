import { hash } from "moulin/game/art";
import { ambientMs, isInShot, type Shot, type SpriteSheet, snapped } from "moulin/game/stage";
import { type Container, Sprite } from "pixi.js";
import { buildings, type Fixture, shifted } from "../art/buildings.ts";
import { footOf, onHeadland } from "../art/layout.ts";
import type { Landmark } from "../art/ramparts.ts";
import type { SpriteName } from "../art/sprites.ts";
import { allCells } from "../rules/terrain.ts";
import type { MazeWorld } from "../rules/world.ts";

/** Nothing is taller or wider than this, so whatever stands further out of shot is skipped. */
const CULL_MARGIN = 96;
const IN_THE_AIR = 10_000;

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

interface Placed {
  readonly fixture: Fixture;
  readonly sprite: Sprite;
  readonly offsetMs: number;
}

/** What stands up from the ground, so that knights pass behind it, and what moves by itself. */
export class Scenery {
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #layer: Container;
  readonly #fixtures: Placed[];

  constructor(
    layer: Container,
    sheet: SpriteSheet<SpriteName>,
    world: MazeWorld,
    landmarks: readonly Landmark[],
  ) {
    this.#sheet = sheet;
    this.#layer = layer;
    const fixtures = [...buildings(world, landmarks, sheet.frame("sails").height), ...wildlife(world)];
    this.#fixtures = fixtures.map((fixture, index) => {
      // At equal depth, a later fixture is in front, and a knight in front of both.
      const sprite = new Sprite({
        zIndex: fixture.foot.y + (fixture.depth ?? 0) + (index - fixtures.length) / 1e6,
      });
      return { fixture, sprite, offsetMs: hash(index, 0) * 20_000 };
    });
  }

  update(shot: Shot, nowMs: number): void {
    for (const { fixture, sprite, offsetMs } of this.#fixtures) {
      const wasShown = sprite.parent !== null;
      // The layer is sorted and walked on every frame, so it holds only what is in shot.
      if (!isInShot(shot, fixture.foot, CULL_MARGIN)) {
        if (wasShown) sprite.removeFromParent();
        continue;
      }
      const { name, foot, frameMs, roam } = fixture;
      if (!wasShown) this.#layer.addChild(sprite);
      else if (!frameMs && !roam) continue;
      const timeMs = ambientMs(nowMs) + offsetMs;
      const turn = roam ? (2 * Math.PI * timeMs) / roam.periodMs : 0;
      sprite.texture = this.#sheet.frame(name, frameMs ? timeMs / frameMs : 0);
      const x = Math.round(foot.x - sprite.texture.width / 2) + (roam?.x ?? 0) * Math.sin(turn);
      const y = Math.round(foot.y - sprite.texture.height) + (roam?.y ?? 0) * Math.sin(2 * turn);
      sprite.position = snapped({ x, y }, shot.zoom);
    }
  }
}
