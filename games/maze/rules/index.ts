import type { RealtimeRules } from "moulin/game";
import { createRunner } from "./computer.ts";
import { PING_INPUT } from "./input.ts";
import { COUNTDOWN_TICKS, createState, type MazeState, result, step, TICKS_PER_SECOND } from "./rules.ts";
import { createWorld, type MazeWorld } from "./world.ts";

export const mazeRules: RealtimeRules<MazeWorld, MazeState> = {
  kind: "realtime",
  ticksPerSecond: TICKS_PER_SECOND,
  countdownTicks: COUNTDOWN_TICKS,
  inputCount: PING_INPUT + 1,
  createWorld,
  createState,
  step,
  result,
  resultSoFar: (world, state) => result(world, { ...state, endTick: state.tick }),
  createComputer: createRunner,
};
