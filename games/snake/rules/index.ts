import { Direction, type RealtimeRules } from "moulin/game";
import { createComputer } from "./computer.ts";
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
