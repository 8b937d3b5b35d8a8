// Whether leaderboards slow down as history grows: `npm run bench:records`, or with `-- --postgres`.
// The two databases are asked in turn, so that a busy machine weighs on both alike.

import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { scopeOf } from "../../server/identity.ts";
import { ALL_TIME, weekOf } from "../../server/records/periods.ts";
import { Records } from "../../server/records/records.ts";
import { RecordStore } from "../../server/records/store.ts";
import { openStorage } from "../../server/store/open.ts";
import { withUpkeep } from "../../server/store/postgres.ts";
import { quantile } from "../../shared/netcode/tracking-clock.ts";
import { report } from "../support/bench.ts";
import { gameIds } from "../support/games.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { allRecords, store } from "../support/records.ts";
import { BIG_SERVER, fillInBulk, history, NOW, race } from "./record-history.ts";

const SIZES = [100_000, 1_000_000];
const CHECKED_RESULTS = 500;
const RUNS = 101;
const MOST_GROWTH = 3;
const SLOWEST_MS = 300;

const { values: flags } = parseArgs({ options: { postgres: { type: "boolean", default: false } } });
const folder = mkdtempSync(join(tmpdir(), "moulin-bench-"));
const postgres = flags.postgres ? await startPostgres() : null;
const storages = [];

async function newDatabase() {
  const databaseUrl = (await postgres?.newDatabase()) ?? null;
  const settings = { dataDir: join(folder, String(storages.length)), databaseUrl };
  storages.push(await openStorage(settings));
  return { db: storages.at(-1).db, databaseUrl };
}

/** A node's own connections give up on a statement long before a bulk one ends. */
async function filled(results) {
  const { db, databaseUrl } = await newDatabase();
  if (databaseUrl === null) await fillInBulk(db, results, false);
  else await withUpkeep(databaseUrl, (patient) => fillInBulk(patient, results, true));
  return db;
}

async function checkBulk() {
  const { db } = await newDatabase();
  for (const match of history(CHECKED_RESULTS)) await store(db, match, match.endedAt);
  for (const table of ["record_totals", "record_tallies", "record_careers"])
    await db
      .deleteFrom(table)
      .where("period", "not in", [ALL_TIME, weekOf(NOW)])
      .execute();
  const expected = await allRecords(db);
  deepStrictEqual(await allRecords(await filled(CHECKED_RESULTS)), expected);
  report(`${CHECKED_RESULTS} results give the same ${expected.length} rows in bulk as one by one`);
}

/** What the commands ask, by name. */
async function questionsFor(results) {
  const db = await filled(results);
  const records = new Records({ now: () => NOW }, new RecordStore(db, gameIds), {
    visibleChannelIds: async () => [],
  });
  const boards = await records.boards(BIG_SERVER, "asker", "maze");
  const [time, wins] = ["time", "wins"].map(
    (measure) => boards.find((board) => board.measure === measure).id,
  );
  const onBoard = db
    .selectFrom("record_totals")
    .where("scope", "=", scopeOf(BIG_SERVER))
    .where("board_id", "=", time)
    .where("period", "=", ALL_TIME);
  const { user_id: last, merit } = await onBoard.selectAll().orderBy("merit").limit(1).executeTakeFirst();
  const { ahead } = await onBoard
    .select(({ fn }) => fn.countAll().as("ahead"))
    .where("merit", ">", merit)
    .executeTakeFirst();
  const ask = (query) => () => records.leaderboard(BIG_SERVER, last, query);
  const { own, players } = await ask({ boardId: time, period: "all" })();
  deepStrictEqual(own.place, ahead + 1);
  report(`${results} results: the asker is no. ${own.place} of ${players}, as a plain count agrees`);
  let run = 0;
  return {
    "/leaderboard, no options": ask({}),
    "/leaderboard, times of all time": ask({ boardId: time, period: "all" }),
    "/leaderboard, wins of all time": ask({ boardId: wins, period: "all" }),
    "/leaderboard, a game of many maps": ask({ gameId: "arcade" }),
    "/leaderboard, a small server": () =>
      records.leaderboard({ guildId: "small-1", channelId: "1" }, "small-1-1", {}),
    "Suggesting boards": () => records.boards(BIG_SERVER, "asker"),
    "/stats": () => records.stats(BIG_SERVER, last, { userId: last }),
    "/stats, one game this week": () =>
      records.stats(BIG_SERVER, last, { userId: last, gameId: "maze", period: "week" }),
    "Recording a race": () => store(db, race(BIG_SERVER, [`big-${++run}`, `big-${run + RUNS}`], 40_000), NOW),
  };
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

try {
  report(
    `${postgres ? "PostgreSQL" : "SQLite"}, ${cpus().length} x ${cpus()[0].model}, Node ${process.version}`,
  );
  await checkBulk();
  const sizes = [];
  for (const results of SIZES) sizes.push(await questionsFor(results));
  for (const name of Object.keys(sizes[0])) {
    const times = sizes.map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [size, questions] of sizes.entries()) times[size].push(await timed(questions[name]));
    const [small, large] = times.map((some) => quantile(some, 0.5));
    const worst = Math.max(...times[1]);
    report(
      `${name}: median ${small.toFixed(2)} ms, then ${large.toFixed(2)} ms (x${(large / small).toFixed(2)}), at worst ${worst.toFixed(0)} ms`,
      large <= MOST_GROWTH * small && worst < SLOWEST_MS,
    );
  }
} finally {
  for (const storage of storages) await storage.close();
  await postgres?.close();
  rmSync(folder, { recursive: true, force: true });
}
