import type { GameOptions, MatchSetup, RealtimeRules } from "moulin/game";
import { INPUT_COUNT } from "./keys.ts";
import type { ArcadeMap } from "./map.ts";
import { BUILT_IN_MAPS } from "./maps/index.ts";
import { result } from "./result.ts";
import { type ArcadeState, COUNTDOWN_TICKS, createState, endedNow, step, TICKS_PER_SECOND } from "./rules.ts";
import { type ArcadeWorld, worldOf } from "./world.ts";

function builtInMap(maps: typeof BUILT_IN_MAPS, { map }: GameOptions): ArcadeMap {
  return Object.entries(maps).find(([id]) => id === map)?.[1] ?? maps.crossing;
}

/** Takes the clean text of a file that has passed its check, which is the settled map as JSON. */
export function broughtMap(cleanText: string): ArcadeMap {
  return JSON.parse(cleanText);
}

/** Versions differ only in their built-in maps. */
export const rulesWith = (maps: typeof BUILT_IN_MAPS): RealtimeRules<ArcadeWorld, ArcadeState> => ({
  kind: "realtime",
  ticksPerSecond: TICKS_PER_SECOND,
  countdownTicks: COUNTDOWN_TICKS,
  inputCount: INPUT_COUNT,
  createWorld: ({ file, options, computers }: MatchSetup) =>
    worldOf(file === undefined ? builtInMap(maps, options) : broughtMap(file), computers.length),
  createState,
  step,
  result,
  resultSoFar: (world, state) => result(world, endedNow(state)),
});

export const arcadeRules = rulesWith(BUILT_IN_MAPS);
