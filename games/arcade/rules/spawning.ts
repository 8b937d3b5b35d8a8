import { normalHeading, type Point, pick, randomBelow } from "moulin/game";
import { type ActorGroup, addActor, type Draft, hasRoom } from "./draft.ts";
import type { Spawn } from "./map.ts";

function spawnAt(draft: Draft, group: ActorGroup, { x, y }: Point): void {
  const { components, spawn } = group.spec;
  const color = randomBelow(group, spawn.colors.length);
  addActor(draft, group, { x, y, heading: normalHeading(components.heading), color });
}

function isDue(frame: number, period: number | undefined): boolean {
  return period === undefined || (frame > 0 && frame % period === 0);
}

/** How many of a type appear on frame 0. */
export function startingCount({ when, positions, max_num, screen_update_count: period }: Spawn): number {
  if (when === "start") return Math.min(positions.length, max_num);
  return when === undefined && isDue(0, period) ? 1 : 0;
}

export function trySpawn(draft: Draft, group: ActorGroup): void {
  const { when, positions, max_num, screen_update_count: period } = group.spec.spawn;
  if (when === "start" && draft.frame === 0)
    for (const position of positions.slice(0, max_num)) spawnAt(draft, group, position);
  if (when !== undefined || !isDue(draft.frame, period) || !hasRoom(group)) return;
  const position = pick(group, positions);
  if (position !== undefined) spawnAt(draft, group, position);
}
