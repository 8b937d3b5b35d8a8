import {
  type Bitmap,
  cyclic,
  fill,
  hash,
  knightFrames,
  outlined,
  outlinedGrid,
  paint,
  stamp,
} from "moulin/game/art";
import { PixelImage, type PortraitProps } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { awningInk, wallInk } from "../art/booth.ts";
import { coin } from "../art/booth-grids.ts";
import { joystick } from "../art/joystick.ts";

const BRICK_INKS = ["prR", "Syo", "lgG"];
const BALL_PATH = [
  [20, 31],
  [24, 27],
  [28, 23],
  [32, 20],
  [36, 23],
  [40, 27],
  [43, 31],
  [38, 27],
  [32, 20],
  [26, 26],
] as const;

function pictureFrames(): Bitmap[] {
  return BALL_PATH.map(([ballX, ballY], frame) => {
    const picture = paint(64, 48, wallInk);
    stamp(picture, outlined(paint(50, 40, (x, y) => (x === 0 || y === 36 ? "s" : "t"))), 6, 5);
    stamp(picture, outlined(paint(42, 30, (x, y) => (hash(x, y) < 0.02 ? "1" : "n"))), 10, 8);
    fill(picture, { x: 12, y: 12, width: 40, height: 9 }, (x, y) => {
      const isGap = (x - 12) % 8 === 7 || (y > 17 && x > 27 && x < 36);
      return isGap ? undefined : cyclic(BRICK_INKS, (y - 12) / 3)[1 + Math.floor((y % 3) / 2)];
    });
    fill(picture, { x: ballX - 1, y: ballY, width: 3, height: 3 }, (x, y) =>
      x > ballX && y > ballY ? "3" : "w",
    );
    fill(picture, { x: ballX - 6, y: 35, width: 13, height: 2 }, (_, y) => (y === 35 ? "S" : "t"));
    stamp(picture, outlined(paint(56, 8, awningInk)), 3, 1);
    stamp(picture, outlinedGrid(cyclic(coin, frame / 2)), 50, 35);
    stamp(picture, cyclic(knightFrames(1, "idle-up"), frame / 2), 1, 26);
    return picture;
  });
}

/** A knight at a fairground booth, in 128 by 96 pixels. */
export function ArcadeCover(): JSX.Element {
  return <PixelImage frames={useMemo(pictureFrames, [])} scale={2} frameMs={150} />;
}

export function ArcadePortrait({ seat, scale, cheers }: Omit<PortraitProps, "options">): JSX.Element {
  const frames = useMemo(
    () => (cheers ? [-3, 0, 3, 0] : [0, 0, 0, -2, 0, 2]).map((lean) => joystick(seat, lean)),
    [seat, cheers],
  );
  return <PixelImage frames={frames} scale={scale} frameMs={(cheers ? 120 : 300) + seat * 13} />;
}
