export const Direction = { none: 0, up: 1, right: 2, down: 3, left: 4 } as const;
export type Direction = (typeof Direction)[keyof typeof Direction];

export const DIRECTIONS: readonly Direction[] = [1, 2, 3, 4];

/** x grows rightwards and y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const STEP_X = [0, 0, 1, 0, -1] as const;
const STEP_Y = [0, -1, 0, 1, 0] as const;
const OPPOSITE = [0, 3, 4, 1, 2] as const;

export function moved(from: Point, direction: Direction, distance = 1): Point {
  return { x: from.x + STEP_X[direction] * distance, y: from.y + STEP_Y[direction] * distance };
}

export function opposite(direction: Direction): Direction {
  return OPPOSITE[direction];
}

const HORIZONTAL: readonly Direction[] = [Direction.right, Direction.left];
const VERTICAL: readonly Direction[] = [Direction.up, Direction.down];

/** The two directions at a right angle to this one. */
export function sideways(direction: Direction): readonly Direction[] {
  return direction % 2 === 1 ? HORIZONTAL : VERTICAL;
}
