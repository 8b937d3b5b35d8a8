import { DIRECTIONS, Direction } from "moulin/game";
import {
  type Bitmap,
  dust,
  frightenedFrames,
  MOUSE_POSES,
  type MousePose,
  marker,
  mouseFrames,
  outlinedGrid,
  oval,
  paint,
  parseGrid,
  puff,
  ring,
  SHADOW,
  spookFrame,
  star,
} from "moulin/game/art";
import type { BonusKind } from "../rules/pace.ts";
import { PERSONALITIES, type Personality } from "../rules/targets.ts";
import { treats } from "./grids.ts";
import { things } from "./things.ts";

type FixedName = "lantern" | "glow" | "frightened" | "puff" | "dust" | "star" | "shadow" | "halo" | "marker";
export type SpriteName =
  FixedName | BonusKind | `${MousePose}:${number}` | `${Personality}:${Direction | "recovering"}`;

const GLOW_RADIUS = 22;

/** Rings of light, which are drawn faintly. */
function glow(radius: number): Bitmap {
  return paint(2 * GLOW_RADIUS, 2 * GLOW_RADIUS, (x, y) => {
    const reach = Math.hypot(x + 0.5 - GLOW_RADIUS, y + 0.5 - GLOW_RADIUS) / radius;
    if (reach > 1 || (reach > 0.8 && (x + y) % 2)) return undefined;
    return reach < 0.55 ? "y" : "o";
  });
}

export function chaseSprites(seatCount: number): Record<SpriteName, Bitmap[]> {
  const fixed: Record<FixedName, Bitmap[]> = {
    lantern: things.lantern,
    glow: [glow(GLOW_RADIUS), glow(GLOW_RADIUS - 1)],
    frightened: frightenedFrames(),
    puff: puff.map(outlinedGrid),
    dust: dust.map(parseGrid),
    star: [parseGrid(star)],
    shadow: [oval(12, 4, SHADOW)],
    halo: [ring(10, 2, "y"), ring(10, 2, "w")],
    marker: [outlinedGrid(marker)],
  };
  const sprites = fixed as Record<SpriteName, Bitmap[]>;
  for (const [kind, grid] of Object.entries(treats)) sprites[kind as BonusKind] = [outlinedGrid(grid)];
  for (let seat = 0; seat < seatCount; seat++) {
    for (const pose of MOUSE_POSES) sprites[`${pose}:${seat}`] = mouseFrames(seat, pose);
  }
  for (const personality of PERSONALITIES) {
    sprites[`${personality}:recovering`] = frightenedFrames(personality);
    for (const heading of [Direction.none, ...DIRECTIONS])
      sprites[`${personality}:${heading}`] = [spookFrame(personality, heading)];
  }
  return sprites;
}
