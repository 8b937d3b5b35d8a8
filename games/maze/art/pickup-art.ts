import {
  type Bitmap,
  blank,
  inkAt,
  inLivery,
  outlined,
  outlinedGrid,
  paint,
  parseGrid,
  ring,
  stamp,
} from "moulin/game/art";
import type { PickupKind } from "../rules/pickups.ts";
import * as art from "./grids.ts";

/** From raised to shut. */
export const BARRIER_FRAMES = 4;

export type PickupSpriteName =
  PickupKind | "glow" | "warning" | "sparkle" | "wayMark" | `${"front" | "side"}Barrier:${number}`;

export const pickupFrames: Readonly<Record<PickupKind, Bitmap[]>> = {
  boots: art.boots.map(outlinedGrid),
  lantern: art.lantern.map(outlinedGrid),
  portcullis: art.portcullis.map(outlinedGrid),
};

function turnedRight(source: Bitmap): Bitmap {
  return paint(source.height, source.width, (x, y) => inkAt(source, y, source.height - 1 - x));
}

/** Up, right, down and left. */
function wayMarks(): Bitmap[] {
  const up = outlined(parseGrid(art.wayMark), "b");
  const right = turnedRight(up);
  const down = turnedRight(right);
  return [up, right, down, turnedRight(down)];
}

function barrierFrames(view: keyof typeof art.barrier, seat: number): Bitmap[] {
  const beam = inLivery(parseGrid(art.barrier[view].beam), seat);
  const bars = parseGrid(art.barrier[view].bars);
  return Array.from({ length: BARRIER_FRAMES }, (_, frame) => {
    const rise = Math.round((bars.height - 2) * (1 - frame / (BARRIER_FRAMES - 1)));
    const picture = blank(beam.width, beam.height + bars.height);
    const showing = paint(bars.width, bars.height, (x, y) => inkAt(bars, x, y + rise));
    stamp(picture, showing, 0, beam.height);
    stamp(picture, beam, 0, 0);
    return outlined(picture);
  });
}

export function pickupSprites(seatCount: number): Record<PickupSpriteName, Bitmap[]> {
  const sprites: Record<PickupSpriteName, Bitmap[]> = {
    ...pickupFrames,
    glow: [ring(7, 1.5, "w"), ring(8, 1.5, "f")],
    warning: [ring(9, 2, "r"), ring(7, 2, "o")],
    sparkle: art.sparkle.map(parseGrid),
    wayMark: wayMarks(),
  };
  for (let seat = 0; seat < seatCount; seat++) {
    sprites[`frontBarrier:${seat}`] = barrierFrames("front", seat);
    sprites[`sideBarrier:${seat}`] = barrierFrames("side", seat);
  }
  return sprites;
}
