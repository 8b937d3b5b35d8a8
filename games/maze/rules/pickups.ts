// Where pickups lie. Each knight may take each one once, so no two players ever race for one over a laggy line.
import { type Point, type Random, shuffled } from "moulin/game";
import { allCells, type Island } from "./terrain.ts";

export type PickupKind = "boots" | "lantern" | "portcullis";

export interface Pickup extends Point {
  readonly kind: PickupKind;
}

const CELLS_PER_PICKUP = 14;
/** In tiles, between any two pickups and from the start. */
const SPACING = 6;

export function tilesApart(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** They lie anywhere, and so say nothing about the way out. The kinds take turns. */
export function scatterPickups(
  island: Island,
  start: Point,
  kinds: readonly PickupKind[],
  random: Random,
): Pickup[] {
  const cells = allCells(island);
  const pickups: Pickup[] = [];
  for (const cell of shuffled(random, cells)) {
    if (pickups.length >= cells.length / CELLS_PER_PICKUP) break;
    if ([start, ...pickups].some((other) => tilesApart(other, cell) < SPACING)) continue;
    pickups.push({ ...cell, kind: kinds[pickups.length % kinds.length] ?? "boots" });
  }
  return pickups;
}
