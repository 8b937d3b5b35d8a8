import { DIRECTIONS, type MatchSetup, moved, type Point } from "moulin/game";
import { SIZES } from "../manifest.ts";
import { carveMaze } from "./carve.ts";
import { type Pickup, type PickupKind, scatterPickups } from "./pickups.ts";
import { addScenery } from "./scenery.ts";
import { type Island, isWalkable, setTerrain, Terrain, tileIndex } from "./terrain.ts";

export interface MazeWorld extends Island {
  readonly mode: "race" | "together";
  /** How long a race stays open after the first arrival. */
  readonly closingSeconds: number;
  readonly start: Point;
  readonly windmill: Point;
  /** For each tile, the steps to the nearer gate. It ranks those who do not arrive. */
  readonly stepsToGate: Int16Array;
  /** Empty unless the option is on. */
  readonly pickups: readonly Pickup[];
}

/** A team has nobody to hinder. */
const PICKUP_KINDS: Readonly<Record<MazeWorld["mode"], readonly PickupKind[]>> = {
  race: ["boots", "portcullis", "lantern"],
  together: ["lantern", "boots"],
};

function measureSteps(island: Island, gates: readonly Point[]): Int16Array {
  const steps = new Int16Array(island.tiles.length).fill(-1);
  const queue = gates.map((tile) => ({ tile, distance: 0 }));
  for (const { tile, distance } of queue) {
    if (!isWalkable(island, tile) || steps[tileIndex(island, tile)] !== -1) continue;
    steps[tileIndex(island, tile)] = distance;
    for (const side of DIRECTIONS) queue.push({ tile: moved(tile, side), distance: distance + 1 });
  }
  return steps;
}

export function createWorld({ seed, options }: MatchSetup): MazeWorld {
  const { cells, closingSeconds } = SIZES[options.size as keyof typeof SIZES];
  const random = { seed };
  const island = carveMaze(cells, random);
  addScenery(island, random);

  const last = island.size - 3;
  const gates = [
    { x: last, y: last + 1 },
    { x: last + 1, y: last },
  ];
  const windmill = { x: last + 2, y: last + 2 };
  for (const gate of gates) setTerrain(island, gate, Terrain.gate);
  setTerrain(island, windmill, Terrain.windmill);

  const mode = options.mode === "together" ? "together" : "race";
  const start = { x: 2, y: 2 };
  return {
    mode,
    closingSeconds,
    start,
    windmill,
    stepsToGate: measureSteps(island, gates),
    pickups: options.pickups === "on" ? scatterPickups(island, start, PICKUP_KINDS[mode], random) : [],
    ...island,
  };
}
