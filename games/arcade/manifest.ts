import type { Facts, GameManifest, GameOptions, MatchResult, Standing } from "moulin/game";
import type { BUILT_IN_MAPS } from "./rules/maps/index.ts";

/** A test holds these to the maps. */
const SEATS: Readonly<Record<string, number>> = {
  crossing: 8,
  breaker: 8,
  catcher: 8,
  duo: 2,
} satisfies Record<keyof typeof BUILT_IN_MAPS, number>;

export const manifest: GameManifest = {
  id: "arcade",
  rulesVersion: 2,
  lastChangedIn: ({ map }: GameOptions) => (map === "crossing" || map === "breaker" ? 2 : 1),
  optionChoices: { map: Object.keys(SEATS) },
  defaultOptions: { map: "crossing" },
  idleOptions: (_options: GameOptions, file?: Facts) => (file === undefined ? [] : ["map"]),
  maxSeats: ({ map = "crossing" }: GameOptions, file?: Facts) =>
    file === undefined ? (SEATS[map] ?? 1) : Number(file.seats),
};

/** Whether this racer beat the next on the same score, and with neither winning, by lasting longer. */
export function hasOutlasted(
  { rank, score, timeMs }: Standing,
  { standings, stoppedBy }: MatchResult,
): boolean {
  const next = standings.find((other) => other.rank > rank);
  return timeMs === null && next !== undefined && next.score === score && next.seat !== stoppedBy;
}
