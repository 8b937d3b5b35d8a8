import { Direction, moved, type Point } from "moulin/game";

export const PERSONALITIES = ["hunter", "ambusher", "flanker", "shy"] as const;
export type Personality = (typeof PERSONALITIES)[number];

/** The shy ghost loses its nerve nearer than this many tiles. */
const SHY_DISTANCE = 8;

/** Where each scatters to on the arcade's screen. */
const SCREEN = { columns: 28, rows: 36 };
const CORNERS: Readonly<Record<Personality, Point>> = {
  hunter: { x: 25, y: 0 },
  ambusher: { x: 2, y: 0 },
  flanker: { x: 27, y: 34 },
  shy: { x: 0, y: 34 },
};

/** A ghost's place in its level decides its personality, its corner and its name. */
export function personalityOf(ghostIndex: number): Personality {
  return PERSONALITIES[ghostIndex % PERSONALITIES.length] as Personality;
}

export function isPersonality(behaviour: string): behaviour is Personality {
  return (PERSONALITIES as readonly string[]).includes(behaviour);
}

export function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

export function scatterTarget(personality: Personality, { columns, rows }: typeof SCREEN): Point {
  const { x, y } = CORNERS[personality];
  return {
    x: Math.round((x * (columns - 1)) / (SCREEN.columns - 1)),
    y: Math.round((y * (rows - 1)) / (SCREEN.rows - 1)),
  };
}

export interface Bearings {
  readonly ghost: Point;
  readonly corner: Point;
  readonly hunter: Point;
  readonly mouse: Point;
  readonly mouseFacing: Direction;
}

/** The arcade machine takes "ahead" as up and to the left when its player faces up. We play it corrected. */
export function chaseTarget(
  personality: Personality,
  { ghost, corner, hunter, mouse, mouseFacing }: Bearings,
  facingUp: "corrected" | "arcade" = "corrected",
): Point {
  const drifts = facingUp === "arcade" && mouseFacing === Direction.up;
  const ahead = (tiles: number): Point =>
    moved(moved(mouse, mouseFacing, tiles), Direction.left, drifts ? tiles : 0);
  switch (personality) {
    case "hunter":
      return mouse;
    case "ambusher":
      return ahead(4);
    case "flanker": {
      const pivot = ahead(2);
      return { x: 2 * pivot.x - hunter.x, y: 2 * pivot.y - hunter.y };
    }
    case "shy":
      return squaredDistance(ghost, mouse) >= SHY_DISTANCE * SHY_DISTANCE ? mouse : corner;
  }
}
