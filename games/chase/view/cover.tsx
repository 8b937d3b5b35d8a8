import { Direction } from "moulin/game";
import { type Bitmap, cyclic, mouseFrames, spookFrame, stamp, TILE } from "moulin/game/art";
import { PixelImage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rooms } from "../art/grids.ts";
import type { Plan } from "../art/plan.ts";
import { roomPainter } from "../art/room.ts";
import { things } from "../art/things.ts";

const corner: Plan = (x, y) => {
  if (y <= 0) return "timber";
  if (y === 1 || x === 3) return "floor";
  return x === 2 ? "crates" : "straw";
};

function pictureFrames(): Bitmap[] {
  const paintRoom = roomPainter(corner, cyclic(rooms, 0));
  return mouseFrames(0, "run-right").map((mouse, frame) => {
    const picture = paintRoom({ x: 0, y: 0, width: 4 * TILE, height: 3 * TILE });
    for (const x of [44, 53]) stamp(picture, cyclic(things.grain, 0), x, 22);
    stamp(picture, cyclic(things.lantern, frame / 2), 51, 33);
    stamp(picture, spookFrame("flanker", Direction.right), 2, 13 + (frame >> 1));
    stamp(picture, mouse, 23, 12);
    return picture;
  });
}

/** A spook on a mouse's tail, in 128 by 96 pixels. */
export function ChaseCover(): JSX.Element {
  return <PixelImage frames={useMemo(pictureFrames, [])} scale={2} frameMs={150} />;
}
