import type { Game, GameOptions, RealtimeRules } from "../contract.ts";
import { Direction } from "../grid.ts";
import { createComputer } from "./computer.ts";
import { COUNTDOWN_TICKS, createState, result, type SnakeState, step } from "./rules.ts";
import { createWorld, MAX_SNAKES, type SnakeWorld, SPEEDS, TICKS_PER_SECOND } from "./world.ts";

/** The number of snakes up to which computers bring the party. */
const PARTIES: Readonly<Record<string, number>> = { none: 0, fill: 4, crowd: MAX_SNAKES };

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
  createComputer,
};

/** Orchard Snake: the classic for one snake, and a match of short rounds for more. */
export const snake: Game = {
  rulesVersion: 1,
  optionChoices: {
    speed: Object.keys(SPEEDS),
    edges: ["wrap", "walls"],
    computers: Object.keys(PARTIES),
    skill: ["gentle", "cunning"],
  },
  defaultOptions: { speed: "normal", edges: "wrap", computers: "none", skill: "gentle" },
  idleOptions: ({ computers }: GameOptions) => (computers === "none" ? ["skill"] : []),
  maxSeats: () => MAX_SNAKES,
  computerSeats: ({ computers = "" }: GameOptions, people: number) =>
    Math.max(0, (PARTIES[computers] ?? 0) - people),
  rules: () => snakeRules,
};
