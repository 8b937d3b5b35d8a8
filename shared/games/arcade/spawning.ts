import type { Point } from "../grid.ts";
import { pick, randomBelow } from "../random.ts";
import { normalHeading } from "./angles.ts";
import { addActor, type Draft, hasRoom, type Troop } from "./draft.ts";
import type { Spawn } from "./map.ts";

function spawnAt(draft: Draft, troop: Troop, { x, y }: Point): void {
  const { components, spawn } = troop.spec;
  const color = randomBelow(troop, spawn.colors.length);
  addActor(draft, troop, { x, y, heading: normalHeading(components.heading), color });
}

function isDue(frame: number, period: number | undefined): boolean {
  return period === undefined || (frame > 0 && frame % period === 0);
}

/** How many of a type appear on frame 0. */
export function startingCount({ when, positions, max_num, screen_update_count: period }: Spawn): number {
  if (when === "start") return Math.min(positions.length, max_num);
  return when === undefined && isDue(0, period) ? 1 : 0;
}

export function trySpawn(draft: Draft, troop: Troop): void {
  const { when, positions, max_num, screen_update_count: period } = troop.spec.spawn;
  if (when === "start" && draft.frame === 0)
    for (const position of positions.slice(0, max_num)) spawnAt(draft, troop, position);
  if (when !== undefined || !isDue(draft.frame, period) || !hasRoom(troop)) return;
  const position = pick(troop, positions);
  if (position !== undefined) spawnAt(draft, troop, position);
}
