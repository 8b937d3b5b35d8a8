import { armours, bodies, crests, heads, legs, liveries } from "../art/knights.ts";
import { palette } from "../art/palette.ts";
import { type Bitmap, blank, mirrored, outlined, parseGrid, recoloured, stamp } from "./bitmap.ts";
import { cyclic } from "./noise.ts";

export type Facing = "up" | "right" | "down" | "left";
export type Pose = `idle-${Facing}` | `walk-${Facing}` | "cheer";

const WIDTH = 14;
const HEIGHT = 21;
const BODY_BOTTOM = 19;
const HEAD_TOP = 6;
const CREST_RISE = 5;

interface Figure {
  readonly head: string;
  readonly body: string;
  readonly legs: string;
  /** How far the whole knight is lifted in a stride, and how far the head sinks in a breath. */
  readonly lift?: number;
  readonly nod?: number;
}

const front = { head: heads.front, body: bodies.front, legs: legs.standing };
const back = { head: heads.back, body: bodies.back, legs: legs.standing };
const side = { head: heads.side, body: bodies.side, legs: legs.sideStanding };

function idle(figure: Figure): Figure[] {
  return [figure, { ...figure, nod: 1 }];
}

function walk(figure: Figure, first: string, second: string): Figure[] {
  return [{ ...figure, legs: first, lift: 1 }, figure, { ...figure, legs: second, lift: 1 }, figure];
}

const figures: Readonly<Record<Pose, readonly Figure[]>> = {
  "idle-down": idle(front),
  "idle-up": idle(back),
  "idle-right": idle(side),
  "idle-left": idle(side),
  "walk-down": walk(front, legs.leftForward, legs.rightForward),
  "walk-up": walk(back, legs.leftForward, legs.rightForward),
  "walk-right": walk(side, legs.sideStride, legs.sideReach),
  "walk-left": walk(side, legs.sideStride, legs.sideReach),
  cheer: [
    { ...front, body: bodies.cheering, legs: legs.leftForward, lift: 1 },
    { ...front, nod: 1 },
  ],
};

export const POSES = Object.keys(figures) as Pose[];

/** The seat's colour, for CSS and for tints. */
export function seatColour(seat: number): string {
  return palette[cyclic(liveries, seat)[0]];
}

/** Paints a picture's X and x in the seat's colour and its shade. */
export function inLivery(bitmap: Bitmap, seat: number): Bitmap {
  const [X, x] = cyclic(liveries, seat);
  return recoloured(bitmap, { X, x });
}

/** Seats that share a colour differ in both crest and armour. */
export function knightFrames(seat: number, pose: Pose): Bitmap[] {
  const round = Math.floor(seat / liveries.length);
  const crest = parseGrid(cyclic(Object.values(crests), seat + round));
  return figures[pose].map(({ head, body, legs, lift = 0, nod = 0 }) => {
    const knight = blank(WIDTH, HEIGHT);
    const feet = parseGrid(legs);
    const headTop = HEAD_TOP - lift + nod;
    stamp(knight, feet, 0, HEIGHT - feet.height);
    const trunk = parseGrid(body);
    stamp(knight, trunk, 0, BODY_BOTTOM - trunk.height - lift);
    stamp(knight, parseGrid(head), 0, headTop);
    // A crest streams behind a knight who faces right.
    stamp(knight, head === heads.front ? crest : mirrored(crest), 0, headTop - CREST_RISE);
    const dressed = outlined(inLivery(recoloured(knight, cyclic(armours, round)), seat));
    return pose.endsWith("left") ? mirrored(dressed) : dressed;
  });
}
