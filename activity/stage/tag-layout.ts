import type { Area } from "../art/bitmap.ts";

/** How many tags may stand on one another over a crowd. */
const STACK = 3;
/** More names than this would hide the game. */
const MOST_TAGS = 10;

function overlaps(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Takes tags in order of importance. Gives each the height it must rise by to be read, or null for no room. */
export function stackTags(tags: readonly Area[]): (number | null)[] {
  const placed: Area[] = [];
  return tags.map((tag) => {
    if (placed.length >= MOST_TAGS) return null;
    let spot = tag;
    for (let level = 0; level < STACK; level++) {
      const blocker = placed.find((other) => overlaps(other, spot));
      if (blocker === undefined) {
        placed.push(spot);
        return tag.y - spot.y;
      }
      spot = { ...tag, y: blocker.y - tag.height - 1 };
      if (tag.y - spot.y > STACK * tag.height) break;
    }
    return null;
  });
}
