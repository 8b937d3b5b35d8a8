import type { Point } from "moulin/game";
import { Join, TILE } from "moulin/game/art";
import { type Island, Terrain, terrainAt } from "../rules/terrain.ts";

const BRIDGES = [Terrain.bridge, Terrain.stoneBridge];
export const WALLS: readonly Terrain[] = [Terrain.rampart, Terrain.gate];
export const WATERS: readonly Terrain[] = [Terrain.river, Terrain.pond, ...BRIDGES];
export const ROADS: readonly Terrain[] = [Terrain.path, Terrain.gravel, Terrain.gate, ...BRIDGES];

/** The sides on which a tile touches one of this family. */
export function joinsOf(island: Island, { x, y }: Point, family: readonly Terrain[]): number {
  const side = (dx: number, dy: number, bit: number): number =>
    family.includes(terrainAt(island, { x: x + dx, y: y + dy })) ? bit : 0;
  return side(0, -1, Join.up) + side(0, 1, Join.down) + side(-1, 0, Join.left) + side(1, 0, Join.right);
}

/** Whether the way over a bridge, or through a gate, runs from west to east. */
export function runsAcross({ y }: Point): boolean {
  return y % 2 === 0;
}

/** How far a pixel of a tile is from the line that links the tile's middle to the sides it joins. */
export function distanceToCourse(joins: number, x: number, y: number): number {
  const dx = x + 0.5 - TILE / 2;
  const dy = y + 0.5 - TILE / 2;
  const toRow = joins & (dx < 0 ? Join.left : Join.right) ? Math.abs(dy) : TILE;
  const toColumn = joins & (dy < 0 ? Join.up : Join.down) ? Math.abs(dx) : TILE;
  return Math.min(toRow, toColumn, Math.hypot(dx, dy));
}

export function tilesOf(island: Island, family: readonly Terrain[]): Point[] {
  return island.tiles.flatMap((terrain, index) =>
    family.includes(terrain) ? [{ x: index % island.size, y: Math.floor(index / island.size) }] : [],
  );
}
