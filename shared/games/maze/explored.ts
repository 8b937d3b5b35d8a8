/** The cells that a knight has stood in, one bit each. */
export type Explored = readonly number[];

export function nothingExplored(cellCount: number): Explored {
  return Array.from({ length: Math.ceil(cellCount / 32) }, () => 0);
}

export function isExplored(explored: Explored, cell: number): boolean {
  return ((explored[cell >> 5] ?? 0) & (1 << (cell & 31))) !== 0;
}

/** Returns the same array when the cell was already there. */
export function withExplored(explored: Explored, cell: number): Explored {
  if (isExplored(explored, cell)) return explored;
  return explored.map((word, index) => (index === cell >> 5 ? word | (1 << (cell & 31)) : word));
}
