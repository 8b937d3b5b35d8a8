import type { GameOptions, MatchSetup, RealtimeRules } from "moulin/game";
import { INPUT_COUNT } from "./keys.ts";
import type { ArcadeMap } from "./map.ts";
import { BUILT_IN_MAPS } from "./maps/index.ts";
import { result } from "./result.ts";
import { type ArcadeState, COUNTDOWN_TICKS, createState, endedNow, step, TICKS_PER_SECOND } from "./rules.ts";
import { type ArcadeWorld, worldOf } from "./world.ts";

function builtInMap({ map }: GameOptions): ArcadeMap {
  return Object.entries(BUILT_IN_MAPS).find(([id]) => id === map)?.[1] ?? BUILT_IN_MAPS.crossing;
}

/** Takes the clean text of a file that has passed its check, which is the settled map as JSON. */
export function broughtMap(cleanText: string): ArcadeMap {
  return JSON.parse(cleanText);
}

export const arcadeRules: RealtimeRules<ArcadeWorld, ArcadeState> = {
  kind: "realtime",
  ticksPerSecond: TICKS_PER_SECOND,
  countdownTicks: COUNTDOWN_TICKS,
  inputCount: INPUT_COUNT,
  createWorld: ({ file, options, computers }: MatchSetup) =>
    worldOf(file === undefined ? builtInMap(options) : broughtMap(file), computers.length),
  createState,
  step,
  result,
  resultSoFar: (world, state) => result(world, endedNow(state)),
};
