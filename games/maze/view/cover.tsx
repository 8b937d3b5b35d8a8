import {
  type Bitmap,
  cyclic,
  hash,
  Join,
  knightFrames,
  paint,
  prop,
  rampartPiece,
  stamp,
  stand,
  TILE,
} from "moulin/game/art";
import { PixelImage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const ACROSS = Join.left | Join.right;

function pictureFrames(): Bitmap[] {
  const wall = rampartPiece(ACROSS, 0);
  const chaser = knightFrames(1, "walk-right");
  return knightFrames(0, "walk-right").map((leader, frame) => {
    const picture = paint(4 * TILE, 3 * TILE, (x, y) => {
      const fromRoad = Math.abs(y - 37) + hash(x >> 1, y) * 1.5;
      if (fromRoad < 6) return hash(x, y) < 0.06 ? "S" : "s";
      return y < 25 && y > 20 ? "G" : hash(x, y >> 1) < 0.1 ? "g" : "h";
    });
    for (let column = 0; column < 4; column++) stamp(picture, wall, column * TILE, 2);
    stand(picture, prop("tower"), 54, 26);
    stand(picture, cyclic(chaser, frame + 1), 14, 40);
    stand(picture, leader, 36, 42);
    return picture;
  });
}

/** Two knights racing along a rampart, in 128 by 96 pixels. */
export function MazeCover(): JSX.Element {
  return <PixelImage frames={useMemo(pictureFrames, [])} scale={2} frameMs={170} />;
}
