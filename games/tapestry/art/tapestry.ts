// Stitches as pixel art, for the card's picture and the cover.
import { type Bitmap, type Colour, type Ink, paint, parseGrid, shaded, stamp } from "moulin/game/art";
import { HEIGHT, THREADS, unpacked, WIDTH } from "../rules/canvas.ts";
import type { Picture } from "../rules/state.ts";

const PANEL = { width: 2 * WIDTH, height: 2 * HEIGHT };
const SEAM = 3;
const BORDER = 7;
const ROD = 7;

/** A border's repeat, from its outer edge inwards. */
const BRAID = parseGrid(`
  RRRRRRRR
  RRRyRRRR
  RRyryRRR
  RyrwryRD
  RRyryRRR
  RRRyRRRR
  YYYYYYYY`);

/** Two pixels a cell: each stitch catches the light, and the linen shows its weave. */
export function stitched(
  width: number,
  height: number,
  threadAt: (x: number, y: number) => Ink | undefined,
): Bitmap {
  return paint(2 * width, 2 * height, (x, y) => {
    const thread = threadAt(x >> 1, y >> 1) ?? "w";
    const isHole = x % 2 === 1 && y % 2 === 1;
    if (thread === "w") return isHole && (x + y) % 4 === 0 ? "S" : "w";
    return isHole ? (shaded[thread as Colour] ?? thread) : thread;
  });
}

/** Puts a braided border round a cloth, and hangs it from a rod. */
function hung(cloth: Bitmap): Bitmap {
  const [width, height] = [cloth.width + 2 * BORDER, cloth.height + 2 * BORDER];
  const hanging = paint(width + 2 * ROD, ROD + height + ROD, (x, y) => {
    const [left, top] = [x - ROD, y - ROD];
    if (y < ROD - 2) return left > 0 && left < width && left % 24 < 6 ? "R" : "ksttb"[y];
    if (left < 0 || left >= width) return undefined;
    if (top < 0) return left % 24 < 6 ? "R" : undefined;
    if (top >= height) return left % 3 === 1 && top - height < 4 + (left % 2) * 2 ? "y" : undefined;
    const [fromSide, fromEnd] = [Math.min(left, width - 1 - left), Math.min(top, height - 1 - top)];
    const [depth, along] = fromSide < fromEnd ? [fromSide, top] : [fromEnd, left];
    return String.fromCharCode(
      BRAID.pixels[Math.min(depth, BORDER - 1) * BRAID.width + (along % BRAID.width)] ?? 0,
    );
  });
  stamp(hanging, cloth, ROD + BORDER, ROD + BORDER);
  return hanging;
}

/** All of a match's pictures, sewn together. */
export function paintTapestry(gallery: readonly Picture[]): Bitmap {
  const pictures =
    gallery.length > 0 ? gallery.map(({ stitches }) => unpacked(stitches)) : [new Uint8Array(WIDTH * HEIGHT)];
  const columns = pictures.length > 2 ? 2 : 1;
  const rows = Math.ceil(pictures.length / columns);
  const [across, down] = [PANEL.width + SEAM, PANEL.height + SEAM];
  const cloth = paint(columns * across - SEAM, rows * down - SEAM, (x, y) =>
    (x + y) % 6 === 0 && (x - y) % 6 === 0 ? "Y" : "R",
  );
  for (const [index, stitches] of pictures.entries()) {
    const isAlone = index === pictures.length - 1 && index % columns === 0;
    const left = isAlone ? (cloth.width - PANEL.width) >> 1 : (index % columns) * across;
    stamp(
      cloth,
      stitched(WIDTH, HEIGHT, (x, y) => THREADS[stitches[y * WIDTH + x] ?? 0]),
      left,
      Math.floor(index / columns) * down,
    );
  }
  return hung(cloth);
}
