import { type Area, hash } from "moulin/game/art";
import { ambientMs, type Shot, type SpriteSheet, snapped } from "moulin/game/stage";
import { type Container, Sprite, type Texture } from "pixi.js";
import { buildings, type Fixture, shifted } from "../art/buildings.ts";
import { footOf, onHeadland } from "../art/layout.ts";
import type { Landmark } from "../art/ramparts.ts";
import type { SpriteName } from "../art/sprites.ts";
import { allCells } from "../rules/terrain.ts";
import type { MazeWorld } from "../rules/world.ts";

/** What is in shot is worked out anew once the camera has moved this far, in pixels of art. */
const CULL_MARGIN = 16;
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
  readonly reach: Area;
}

/** All that a fixture may ever cover, with the margin around it. */
function reachOf({ foot, roam }: Fixture, { width, height }: Texture): Area {
  const [dx, dy] = [(roam?.x ?? 0) + CULL_MARGIN + 1, (roam?.y ?? 0) + CULL_MARGIN + 1];
  return {
    x: foot.x - width / 2 - dx,
    y: foot.y - height - dy,
    width: width + 2 * dx,
    height: height + 2 * dy,
  };
}

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isNear(shot: Shot, other: Shot): boolean {
  const distance = Math.max(Math.abs(shot.x - other.x), Math.abs(shot.y - other.y));
  return distance < CULL_MARGIN && shot.width === other.width && shot.height === other.height;
}

/** What stands up from the ground, so that knights pass behind it, and what moves by itself. */
export class Scenery {
  readonly #sheet: SpriteSheet<SpriteName>;
  readonly #layer: Container;
  readonly #fixtures: Placed[];
  /** Those in shot that move. */
  #animated: Placed[] = [];
  #culledFor: Shot | undefined;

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
      return {
        fixture,
        sprite,
        offsetMs: hash(index, 0) * 20_000,
        reach: reachOf(fixture, sheet.frame(fixture.name)),
      };
    });
  }

  update(shot: Shot, nowMs: number): void {
    if (this.#culledFor === undefined || !isNear(shot, this.#culledFor)) this.#cull(shot, nowMs);
    for (const placed of this.#animated) this.#draw(placed, shot, nowMs);
  }

  /** The layer is sorted and walked on every frame, so it holds only what is in shot. */
  #cull(shot: Shot, nowMs: number): void {
    this.#culledFor = shot;
    this.#animated = [];
    this.#fixtures.forEach((placed) => {
      const { fixture, sprite, reach } = placed;
      if (!overlaps(reach, shot)) {
        sprite.removeFromParent();
        return;
      }
      if (fixture.frameMs || fixture.roam) this.#animated.push(placed);
      if (sprite.parent !== null) return;
      this.#layer.addChild(sprite);
      this.#draw(placed, shot, nowMs);
    });
  }

  #draw({ fixture, sprite, offsetMs }: Placed, shot: Shot, nowMs: number): void {
    const { name, foot, frameMs, roam } = fixture;
    const timeMs = ambientMs(nowMs) + offsetMs;
    const turn = roam ? (2 * Math.PI * timeMs) / roam.periodMs : 0;
    sprite.texture = this.#sheet.frame(name, frameMs ? timeMs / frameMs : 0);
    const x = Math.round(foot.x - sprite.texture.width / 2) + (roam?.x ?? 0) * Math.sin(turn);
    const y = Math.round(foot.y - sprite.texture.height) + (roam?.y ?? 0) * Math.sin(2 * turn);
    sprite.position = snapped({ x, y }, shot.zoom);
  }
}
