import type { Game, RealtimeRules } from "../../../shared/games/contract.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { snakeOffer } from "../manifest.ts";
import { createComputer } from "./computer.ts";
import { snakeRanking } from "./ranking.ts";
import { COUNTDOWN_TICKS, createState, endedNow, result, type SnakeState, step } from "./rules.ts";
import { createWorld, type SnakeWorld, TICKS_PER_SECOND } from "./world.ts";

export const snakeRules: RealtimeRules<SnakeWorld, SnakeState> = {
  kind: "realtime",
  ticksPerSecond: TICKS_PER_SECOND,
  countdownTicks: COUNTDOWN_TICKS,
  // An input is a direction that has just been pressed.
  inputCount: Direction.left + 1,
  createWorld,
  createState,
  step,
  result,
  resultSoFar: (world, state) => result(world, endedNow(world, state)),
  createComputer,
};

/** Orchard Snake: the classic for one snake, and a match of short rounds for more. */
export const snake: Game = {
  ...snakeOffer,
  ranking: snakeRanking,
  rules: () => snakeRules,
};
