import type { Point } from "moulin/game";
import { type Bitmap, cyclic, type Ink, inkAt, outlined, paint } from "moulin/game/art";
import { stoneInks } from "./grids.ts";

/** How far inside its outline a point of a stone lies. The first seat's are round, and the second's square. */
function depthIn(seat: number, size: number, x: number, y: number): number {
  const [dx, dy] = [Math.abs(x + 0.5 - size / 2), Math.abs(y + 0.5 - size / 2)];
  if (seat === 0) return size / 2 - Math.hypot(dx, dy);
  const half = size / 2 - 1;
  return Math.min(half - dx, half - dy, 2 * half - 2 - dx - dy);
}

export function stoneOf(seat: number, size = 20): Bitmap {
  const { glint, lit, face, shade } = cyclic(stoneInks, seat);
  const depth = (x: number, y: number): number => depthIn(seat, size, x, y);
  return outlined(
    paint(size, size, (x, y) => {
      if (depth(x, y) < 0) return undefined;
      if (depth(x, y + 2) < 0 || depth(x + 1, y) < 0) return shade;
      if (seat !== 0) return Math.floor(depth(x, y + 1)) === 3 && y < size - 5 ? "4" : face;
      if (Math.hypot(x - size * 0.3, y - size * 0.27) < size / 11) return glint;
      return Math.hypot(x - size * 0.36, y - size * 0.33) < size / 3.4 || depth(x - 1, y - 1) < 0
        ? lit
        : face;
    }),
  );
}

/** The last stone is hollow, because the tile under it decides the next move. */
export function hollowStoneOf(seat: number, tile: Bitmap): Bitmap {
  const size = 26;
  const { glint, lit, face, shade } = cyclic(stoneInks, seat);
  const thickness = seat === 0 ? 3 : 2;
  const [left, top] = [(tile.width - size) / 2, (tile.height - size) / 2];
  return outlined(
    paint(size, size, (x, y) => {
      const depth = depthIn(seat, size, x, y);
      if (depth < 0) return undefined;
      if (depth >= thickness)
        return seat !== 0 && depth < thickness + 1 ? "k" : inkAt(tile, left + x, top + y);
      if (seat !== 0) return depth < 1 && x + y > size ? shade : face;
      return depth >= 1 && depth < 2 && x + y < size * 0.55 ? glint : x + y < size ? lit : face;
    }),
  );
}

/** A bar between two cells that are `span` apart, centred halfway. */
export function barOf(span: Point, radius: number, ink: Ink): Bitmap {
  const [width, height] = [Math.abs(span.x) + 8, Math.abs(span.y) + 8];
  const length = Math.hypot(span.x, span.y);
  return paint(width, height, (x, y) => {
    const [dx, dy] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
    const beyond = Math.max(0, Math.abs(dx * span.x + dy * span.y) / length - length / 2);
    return Math.hypot(beyond, (dx * span.y - dy * span.x) / length) <= radius ? ink : undefined;
  });
}
