import { type Random, shuffled } from "moulin/game";

/** There are this many colours, and this many symbols. */
export const KINDS = 6;

export interface Tile {
  readonly colour: number;
  readonly symbol: number;
}

/** The tile on each cell: every pairing of colour and symbol once, and null for the black cell. */
export type Layout = readonly (Tile | null)[];

export function shuffledLayout(random: Random): Layout {
  const tiles = Array.from({ length: KINDS * KINDS }, (_, index) => ({
    colour: Math.floor(index / KINDS),
    symbol: index % KINDS,
  }));
  return shuffled(random, [...tiles, null]);
}

/** Whether two cells share a colour or a symbol. */
export function isMatch(layout: Layout, cell: number, other: number): boolean {
  const [one, two] = [layout[cell], layout[other]];
  return !!one && !!two && (one.colour === two.colour || one.symbol === two.symbol);
}
