import type { Point, Rerun } from "moulin/game";
import {
  type Bitmap,
  blank,
  cropped,
  cyclic,
  fill,
  type Ink,
  knightFrames,
  liveries,
  SHADOW,
  stamp,
  TILE,
} from "moulin/game/art";
import { type Finish, lay, type Raster, rasterOf } from "moulin/game/picture";
import { buildings } from "./art/buildings.ts";
import { cheeringSpot, cornerOf, footOf } from "./art/layout.ts";
import { paintIsland } from "./art/paint.ts";
import { findLandmarks } from "./art/ramparts.ts";
import { mazeSprites } from "./art/sprites.ts";
import type { MazeState } from "./rules/rules.ts";
import type { MazeWorld } from "./rules/world.ts";

/** The beach on one side, and the windmill's headland on the other. */
const SURROUND_TILES = { before: 1, after: 7 };
/** Trails lie side by side across a corridor. With more seats than this, the leaders' lie on top. */
const LANES = 4;
const LANE_WIDTH = 4;
/** How far past a corridor that somebody took the light reaches. */
const GLOW = 12;

/** The steps that a knight has taken between tiles, each once, whichever way and however often. */
type Trail = Map<string, readonly [Point, Point]>;

function followKnights(run: Rerun<MazeWorld, MazeState>): Trail[] {
  let before = run.state.knights;
  const trails = before.map((): Trail => new Map());
  for (const { knights } of run.steps()) {
    for (const [seat, to] of knights.entries()) {
      const from = before[seat] ?? to;
      if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) === 1)
        trails[seat]?.set(`${from.x + to.x} ${from.y + to.y}`, [from, to]);
    }
    before = knights;
  }
  return trails;
}

function paintTrail(overlay: Bitmap, trail: Trail, shift: number, width: number, ink: Ink): void {
  for (const [from, to] of trail.values()) {
    const corner = cornerOf({ x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) });
    const area = {
      x: corner.x + TILE / 2 + shift - (width >> 1),
      y: corner.y + TILE / 2 + shift - (width >> 1) - 2,
      width: Math.abs(to.x - from.x) * TILE + width,
      height: Math.abs(to.y - from.y) * TILE + width,
    };
    fill(overlay, area, () => ink);
  }
}

/** `seats` is best first. */
function paintTrails(overlay: Bitmap, trails: readonly Trail[], seats: readonly number[]): void {
  const lanes = Math.min(LANES, seats.length);
  const width = lanes > 2 ? LANE_WIDTH : LANE_WIDTH + 2;
  const laid = seats.map((seat, place) => ({
    seat,
    shift: Math.round(((place % lanes) - (lanes - 1) / 2) * width),
  }));
  for (const { seat, shift } of laid) paintTrail(overlay, cyclic(trails, seat), shift, width + 2, "k");
  for (const { seat, shift } of laid.reverse())
    paintTrail(overlay, cyclic(trails, seat), shift, width, cyclic(liveries, seat)[0]);
}

/** Shades the maze wherever nobody went, so that the trails stand out of it. */
function paintDusk(overlay: Bitmap, { size }: MazeWorld, trails: readonly Trail[]): void {
  const corner = cornerOf({ x: 1, y: 1 });
  const side = (size - 2) * TILE;
  fill(overlay, { ...corner, width: side, height: side }, () => SHADOW);
  for (const tile of trails.flatMap((trail) => [...trail.values()].flat())) {
    const { x, y } = cornerOf(tile);
    for (let row = y - GLOW; row < y + TILE + GLOW; row++)
      overlay.pixels.fill(0, row * overlay.width + x - GLOW, row * overlay.width + x + TILE + GLOW);
  }
}

const portrait = (seat: number, cheers: boolean): Bitmap =>
  cyclic(knightFrames(seat, cheers ? "cheer" : "idle-down"), 0);

/** The whole island, with the way that each knight went. */
export const picture: Finish<MazeWorld, MazeState> = {
  portrait,
  scene(run, { standings }) {
    const trails = followKnights(run);
    const { world, state } = run;
    const seats = standings.map(({ seat }) => seat);
    const landmarks = findLandmarks(world);
    const island = paintIsland(world, landmarks);
    const [dusk, overlay] = [blank(island.width, island.height), blank(island.width, island.height)];
    paintDusk(dusk, world, trails);
    paintTrails(overlay, trails, seats);

    const sprites = mazeSprites(0);
    const fixtures = buildings(world, landmarks, cyclic(sprites.sails, 0).height).map(
      ({ name, foot, depth = 0 }) => ({ sprite: cyclic(sprites[name] ?? [], 0), foot, depth }),
    );
    const knights = seats.map((seat, place) => {
      const knight = cyclic(state.knights, seat);
      const hasArrived = knight.arrivalTick !== null;
      const foot = footOf(hasArrived ? cheeringSpot(world, place) : knight);
      return { sprite: portrait(seat, hasArrived), foot, depth: 0 };
    });
    const standing = [...fixtures, ...knights].sort((a, b) => a.foot.y + a.depth - b.foot.y - b.depth);
    for (const { sprite, foot } of standing)
      stamp(overlay, sprite, Math.round(foot.x - sprite.width / 2), Math.round(foot.y - sprite.height));

    const span = (world.size + SURROUND_TILES.before + SURROUND_TILES.after) * TILE;
    return {
      span,
      paint(side) {
        const edge = cornerOf({ x: -SURROUND_TILES.before, y: 0 }).x - ((side - span) >> 1);
        const inShot = (layer: Bitmap): Raster =>
          rasterOf(cropped(layer, { x: edge, y: edge, width: side, height: side }));
        const picture = inShot(island);
        for (const layer of [dusk, dusk, overlay]) lay(picture, inShot(layer), { x: 0, y: 0 });
        return picture;
      },
    };
  },
};
