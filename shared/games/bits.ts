/** A set of small whole numbers, one bit each. It is JSON data, so it can live in a game's state. */
export type Bits = readonly number[];

/** Every member must be below `size`. */
export function bitsOf(size: number, members: readonly number[] = []): Bits {
  const words = Array.from({ length: Math.ceil(size / 32) }, () => 0);
  for (const member of members) words[member >> 5] = (words[member >> 5] ?? 0) | (1 << (member & 31));
  return words;
}

export function hasBit(bits: Bits, member: number): boolean {
  return ((bits[member >> 5] ?? 0) & (1 << (member & 31))) !== 0;
}

/** Returns the same array when nothing changes. */
export function withBit(bits: Bits, member: number, isSet: boolean): Bits {
  if (hasBit(bits, member) === isSet) return bits;
  const words = bits.slice();
  words[member >> 5] = (bits[member >> 5] ?? 0) ^ (1 << (member & 31));
  return words;
}
