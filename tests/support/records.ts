import { JournalStore } from "../../server/matches/journal-store.ts";
import { judge } from "../../server/records/judge.ts";
import { recordStatements } from "../../server/records/writes.ts";
import { turnEntry } from "../../shared/netcode/match-log.ts";
import { games, registryOf } from "./games.ts";
import { setupOf } from "./matches.ts";

export const RECORD_TABLES = [
  "record_boards",
  "record_players",
  "record_careers",
  "record_totals",
  "record_tallies",
];
export const HERE = { guildId: "1", channelId: "10" };

/** Enough of a game of Crests to count. */
export const OPENING = [1, 2, 3, 4].flatMap((turn) => turnEntry(turn, turn % 2, turn));

let matches = 0;

/** A match as its journal would hold it. A seat is a standing with `who`, which is absent for a computer. */
export function finished(gameId, seats, more = {}) {
  const {
    options,
    file,
    remarks,
    entries = gameId === "crests" ? OPENING : [],
    origin = HERE,
    outcome = "ranked",
    durationMs = 0,
    facts,
  } = more;
  const setup = {
    ...setupOf(gameId, { options, file, computers: seats.map(({ who }) => !who) }),
    ...more.setup,
  };
  const roster = seats.map(({ who, name = who }) => (who ? { id: who, name } : null));
  const standings = seats.map(({ who, name: _, ...standing }, seat) => ({
    seat,
    rank: seat + 1,
    timeMs: null,
    byComputer: !who,
    ...standing,
  }));
  const head = { id: `match-${++matches}`, lobbyId: "lobby", origin, setup, roster };
  return {
    played: { head, setup, entries, lastStep: entries.at(-3) ?? 0, remarks },
    result: { outcome, durationMs, standings, facts, hasNoWinner: more.hasNoWinner },
  };
}

export function commit(db, statements) {
  return db.transaction().execute(async (transaction) => {
    for (const statement of statements) await transaction.executeQuery(statement.compile());
  });
}

/** As the writer does when a match ends. */
export function store(db, { played, result }, endedAt) {
  return commit(db, [
    ...recordStatements(db, judge(registryOf(games), played, result), endedAt),
    new JournalStore(db).saveResult(played.head, result, endedAt),
  ]);
}

/** Every row of the records, in a form that can be compared. */
export async function allRecords(db) {
  const rows = [];
  for (const table of RECORD_TABLES)
    for (const row of await db.selectFrom(table).selectAll().execute())
      rows.push(`${table} ${JSON.stringify(row)}`);
  return rows.sort();
}
