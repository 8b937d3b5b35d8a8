import { type Bitmap, blank, stamp } from "moulin/game/art";
import { PixelImage, type PortraitProps } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PITCH } from "../art/geometry.ts";
import { stoneOf } from "../art/stones.ts";
import { socket, stampCentred, tileOf } from "../art/tiles.ts";

function pictureFrames(): Bitmap[] {
  const taken = (seat: number): Bitmap => stampCentred(socket(), stoneOf(seat));
  const rows = [
    [tileOf(4, 3), taken(1), tileOf(3, 4), tileOf(2, 5)],
    [taken(0), tileOf(0, 0), tileOf(1, 1)],
    [tileOf(3, 2), tileOf(2, 2), taken(0), tileOf(5, 3)],
  ];
  const picture = blank(64, 48);
  for (const [row, tiles] of rows.entries()) {
    for (const [column, tile] of tiles.entries())
      stamp(picture, tile, 18 + (column - (tiles.length - 1) / 2) * PITCH.x, 8 + (row - 1) * PITCH.y);
  }
  return [picture];
}

/** A corner of a game, in 128 by 96 pixels. */
export function CrestsCover(): JSX.Element {
  return <PixelImage frames={useMemo(pictureFrames, [])} scale={2} />;
}

function hoppingStone(seat: number, heights: readonly number[]): Bitmap[] {
  return heights.map((height) => {
    const frame = blank(18, 22);
    stamp(frame, stoneOf(seat, 16), 0, 3 - height);
    return frame;
  });
}

export function CrestsPortrait({ seat, scale, cheers }: Omit<PortraitProps, "options">): JSX.Element {
  const frames = useMemo(() => hoppingStone(seat % 2, cheers ? [0, 2, 3, 2] : [1]), [seat, cheers]);
  return <PixelImage frames={frames} scale={scale} frameMs={120} />;
}
