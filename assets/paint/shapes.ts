import { type Bitmap, type Ink, outlined, oval, paint, stamp } from "./bitmap.ts";

/** A circle on the ground, seen at the same slant as everything else. */
export function ring(radius: number, thickness: number, ink: Ink): Bitmap {
  const half = Math.ceil(radius * 0.6);
  return paint(2 * radius, 2 * half, (x, y) => {
    const inside = radius - Math.hypot(x + 0.5 - radius, (y + 0.5 - half) / 0.6);
    return inside >= 0 && inside < thickness ? ink : undefined;
  });
}

/** A picture on a round plate, for a pointer at the edge of the screen. */
export function inBadge(picture: Bitmap): Bitmap {
  const badge = oval(21, 21, "y");
  stamp(badge, oval(19, 19, "n"), 1, 1);
  stamp(badge, picture, (badge.width - picture.width) >> 1, (badge.height - picture.height) >> 1);
  return outlined(badge);
}
