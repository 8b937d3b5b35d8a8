// Every knight starts on one tile. So that each can be seen, rivals wait on the ramparts, and leap down for "Go".

import type { Point } from "moulin/game";
import { footOf } from "../art/layout.ts";
import { COUNTDOWN_TICKS, TICKS_PER_SECOND } from "../rules/rules.ts";
import type { MazeWorld } from "../rules/world.ts";
import { between } from "./figures.ts";

const LEAP_TICKS = 0.5 * TICKS_PER_SECOND;
/** In pixels of art. */
const LEAP_HEIGHT = 14;
const WALL_HEIGHT = 6;
/** In tiles. A crowd closes ranks to stay in the picture. */
const GAPS = { widest: 2, narrowest: 0.8 };
const LINE_LENGTH = 6;
/** A knight is taller than wide, so needs more room in a column. */
const COLUMN_GAP = 1.5;

/** Along the north wall and the west wall by turns. */
function perchOf({ start }: MazeWorld, place: number, count: number): Point {
  const gap = Math.max(GAPS.narrowest, Math.min(GAPS.widest, LINE_LENGTH / Math.ceil(count / 2)));
  const row = Math.floor(place / 2);
  const [x, y] = place % 2 === 0 ? [2 + row * gap, -1] : [-1, 3 + row * Math.max(gap, COLUMN_GAP)];
  const foot = footOf({ x: start.x + x, y: start.y + y });
  return { x: foot.x, y: foot.y - WALL_HEIGHT };
}

/** Where these feet are drawn at `tick`. The player's own knight waits where it will start. */
export function linedUp(
  world: MazeWorld,
  feet: readonly Point[],
  ownSeat: number | null,
  tick: number,
): readonly Point[] {
  if (tick >= COUNTDOWN_TICKS || feet.length === 1) return feet;
  const share = Math.max(0, 1 - (COUNTDOWN_TICKS - tick) / LEAP_TICKS);
  const rivals = [...feet.keys()].filter((seat) => seat !== ownSeat);
  return feet.map((foot, seat) => {
    if (seat === ownSeat) return foot;
    const { x, y } = between(perchOf(world, rivals.indexOf(seat), rivals.length), foot, share);
    return { x, y: y - 4 * share * (1 - share) * LEAP_HEIGHT };
  });
}
