// Says whether anyone is within reach of an actor, without trying every pair. A grid finds the four cells
// that matter. A crowded cell is halved, and halved again, but only where its bounds leave the answer open.
import { COST, type Meter, spend } from "./budget.ts";
import type { Actor } from "./state.ts";

/** So few that trying each is quicker than halving. */
const HANDFUL = 8;

interface Patch {
  readonly members: Actor[];
  left: number;
  right: number;
  bottom: number;
  top: number;
  halves: readonly Patch[] | null;
}

function emptyPatch(): Patch {
  return { members: [], left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity, halves: null };
}

function include(patch: Patch, actor: Actor): void {
  patch.members.push(actor);
  patch.left = Math.min(patch.left, actor.x);
  patch.right = Math.max(patch.right, actor.x);
  patch.bottom = Math.min(patch.bottom, actor.y);
  patch.top = Math.max(patch.top, actor.y);
}

function halve(meter: Meter, { members, left, right, bottom, top }: Patch): Patch[] {
  spend(meter, COST.index * members.length);
  const [lower, upper] = [emptyPatch(), emptyPatch()];
  const [axis, low, high] =
    right - left > top - bottom ? (["x", left, right] as const) : (["y", bottom, top] as const);
  const middle = low / 2 + high / 2;
  // The middle may round to either end, and neither half may be empty.
  for (const member of members)
    include(member[axis] === low || member[axis] < middle ? lower : upper, member);
  return [lower, upper];
}

const isWithin = (dx: number, dy: number, reach: number): boolean => dx * dx + dy * dy <= reach * reach;

/** Nobody touches themselves. */
export function touches(actor: Actor, other: Actor, reach: number): boolean {
  return actor.id !== other.id && isWithin(other.x - actor.x, other.y - actor.y, reach);
}

function reaches(meter: Meter, patch: Patch | undefined, actor: Actor, reach: number): boolean {
  if (patch === undefined) return false;
  spend(meter, 3 * COST.look);
  const { members, left, right, bottom, top } = patch;
  const dx = Math.max(left - actor.x, 0, actor.x - right);
  const dy = Math.max(bottom - actor.y, 0, actor.y - top);
  if (!isWithin(dx, dy, reach)) return false;
  // In a stack that is within reach, the first or the second will do.
  if (members.length <= HANDFUL || (left === right && bottom === top)) {
    spend(meter, COST.look * Math.min(members.length, HANDFUL));
    return members.some((other) => touches(actor, other, reach));
  }
  patch.halves ??= halve(meter, patch);
  return reaches(meter, patch.halves[0], actor, reach) || reaches(meter, patch.halves[1], actor, reach);
}

/** Distant cells may share a key, which costs a little time and changes no answer. */
const cellKey = (column: number, row: number): number => ((column & 0x7fff) << 15) | (row & 0x7fff);

export function neighbourTest(
  meter: Meter,
  others: readonly Actor[],
  reach: number,
): (actor: Actor) => boolean {
  spend(meter, COST.index * others.length);
  // A little wider than the circle, so that rounding never puts a neighbour in a fifth cell.
  const side = 2 * reach + 1;
  const cells = new Map<number, Patch>();
  for (const other of others) {
    const key = cellKey(Math.floor(other.x / side), Math.floor(other.y / side));
    const cell = cells.get(key) ?? emptyPatch();
    if (cell.members.length === 0) cells.set(key, cell);
    include(cell, other);
  }
  return (actor) => {
    spend(meter, COST.search);
    const [column, row] = [Math.floor(actor.x / side - 0.5), Math.floor(actor.y / side - 0.5)];
    for (let corner = 0; corner < 4; corner++) {
      const cell = cells.get(cellKey(column + (corner & 1), row + (corner >> 1)));
      if (reaches(meter, cell, actor, reach)) return true;
    }
    return false;
  };
}
