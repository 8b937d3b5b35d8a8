/** A repeatable number in [0, 1) for a point; each `salt` gives an unrelated one. */
export function hash(x: number, y: number, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 0x1_0000_0000;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth hills and hollows in [0, 1), about one unit across. */
export function noise(x: number, y: number, salt = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const down = ease(y - top);
  const upper = hash(left, top, salt) * (1 - across) + hash(left + 1, top, salt) * across;
  const lower = hash(left, top + 1, salt) * (1 - across) + hash(left + 1, top + 1, salt) * across;
  return upper * (1 - down) + lower * down;
}

/** The item that a number in [0, 1) falls on. */
export function choose<Item>(items: readonly Item[], share: number): Item {
  return items[Math.max(0, Math.min(items.length - 1, Math.floor(share * items.length)))] as Item;
}

/** The item at `index`, counting round and round. */
export function cyclic<Item>(items: readonly Item[], index: number): Item {
  return items[((Math.floor(index) % items.length) + items.length) % items.length] as Item;
}
