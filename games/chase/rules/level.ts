import { type Bits, bitsOf, Direction, opposite } from "moulin/game";
import { type Board, flood, NO_TILE, neighbour, tunnelMouth } from "./board.ts";

/** What a level file says, in tiles. */
export interface Layout {
  readonly board: Board;
  readonly start: number;
  readonly ghostStarts: readonly number[];
  readonly food: readonly number[];
  readonly lanterns: readonly number[];
}

/** A level before anything has moved, with what the rules work out from it once. */
export interface Level extends Board {
  readonly start: number;
  readonly ghostStarts: readonly number[];
  /** By tile. What is left of these two during play is in the state. */
  readonly food: Bits;
  readonly lanterns: Bits;
  readonly foodCount: number;
  readonly lanternCount: number;
  /** The tiles that a mouse can reach, nearest to the start first. Other floor is scenery. */
  readonly reachable: readonly number[];
  /** By tile, or -1 where no way leads. */
  readonly stepsFromStart: readonly number[];
  /** By tile, the steps to where food lay at first. It leads ghosts out of their pen. */
  readonly stepsToFood: readonly number[];
  /** Each tunnel's mouths, and the tile before each. Ghosts are slow there. */
  readonly tunnels: Bits;
}

function tunnelTiles(board: Board, tiles: readonly number[]): number[] {
  const { columns, walls } = board;
  const isOnEdge = (tile: number): boolean =>
    tile < columns || tile >= walls.length - columns || (tile + 1) % columns <= 1;
  return tiles.filter(isOnEdge).flatMap((tile) => {
    const mouth = tunnelMouth(board, tile);
    if (mouth === Direction.none) return [];
    return [tile, neighbour(board, tile, opposite(mouth))].filter((part) => part !== NO_TILE);
  });
}

export function createLevel({ board, start, ghostStarts, food, lanterns }: Layout): Level {
  const size = board.walls.length;
  const fromStart = flood(board, [start]);
  return {
    ...board,
    start,
    ghostStarts,
    food: bitsOf(size, food),
    lanterns: bitsOf(size, lanterns),
    foodCount: food.length,
    lanternCount: lanterns.length,
    reachable: fromStart.tiles,
    stepsFromStart: fromStart.steps,
    stepsToFood: flood(board, food).steps,
    tunnels: bitsOf(size, tunnelTiles(board, fromStart.tiles)),
  };
}

export function isReachable(level: Level, tile: number): boolean {
  return (level.stepsFromStart[tile] ?? -1) >= 0;
}
