import {
  apple,
  type Bitmap,
  blank,
  cropped,
  outlined,
  paint,
  parseGrid,
  stamp,
  stand,
  TILE,
} from "moulin/game/art";
import { PixelImage, type PortraitProps } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Face, paintSnake } from "../art/head.ts";
import { lawnInk } from "../art/lawn.ts";
import { PORTRAIT_BOARD, rearing } from "../art/rearing.ts";
import type { Cell } from "../rules/world.ts";

const IDLE: readonly Face[] = [
  "calm",
  "calm",
  "hissing",
  "calm",
  "hissing",
  "calm",
  "calm",
  "calm",
  "blinking",
  "calm",
];
const CHEER: readonly Face[] = ["gaping", "calm", "hissing", "calm"];

/** A snake that faces right. */
function posed(seat: number, path: readonly Cell[], face: Face): Bitmap {
  const picture = blank(PORTRAIT_BOARD.side * TILE, PORTRAIT_BOARD.side * TILE);
  paintSnake(
    picture,
    PORTRAIT_BOARD,
    { seat, path, lag: 0, length: path.length, bulges: [] },
    { face, angle: 0, outline: "k" },
  );
  return picture;
}

function pictureFrames(): Bitmap[] {
  return IDLE.map((face) => {
    const picture = paint(4 * TILE, 3 * TILE, lawnInk);
    stand(picture, outlined(parseGrid(apple)), 56, 16);
    stamp(picture, posed(0, [1, 0, 4, 5, 6, 7, 11, 10, 9, 8], face), 0, 0);
    return picture;
  });
}

/** A snake about to reach an apple, in 128 by 96 pixels. */
export function SnakeCover(): JSX.Element {
  return <PixelImage frames={useMemo(pictureFrames, [])} scale={2} />;
}

export function SnakePortrait({ seat, scale, cheers }: Omit<PortraitProps, "options">): JSX.Element {
  const frames = useMemo(() => (cheers ? CHEER : IDLE).map((face) => rearing(seat, face)), [seat, cheers]);
  return <PixelImage frames={frames} scale={scale} frameMs={200 + seat * 17} />;
}

/** A snake coiled into the letter S. */
export function SnakeInitial({ seat }: { readonly seat: number }): JSX.Element {
  const frames = useMemo(
    () =>
      IDLE.map((face) =>
        cropped(posed(seat, [2, 1, 0, 4, 5, 6, 10, 9, 8], face), { x: 0, y: 0, width: 53, height: 49 }),
      ),
    [seat],
  );
  return <PixelImage frames={frames} scale={1} frameMs={260} />;
}
