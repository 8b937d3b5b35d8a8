import type { Point } from "moulin/game";

/** Numbered as in Sylvajia. */
export const Terrain = {
  grass: 0,
  sea: 1,
  path: 2,
  windmill: 3,
  gravel: 4,
  river: 5,
  rampart: 6,
  shore: 7,
  bridge: 8,
  stoneBridge: 9,
  gate: 10,
  pond: 11,
} as const;
export type Terrain = (typeof Terrain)[keyof typeof Terrain];

const BLOCKING: readonly Terrain[] = [
  Terrain.sea,
  Terrain.windmill,
  Terrain.river,
  Terrain.rampart,
  Terrain.pond,
];

/**
 * A square of tiles, row by row, with sea beyond it. From the outside in: a ring of shore, a ring of
 * rampart, then the maze. Cells are the tiles whose coordinates are both even, posts those with both odd.
 */
export interface Island {
  /** Cells along one side. */
  readonly cells: number;
  /** Tiles along one side: twice the cells, plus three. */
  readonly size: number;
  readonly tiles: Terrain[];
}

export function tileIndex(island: Island, { x, y }: Point): number {
  return y * island.size + x;
}

export function terrainAt(island: Island, point: Point): Terrain {
  if (point.x < 0 || point.x >= island.size) return Terrain.sea;
  return island.tiles[tileIndex(island, point)] ?? Terrain.sea;
}

export function setTerrain(island: Island, point: Point, terrain: Terrain): void {
  island.tiles[tileIndex(island, point)] = terrain;
}

export function isWalkable(island: Island, point: Point): boolean {
  return !BLOCKING.includes(terrainAt(island, point));
}

export function isInsideWalls(island: Island, { x, y }: Point): boolean {
  return Math.min(x, y) >= 2 && Math.max(x, y) <= island.size - 3;
}

export function isCell(island: Island, point: Point): boolean {
  return point.x % 2 === 0 && point.y % 2 === 0 && isInsideWalls(island, point);
}

export function cellIndex(island: Island, { x, y }: Point): number {
  return (y / 2 - 1) * island.cells + (x / 2 - 1);
}

export function cellPoint(island: Island, index: number): Point {
  return { x: 2 * (index % island.cells) + 2, y: 2 * Math.floor(index / island.cells) + 2 };
}

export function allCells(island: Island): Point[] {
  return Array.from({ length: island.cells * island.cells }, (_, index) => cellPoint(island, index));
}
