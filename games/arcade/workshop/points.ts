import type { Point } from "moulin/game";
import type { ArcadeMap, Spawn } from "../rules/map.ts";

type Screen = ArcadeMap["screen"];

/** Dragged points land on a grid, so that rows of them line up. */
export const GRID = 10;
const SPACING = 60;

const within = (value: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, value));

/** What is shot starts at its shooter, whatever points it has. */
export function spawnPoints({ when, positions }: Spawn): readonly Point[] {
  return when === "shot" ? [] : positions;
}

export function onScreen({ x, y }: Point, { width, height }: Screen): Point {
  return { x: within(x, width), y: within(y, height) };
}

export function snapped({ x, y }: Point, screen: Screen): Point {
  const snap = (value: number): number => Math.round(value / GRID) * GRID || 0;
  return onScreen({ x: snap(x), y: snap(y) }, screen);
}

/** Beside the last point, or at the start of the next row. */
export function nextPoint(points: readonly Point[], screen: Screen): Point {
  const { x, y } = points.at(-1) ?? { x: -SPACING, y: 0 };
  if (x + SPACING < screen.width / 2) return { x: x + SPACING, y };
  return snapped({ x: SPACING - screen.width / 2, y: y - SPACING }, screen);
}
