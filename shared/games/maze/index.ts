import type { Game, GameOptions, RealtimeRules } from "../contract.ts";
import { PING_INPUT } from "./input.ts";
import { COUNTDOWN_TICKS, createState, type MazeState, result, step, TICKS_PER_SECOND } from "./rules.ts";
import { createRunner } from "./runner.ts";
import { createWorld, type MazeWorld, SIZES } from "./world.ts";

/** With the `fill` option, computers bring a small party up to this many knights. */
const LIVELY_PARTY = 4;
const MAX_SEATS = 25;

export const mazeRules: RealtimeRules<MazeWorld, MazeState> = {
  kind: "realtime",
  ticksPerSecond: TICKS_PER_SECOND,
  countdownTicks: COUNTDOWN_TICKS,
  inputCount: PING_INPUT + 1,
  createWorld,
  createState,
  step,
  result,
  createComputer: createRunner,
};

/** Windmill Run, after Sylvajia. */
export const maze: Game = {
  rulesVersion: 1,
  optionChoices: {
    mode: ["race", "together"],
    size: Object.keys(SIZES),
    computers: ["none", "fill", "crowd"],
  },
  defaultOptions: { mode: "race", size: "medium", computers: "fill" },
  maxSeats: () => MAX_SEATS,
  computerSeats({ computers }: GameOptions, people: number): number {
    const party = computers === "crowd" ? MAX_SEATS : computers === "fill" ? LIVELY_PARTY : 0;
    return Math.max(0, party - people);
  },
  rules: () => mazeRules,
};
