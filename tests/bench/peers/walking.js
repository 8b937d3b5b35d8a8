// The peers' game: each walker moves one tile every third tick.
export const TICK_MS = 50;
export const MESSAGE = 0;

const SIZE = 64;
const STEPS = [null, ["y", -1], ["x", 1], ["y", 1], ["x", -1]];

export function stepWalker(walker, seat, tick) {
  if ((tick + seat) % 3 !== 0) return;
  const [axis, by] = STEPS[walker.direction];
  walker[axis] = (walker[axis] + by + SIZE) % SIZE;
}

/** Any direction but the present one. */
export const turnFrom = (direction) => 1 + ((direction + Math.floor(Math.random() * 3)) % 4);
