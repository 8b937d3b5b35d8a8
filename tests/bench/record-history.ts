// A made-up history of results, and a way to store it in bulk.

import { CompiledQuery, sql } from "kysely";
import { judge } from "../../server/records/judge.ts";
import { ALL_TIME, WEEK_MS, weekOf } from "../../server/records/periods.ts";
import { tally } from "../../server/records/tallies.ts";
import { inGroups } from "../../server/store/groups.ts";
import { randomBelow } from "../../shared/games/random.ts";
import { countsWins } from "../../shared/records.ts";
import { games, registryOf } from "../support/games.ts";
import { commit, finished } from "../support/records.ts";

export const NOW = Date.UTC(2026, 0, 11, 23);
export const BIG_SERVER = { guildId: "big", channelId: "1" };
const WEEKS = 10;

export function race(origin, [first, second], timeMs) {
  return finished(
    "maze",
    [
      { who: first, timeMs },
      { who: second, timeMs: timeMs + 2000 },
    ],
    { origin },
  );
}

/** Half go to one server, whose players and maps grow in step with the results. The rest go to servers of twelve. */
export function* history(results) {
  const random = { seed: 1 };
  const below = (limit) => randomBelow(random, Math.ceil(limit));
  for (let index = 0; index < results; index++) {
    const isBig = index % 2 === 0;
    const origin = isBig ? BIG_SERVER : { guildId: `small-${below(results / 1000)}`, channelId: "1" };
    const people = isBig ? results / 10 : 12;
    const first = below(people);
    const [who, rival] = [first, (first + 1 + below(people - 1)) % people].map(
      (n) => `${origin.guildId}-${n}`,
    );
    const kind = below(20);
    const alone = [{ who, score: 10 * below(2000) }];
    const match =
      kind < 14
        ? race(origin, [who, rival], 30_000 + 50 * (below(2000) + below(2000)))
        : kind < 19 || !isBig
          ? finished("snake", alone, { origin, outcome: "lost" })
          : finished("arcade", alone, { origin, outcome: "lost", file: `map ${below(results / 500)}` });
    // The last of these weeks is the present one.
    yield { ...match, endedAt: NOW - Math.round((1 - index / results) * WEEKS * WEEK_MS) };
  }
}

function rowOf(rows, key, create) {
  if (!rows.has(key)) rows.set(key, create());
  return rows.get(key);
}

/** Adds up in memory what the product adds up in SQL. Past weeks, which it deletes as it goes, are left out. */
function addUp(matches) {
  const [boards, players, careers, totals] = [new Map(), new Map(), new Map(), new Map()];
  for (const { played, result, endedAt } of matches) {
    const verdict = judge(registryOf(games), played, result);
    const { scope, gameId: game_id, fileName: file_name } = verdict;
    const periods = weekOf(endedAt) === weekOf(NOW) ? [ALL_TIME, weekOf(NOW)] : [ALL_TIME];
    for (const { id: user_id, name: user_name, hasWon } of verdict.people) {
      rowOf(players, user_id, () => ({ user_id, scope, user_name }));
      for (const period of periods) {
        const career = rowOf(careers, `${user_id} ${period} ${game_id}`, () => ({
          user_id,
          scope,
          period,
          game_id,
          plays: 0,
          wins: 0,
        }));
        career.plays++;
        career.wins += Number(hasWon);
      }
    }
    for (const { id: board_id, terms, marks } of verdict.boards) {
      rowOf(boards, `${scope} ${board_id}`, () => ({
        scope,
        board_id,
        game_id,
        terms: JSON.stringify(terms),
        file_name,
        plays: 0,
      })).plays++;
      for (const { userId: user_id, merit } of marks)
        for (const period of periods) {
          const total = rowOf(totals, `${user_id} ${period} ${board_id}`, () => ({
            user_id,
            scope,
            period,
            board_id,
            plays: 0,
            merit,
            achieved_at: endedAt,
          }));
          const next = countsWins(terms.measure) ? total.merit + merit : merit;
          if (total.plays++ > 0 && next > total.merit)
            Object.assign(total, { merit: next, achieved_at: endedAt });
        }
    }
  }
  return { record_boards: boards, record_players: players, record_careers: careers, record_totals: totals };
}

/** The query builder would take longer than the database. */
function* inserts(table, rows, isPostgres) {
  const columns = Object.keys(rows[0]);
  for (const group of inGroups(rows)) {
    let position = 0;
    const tuples = group.map(() => `(${columns.map(() => (isPostgres ? `$${++position}` : "?"))})`);
    const text = `insert into ${table} (${columns}) values ${tuples}`;
    yield { compile: () => CompiledQuery.raw(text, group.flatMap(Object.values)) };
  }
}

export async function fillInBulk(db, results, isPostgres) {
  for (const [table, rows] of Object.entries(addUp(history(results))))
    await commit(db, inserts(table, [...rows.values()], isPostgres));
  await commit(db, [tally(db, "in", sql`true`)]);
  // Only their ids are ever read, by the check that a match is not recorded twice.
  await sql`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${sql.lit(results)})
    insert into results (match_id, version, lobby_id, roster, game_id, options, result, ended_at)
    select 'bulk-' || n, 1, 'lobby', '[]', 'maze', '{}', '{}', 0 from numbers`.execute(db);
  if (isPostgres) await sql`analyze`.execute(db);
}
