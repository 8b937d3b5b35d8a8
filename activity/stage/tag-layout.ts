import type { Area } from "../../assets/paint/bitmap.ts";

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
      spot = { x: tag.x, y: blocker.y - tag.height - 1, width: tag.width, height: tag.height };
      if (tag.y - spot.y > STACK * tag.height) break;
    }
    return null;
  });
}

export type Side = "above" | "below" | "left" | "right";

export interface Pin extends Area {
  readonly side: Side;
}

export interface PinRequest {
  readonly piece: Area;
  readonly width: number;
  readonly height: number;
  /** The player's own tag has an arrow, and is shown however crowded the board is. */
  readonly isOwn: boolean;
}

const ARROW_ROOM = 6;

function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function contains(room: Area, { x, y, width, height }: Area): boolean {
  return x >= room.x && y >= room.y && x + width <= room.x + room.width && y + height <= room.y + room.height;
}

function pinsAround({ piece, width, height, isOwn }: PinRequest): Pin[] {
  const edge = grown(piece, isOwn ? ARROW_ROOM : 1);
  const [x, y] = [piece.x + (piece.width - width) / 2, piece.y + (piece.height - height) / 2];
  return [
    { side: "above", x, y: edge.y - height, width, height },
    { side: "below", x, y: edge.y + edge.height, width, height },
    { side: "left", x: edge.x - width, y, width, height },
    { side: "right", x: edge.x + edge.width, y, width, height },
  ];
}

/**
 * Takes tags in order of importance, and puts each against a free side of its piece, clear of the other pieces
 * and of `obstacles`. A name in a huddle could be anybody's, so it gets null, as does one with no free side.
 */
export function pinTags(tags: readonly PinRequest[], obstacles: readonly Area[], room: Area): (Pin | null)[] {
  const pieces = tags.map(({ piece }) => piece);
  const taken = [...pieces, ...obstacles];
  return tags.map((tag) => {
    const reach = grown(tag.piece, tag.piece.width / 2);
    if (!tag.isOwn && pieces.some((other) => other !== tag.piece && overlaps(other, reach))) return null;
    const pins = pinsAround(tag).filter((pin) => contains(room, pin));
    const free = pins.find((pin) => !taken.some((other) => overlaps(other, pin)));
    const pin = free ?? (tag.isOwn ? pins[0] : undefined);
    if (pin !== undefined) taken.push(pin);
    return pin ?? null;
  });
}
