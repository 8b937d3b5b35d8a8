// The tournament that a start opens.
import type { GameManifest } from "../games/contract.ts";
import { type Random, shuffled } from "../games/random.ts";
import { RelayError } from "../protocol/errors.ts";
import type { Member } from "../protocol/lobby.ts";
import { ARENA_MINUTES } from "../tournament/arena.ts";
import { bracketOf } from "../tournament/bracket.ts";
import type { Table, Tournament } from "../tournament/state.ts";
import { nextFormat, rivalsPerTable, tableSizes } from "./formats.ts";
import { byWait } from "./seating.ts";
import type { GameNight } from "./state.ts";

export interface Opening {
  readonly present: readonly Member[];
  readonly now: number;
  readonly forfeitMs: number;
  readonly random: Random;
}

/** Rivals are drawn by lot. The odd one out is whoever has least waited for one. */
function evenTables(game: GameManifest, night: GameNight, drawnIds: readonly string[], now: number): Table[] {
  const sizes = tableSizes(game, night, drawnIds.length);
  const withRivals = sizes.reduce((sum, size) => (size > 1 ? sum + size : sum), 0);
  const oddIds = byWait(drawnIds, night.seating).slice(withRivals);
  const ids = [...drawnIds.filter((id) => !oddIds.includes(id)), ...oddIds];
  return sizes.map((size, index) => ({
    id: String(index + 1),
    playerIds: ids.splice(0, size),
    startsAt: now,
  }));
}

/** Null if the start is of a single match. Refuses with `too-few-players`, or `bad-request` in a mode for one. */
export function openTournament(game: GameManifest, night: GameNight, opening: Opening): Tournament | null {
  const { present, now, forfeitMs, random } = opening;
  const format = nextFormat(game, night, present.length);
  if (format === "single") return null;
  const tableSize = format === "tables" ? 1 : rivalsPerTable(game, night);
  if (tableSize === null)
    throw new RelayError(
      "bad-request",
      "format: a knockout or an arena needs a mode with seats for two people.",
    );
  if (present.length < tableSize) throw new RelayError("too-few-players", `This needs ${tableSize} players.`);
  const entrants = shuffled(random, present).map(({ id, name }) => ({ id, name }));
  const ids = entrants.map(({ id }) => id);
  const tables =
    format === "arena"
      ? []
      : format === "knockout"
        ? bracketOf(ids, tableSize)
        : evenTables(game, night, ids, now);
  const endsAt = format === "arena" ? now + (night.arenaMinutes ?? ARENA_MINUTES.usual) * 60_000 : undefined;
  return { format, tableSize, entrants, tables, tableCount: tables.length, endsAt, forfeitMs };
}
