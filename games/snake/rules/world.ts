import { DIRECTIONS, type Direction, type MatchSetup, moved, type Point } from "moulin/game";

export const TICKS_PER_SECOND = 30;
/** The ticks that a snake takes to cross a cell. */
export const SPEEDS: Readonly<Record<string, number>> = { slow: 6, normal: 4, fast: 3 };
/** The cells along a side of the board, for one snake, two, and so on. */
const SIDES = [20, 22, 23, 24, 26, 27, 28, 30];
export const MAX_SNAKES = SIDES.length;
export const APPLE_POINTS = 10;
/** For each rival that a snake outlives. */
export const SURVIVAL_POINTS = 20;

/** A cell's number, counted along the rows from the top left. */
export type Cell = number;

export interface Board {
  readonly side: number;
  /** Without walls, each edge leads to the opposite one. */
  readonly hasWalls: boolean;
}

export interface SnakeWorld extends Board {
  /** One snake, with one life and no rounds. */
  readonly isClassic: boolean;
  readonly ticksPerStep: number;
  readonly rounds: number;
  /** Eaten apples are replaced up to this many. */
  readonly appleCount: number;
  readonly growthPerApple: number;
  readonly skill: "gentle" | "cunning";
  /** For each cell, those a step away. Computers search through it. */
  readonly around: readonly (readonly Cell[])[];
}

export function createWorld({ options, computers: seats }: MatchSetup): SnakeWorld {
  const isClassic = seats.length === 1;
  const board = { side: SIDES[seats.length - 1] ?? 0, hasWalls: options.edges === "walls" };
  return {
    ...board,
    isClassic,
    ticksPerStep: SPEEDS[options.speed ?? ""] ?? 0,
    rounds: isClassic ? 1 : 3,
    appleCount: 1 + Math.floor(seats.length / 2),
    // A round is short, so snakes must soon be long enough to get in each other's way.
    growthPerApple: isClassic ? 1 : 2,
    skill: options.computers !== "none" && options.skill === "cunning" ? "cunning" : "gentle",
    around: Array.from({ length: board.side * board.side }, (_, cell) =>
      DIRECTIONS.flatMap((direction) => neighbour(board, cell, direction) ?? []),
    ),
  };
}

export function pointOf({ side }: Board, cell: Cell): Point {
  return { x: cell % side, y: Math.floor(cell / side) };
}

export function cellAt({ side }: Board, { x, y }: Point): Cell {
  return ((y + side) % side) * side + ((x + side) % side);
}

/** Null where a wall is in the way. */
export function neighbour(board: Board, cell: Cell, direction: Direction): Cell | null {
  const next = moved(pointOf(board, cell), direction);
  const isOutside = Math.min(next.x, next.y) < 0 || Math.max(next.x, next.y) >= board.side;
  return isOutside && board.hasWalls ? null : cellAt(board, next);
}

/** In steps, if nothing were in the way. */
export function distance(board: Board, from: Cell, to: Cell): number {
  const [a, b] = [pointOf(board, from), pointOf(board, to)];
  const shorter = (gap: number): number => (board.hasWalls ? gap : Math.min(gap, board.side - gap));
  return shorter(Math.abs(a.x - b.x)) + shorter(Math.abs(a.y - b.y));
}
