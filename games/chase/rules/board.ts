import { DIRECTIONS, Direction, type Point } from "moulin/game";

/** The walls of a level. A tile is the number `y * columns + x`, from the top left. */
export interface Board {
  readonly columns: number;
  readonly rows: number;
  /** By tile. */
  readonly walls: readonly boolean[];
  /** Four for each tile. Read them with `neighbour`. */
  readonly links: readonly number[];
}

export const NO_TILE = -1;
/** Ties between directions go to the first of these. */
export const TIE_ORDER: readonly Direction[] = [
  Direction.up,
  Direction.left,
  Direction.down,
  Direction.right,
];
/** On a narrower board, a tunnel would join tiles that already touch. */
export const SHORTEST_TUNNEL = 3;

/** A row or a column that is open at both edges wraps round. Any other edge is a wall. */
export function createBoard(columns: number, rows: number, walls: readonly boolean[]): Board {
  const links = new Array<number>(4 * walls.length).fill(NO_TILE);
  const join = (from: number, forth: Direction, to: number, back: Direction): void => {
    if (walls[from] || walls[to]) return;
    links[4 * from + forth - 1] = to;
    links[4 * to + back - 1] = from;
  };
  for (let tile = 0; tile < walls.length; tile++) {
    const x = tile % columns;
    if (x < columns - 1 || columns >= SHORTEST_TUNNEL)
      join(tile, Direction.right, tile - x + ((x + 1) % columns), Direction.left);
    if (tile + columns < walls.length || rows >= SHORTEST_TUNNEL)
      join(tile, Direction.down, (tile + columns) % walls.length, Direction.up);
  }
  return { columns, rows, walls, links };
}

export function pointOf({ columns }: Board, tile: number): Point {
  return { x: tile % columns, y: Math.floor(tile / columns) };
}

export function tileAt({ columns }: Board, { x, y }: Point): number {
  return y * columns + x;
}

/** The tile one step away, through a tunnel if need be, or `NO_TILE` where the way is shut. */
export function neighbour(board: Board, tile: number, direction: Direction): number {
  return direction === Direction.none ? NO_TILE : (board.links[4 * tile + direction - 1] ?? NO_TILE);
}

export function exitsOf(board: Board, tile: number): Direction[] {
  return TIE_ORDER.filter((direction) => neighbour(board, tile, direction) !== NO_TILE);
}

/** The direction in which this tile leads off the board and in at the far edge, or none. */
export function tunnelMouth(board: Board, tile: number): Direction {
  const { x, y } = pointOf(board, tile);
  const outwards = [false, y === 0, x === board.columns - 1, y === board.rows - 1, x === 0];
  return DIRECTIONS.find((way) => outwards[way] && neighbour(board, tile, way) !== NO_TILE) ?? Direction.none;
}

export interface Flood {
  /** The tiles reached, nearest first. */
  readonly tiles: readonly number[];
  /** By tile, the steps from the nearest source, or -1 where no way leads. */
  readonly steps: readonly number[];
}

/** It stops spreading at the first tile that is a goal. */
export function flood(board: Board, sources: readonly number[], isGoal?: (tile: number) => boolean): Flood {
  const steps = new Array<number>(board.walls.length).fill(-1);
  const tiles = [...sources];
  for (const source of sources) steps[source] = 0;
  for (const tile of tiles) {
    if (isGoal?.(tile)) break;
    for (const direction of TIE_ORDER) {
      const next = neighbour(board, tile, direction);
      if (next === NO_TILE || steps[next] !== -1) continue;
      steps[next] = (steps[tile] ?? 0) + 1;
      tiles.push(next);
    }
  }
  return { tiles, steps };
}

/** Which of `ways` starts the shortest walk to the goal. None, if it is not among the nearest `limit` tiles. */
export function shortestWay(
  board: Board,
  from: number,
  ways: readonly Direction[],
  goal: number,
  limit: number,
): Direction {
  const seen = new Array<number>((board.walls.length >> 5) + 1).fill(0);
  const tiles: number[] = [];
  const firstSteps: Direction[] = [];
  const visit = (tile: number, firstStep: Direction): void => {
    const word = seen[tile >> 5] ?? 0;
    if (word & (1 << (tile & 31))) return;
    seen[tile >> 5] = word | (1 << (tile & 31));
    tiles.push(tile);
    firstSteps.push(firstStep);
  };
  visit(from, Direction.none);
  for (const way of ways) visit(neighbour(board, from, way), way);
  for (let index = 1; index < tiles.length && index < limit; index++) {
    const tile = tiles[index] ?? from;
    const firstStep = firstSteps[index] ?? Direction.none;
    if (tile === goal) return firstStep;
    for (let link = 4 * tile; link < 4 * tile + 4; link++) {
      const next = board.links[link] ?? NO_TILE;
      if (next !== NO_TILE) visit(next, firstStep);
    }
  }
  return Direction.none;
}
