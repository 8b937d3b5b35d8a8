// What the next start makes of the people who are here. The server seats by this, and the lobby shows it beforehand.
import type { GameManifest } from "../games/contract.ts";
import type { Format } from "../tournament/state.ts";
import { seatsPerUser } from "./seating.ts";
import { fileOf, type GameNight } from "./state.ts";

export const FORMATS = ["single", "tables", "knockout", "arena"] as const satisfies Format[];

export function seatsOf(game: GameManifest, night: GameNight): number {
  return game.maxSeats(night.options, fileOf(night)?.facts);
}

/** How many people each table gets, evenly. Whoever is left over has a bye. */
export function tableSizes(game: GameManifest, night: GameNight, people: number): number[] {
  const seats = seatsOf(game, night);
  // A shared device is for those who sit at it.
  const count = seatsPerUser(game, night) > 1 ? 1 : Math.ceil(people / seats);
  const mayBeAlone = seats === 1 || (game.computerSeats?.(night.options, 1) ?? 0) > 0;
  if (count === 1) return [Math.min(people, seats)];
  if (Math.floor(people / count) < Math.max(game.minPlayers ?? 1, mayBeAlone ? 1 : 2))
    return Array.from({ length: count - 1 }, () => seats);
  return Array.from({ length: count }, (_, index) => Math.ceil((people - index) / count));
}

/** How many people meet in a knockout or an arena. Null for a mode in which they cannot. */
export function rivalsPerTable(game: GameManifest, night: GameNight): number | null {
  const size = Math.max(2, game.minPlayers ?? 1);
  return size <= seatsOf(game, night) ? size : null;
}

/** Tables that would be only one are a single match. */
export function nextFormat(game: GameManifest, night: GameNight, people: number): Format {
  const { format = "single" } = night;
  return format === "tables" && tableSizes(game, night, people).length < 2 ? "single" : format;
}
