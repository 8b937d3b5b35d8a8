// The statements that keep the running totals.
import { type Compilable, type RawBuilder, sql } from "kysely";
import type { Games } from "../../shared/games/registry.ts";
import { countsWins } from "../../shared/records.ts";
import type { Recorder } from "../matches/journal.ts";
import { isUnrecorded } from "../matches/journal-store.ts";
import type { Database } from "../store/schema.ts";
import { judge, type MarkedBoard, type Verdict } from "./judge.ts";
import { ALL_TIME, weekOf } from "./periods.ts";
import { dropEmptyTallies, statement, tally } from "./tallies.ts";

type Row = Readonly<Record<string, string | number>>;

/** An insert that has no rows once the match's result is stored. PostgreSQL would take a bare number for text. */
function insertOnce(matchId: string, table: string, rows: readonly Row[]): RawBuilder<unknown> {
  const cell = (value: string | number): RawBuilder<unknown> =>
    typeof value === "number" ? sql`cast(${value} as bigint)` : sql`${value}`;
  const tuples = rows.map((row) => sql`(${sql.join(Object.values(row).map(cell))})`);
  const columns = Object.keys(rows[0] ?? {}).map((column) => sql.id(column));
  return sql`insert into ${sql.table(table)} (${sql.join(columns)})
    select * from (values ${sql.join(tuples)}) as fresh where ${isUnrecorded(matchId)}`;
}

function boardStatements(db: Database, verdict: Verdict, board: MarkedBoard, endedAt: number): Compilable[] {
  const { matchId, scope, channelId, gameId, fileName } = verdict;
  const { id, terms, marks } = board;
  const week = weekOf(endedAt);
  const row = {
    scope,
    board_id: id,
    game_id: gameId,
    terms: JSON.stringify(terms),
    file_name: fileName,
    plays: 1,
  };
  const totals = [ALL_TIME, week].flatMap((period) =>
    marks.map(({ userId, merit }) => ({
      user_id: userId,
      scope,
      period,
      board_id: id,
      plays: 1,
      merit,
      achieved_at: endedAt,
    })),
  );
  // The `||` makes SQLite look these people up, where it would rather scan the board's index.
  const theirs = sql<boolean>`user_id in (${sql.join(marks.map(({ userId }) => userId))})
    and scope || '' = ${scope} and period in (${ALL_TIME}, ${week}) and board_id = ${id}`;
  const [isBetter, better] = countsWins(terms.measure)
    ? [sql`excluded.merit > 0`, sql`record_totals.merit + excluded.merit`]
    : [sql`excluded.merit > record_totals.merit`, sql`excluded.merit`];
  return [
    // First, because the lock on this row makes other nodes wait until the tallies are whole again.
    statement(
      db,
      sql`${insertOnce(matchId, "record_boards", [row])} on conflict (scope, board_id) do update set
        plays = record_boards.plays + 1,
        file_name = coalesce(nullif(record_boards.file_name, ''), excluded.file_name)`,
    ),
    ...(channelId === null || fileName === ""
      ? []
      : [
          db
            .insertInto("record_file_names")
            .values({ scope, board_id: id, channel_id: channelId, file_name: fileName })
            .onConflict((conflict) => conflict.doNothing()),
        ]),
    tally(db, "out", theirs),
    statement(
      db,
      sql`${insertOnce(matchId, "record_totals", totals)} on conflict (user_id, scope, period, board_id) do update set
        plays = record_totals.plays + 1,
        merit = case when ${isBetter} then ${better} else record_totals.merit end,
        achieved_at = case when ${isBetter} then excluded.achieved_at else record_totals.achieved_at end`,
    ),
    tally(db, "in", theirs),
    ...(["record_totals", "record_tallies"] as const).map((table) =>
      db
        .deleteFrom(table)
        .where("scope", "=", scope)
        .where("board_id", "=", id)
        .where("period", ">", ALL_TIME)
        .where("period", "<", week),
    ),
  ];
}

/** They come before the result, in its transaction, and change nothing if they run again after it. */
export function recordStatements(db: Database, verdict: Verdict, endedAt: number): Compilable[] {
  const { matchId, scope, gameId, people, boards } = verdict;
  const week = weekOf(endedAt);
  const players = people.map(({ id, name }) => ({ user_id: id, scope, user_name: name }));
  const careers = [ALL_TIME, week].flatMap((period) =>
    people.map(({ id, hasWon }) => ({
      user_id: id,
      scope,
      period,
      game_id: gameId,
      plays: 1,
      wins: Number(hasWon),
    })),
  );
  return [
    ...boards.flatMap((board) => boardStatements(db, verdict, board, endedAt)),
    dropEmptyTallies(db),
    statement(
      db,
      sql`${insertOnce(matchId, "record_players", players)} on conflict (user_id, scope) do update set
        user_name = excluded.user_name`,
    ),
    statement(
      db,
      sql`${insertOnce(matchId, "record_careers", careers)} on conflict (user_id, scope, period, game_id) do update set
        plays = record_careers.plays + 1, wins = record_careers.wins + excluded.wins`,
    ),
    db
      .deleteFrom("record_careers")
      .where("scope", "=", scope)
      .where("period", ">", ALL_TIME)
      .where("period", "<", week),
  ];
}

export function recordsRecorder(db: Database, games: Games): Recorder {
  return (journal, result, endedAt) => {
    const verdict = judge(games, journal, result);
    return verdict === null ? [] : recordStatements(db, verdict, endedAt);
  };
}

/** For one transaction. Those behind this person move up, on every server. */
export function forgetInRecords(db: Database, userId: string): Compilable[] {
  const theirs = sql<boolean>`user_id = ${userId}`;
  const theirBoards = sql<boolean>`(scope, board_id) in (select scope, board_id from record_totals where ${theirs})`;
  return [
    // Only for the locks, as when a match is recorded.
    statement(db, sql`update record_boards set plays = plays where ${theirBoards}`),
    // A board that was theirs alone goes too, with the name of their file.
    statement(
      db,
      sql`delete from record_boards where ${theirBoards} and not exists (select 1 from record_totals as others
        where others.scope = record_boards.scope and others.board_id = record_boards.board_id
        and others.user_id <> ${userId})`,
    ),
    tally(db, "out", theirs),
    dropEmptyTallies(db),
    ...(["record_totals", "record_careers", "record_players"] as const).map((table) =>
      db.deleteFrom(table).where(theirs),
    ),
  ];
}
