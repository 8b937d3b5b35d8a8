import { type Area, type Bitmap, blank, stamp } from "../../assets/paint/bitmap.ts";

const WIDTH = 512;
/** Clear pixels between frames, so that none bleeds into its neighbour. */
const GAP = 1;

export interface Atlas {
  readonly sheet: Bitmap;
  readonly areas: ReadonlyMap<Bitmap, Area>;
}

/** Packs frames onto shelves, tallest first. */
export function packAtlas(frames: readonly Bitmap[]): Atlas {
  const areas = new Map<Bitmap, Area>();
  let [x, y, bottom] = [GAP, GAP, GAP];
  for (const frame of [...new Set(frames)].sort((a, b) => b.height - a.height)) {
    if (x + frame.width + GAP > WIDTH) [x, y] = [GAP, bottom];
    areas.set(frame, { x, y, width: frame.width, height: frame.height });
    x += frame.width + GAP;
    bottom = Math.max(bottom, y + frame.height + GAP);
  }
  const sheet = blank(WIDTH, bottom);
  for (const [frame, area] of areas) stamp(sheet, frame, area.x, area.y);
  return { sheet, areas };
}
