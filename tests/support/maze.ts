import { steerInput } from "../../games/maze/rules/input.ts";
import { isWalkable, tileIndex } from "../../games/maze/rules/terrain.ts";
import { DIRECTIONS, moved } from "../../shared/games/grid.ts";
import { setupOf, startGame } from "./matches.ts";

export function mazeSetup({ seed = 1, computers = [false], ...options } = {}) {
  return setupOf("maze", { seed, computers, options: { size: "small", ...options } });
}

/** The next step of the shortest way out from this tile, or 0 at a gate. */
export function wayOut(world, tile) {
  const steps = (point) => world.stepsToGate[tileIndex(world, point)];
  return (
    DIRECTIONS.find(
      (side) => isWalkable(world, moved(tile, side)) && steps(moved(tile, side)) < steps(tile),
    ) ?? 0
  );
}

/** Steers a seat along the shortest way out, by ordinary inputs, whenever a frame comes. */
export function autopilot(lobby, watcher) {
  let held = 0;
  return lobby.on("matchFrame", () => {
    const { match } = watcher;
    if (match?.seat == null) return;
    const now = performance.now();
    const direction = wayOut(match.world, match.predicted(now).to.knights[match.seat]);
    if (direction !== held) match.input(steerInput(direction), now);
    held = direction;
  });
}

export async function startMaze(lobby, options = {}) {
  await startGame(lobby, "maze", { size: "small", computers: "none", ...options });
}
