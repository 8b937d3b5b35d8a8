import { maze } from "../../../shared/games/maze/index.ts";

export function mazeSetup({ seed = 1, computers = [false, true], ...options } = {}) {
  return {
    gameId: "maze",
    rulesVersion: maze.rulesVersion,
    seed,
    options: { ...maze.defaultOptions, ...options },
    computers,
  };
}
