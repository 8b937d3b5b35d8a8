import type { Point } from "../grid.ts";
import { pick, randomBelow } from "../random.ts";
import { normalHeading } from "./angles.ts";
import { addActor, type Draft, hasRoom, type Troop } from "./draft.ts";

function spawnAt(draft: Draft, troop: Troop, { x, y }: Point): void {
  const { components, spawn } = troop.spec;
  const color = randomBelow(troop, spawn.colors.length);
  addActor(draft, troop, { x, y, heading: normalHeading(components.heading), color });
}

function isDue(frame: number, period: number | undefined): boolean {
  return period === undefined || (frame > 0 && frame % period === 0);
}

export function trySpawn(draft: Draft, troop: Troop): void {
  const { when, positions, screen_update_count: period } = troop.spec.spawn;
  if (when === "start" && draft.frame === 0)
    for (const position of positions) spawnAt(draft, troop, position);
  if (when !== undefined || !isDue(draft.frame, period) || !hasRoom(troop)) return;
  const position = pick(troop, positions);
  if (position !== undefined) spawnAt(draft, troop, position);
}
