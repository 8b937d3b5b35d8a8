import { describe, expect, test } from "vitest";
import { streakOf } from "../../../server/daily/daily.ts";
import { DAY_MS } from "../../../shared/clock.ts";
import { fastClock } from "../../support/clock.ts";
import { enterDaily, skipToNoon, sprints } from "../../support/daily.ts";
import { sit } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { startNodes } from "../../support/nodes.ts";
import { ticksOn } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();
const LONG_STAY = { signInMs: 10 * DAY_MS, heartbeatMs: 4 * DAY_MS };

async function startDaily({ env = {}, planned = [] } = {}) {
  const server = await startServer({ clock: fastClock(), env, limits: LONG_STAY, games: sprints(planned) });
  skipToNoon(server.clock);
  return { ...server, planned, runner: async (name) => enterDaily(await server.guest(name)) };
}

test.each([
  [[], 10, 0, 0],
  [[8, 9, 10], 10, 3, 3],
  [[8, 9], 10, 2, 2],
  [[7, 8], 10, 0, 2],
  [[1, 2, 3, 5, 9, 10], 10, 2, 3],
])("finishing on days %j makes, on day %i, a streak of %i and a best of %i", (days, today, current, best) => {
  expect(streakOf(days, today)).toEqual({ current, best });
});

describe.each(["SQLite", ...(hasPostgres ? ["PostgreSQL"] : [])])("on %s", (database) => {
  const envOf = async () => (database === "SQLite" ? {} : { DATABASE_URL: await postgres.newDatabase() });

  test("everyone gets one maze, only first attempts are placed, and the best is the ghost", async () => {
    const planned = [50_000, 10_000, 40_000, 50_000].map((timeMs) => ({ timeMs }));
    const { runner, db } = await startDaily({ env: await envOf(), planned });
    const [ada, bram, cleo] = [await runner("Ada"), await runner("Bram"), await runner("Cleo")];
    expect(await ada.board()).toMatchObject({ own: null, nextCounts: true, runs: [] });
    const first = await ada.run();
    const { day } = first.daily;
    expect(first.daily.isPractice).toBe(false);
    expect(await ada.run()).toEqual({ ...first, daily: { day, isPractice: true } });
    expect(await bram.ask("daily-ghost", { day })).toBeNull();
    expect([await bram.run(), await cleo.run()]).toEqual([first, first]);

    const board = await cleo.board();
    expect(board.runs.map(({ place, name, timeMs }) => [place, name, timeMs])).toEqual([
      [1, "Bram", 40_000],
      [2, "Ada", 50_000],
      [2, "Cleo", 50_000],
    ]);
    expect(board).toMatchObject({
      finishers: 3,
      own: { place: 2 },
      nextCounts: false,
      streak: { current: 1 },
    });
    await db().deleteFrom("match_logs").execute();
    expect(await ada.ask("daily-ghost", { day })).toMatchObject({ name: "Bram", entries: [1, 0, 0] });
    await db().deleteFrom("daily_runs").where("user_id", "=", bram.relay.user.id).execute();
    expect(await ada.ask("daily-ghost", { day })).toMatchObject({ name: "Ada", timeMs: 50_000 });
  });
});

test("an attempt cannot be paused or restarted, and quitting or leaving buys no other", async () => {
  const { runner } = await startDaily();
  const ada = await runner("Ada");
  await ada.start();
  for (const action of ["pause", "restart", "load-save"])
    await expect(ada.ask(action)).rejects.toThrow("can only be started and stopped");
  await expect(ada.ask("start")).rejects.toMatchObject({ code: "match-running" });
  await ada.ask("stop");
  await expect(ada.ask("choose", { gameId: "maze", options: { size: "small" } })).rejects.toThrow("only be");
  await expect(ada.board({ day: 0.5 })).rejects.toMatchObject({ code: "bad-request" });
  await ada.lobby.leave();
  const again = await enterDaily(ada.relay);
  expect(await again.board()).toMatchObject({ own: "unfinished", nextCounts: false });
  expect((await again.start()).daily.isPractice).toBe(true);
});

test("the maze is not shown until the attempt is stored", async () => {
  const { runner, stallStorage } = await startDaily();
  const ada = await runner("Ada");
  const release = await stallStorage();
  const starting = ada.start();
  await ada.ask("start", { replace: "no" }).catch(() => {});
  expect([ada.night().round.phase, ada.watcher.frames]).toEqual(["waiting", []]);
  release();
  expect((await starting).daily.isPractice).toBe(false);
});

test("a stand-in's finish has no time, no ghost and no streak", async () => {
  const { runner } = await startDaily({ planned: [{ timeMs: 30_000, byComputer: true }] });
  const ada = await runner("Ada");
  const { daily } = await ada.run();
  expect(await ada.board()).toMatchObject({ own: "unfinished", runs: [], streak: { best: 0 } });
  expect(await ada.ask("daily-ghost", daily)).toBeNull();
});

test("nobody can watch, even if the runner unlocks the lobby", async () => {
  const { runner, guest } = await startDaily();
  const [ada, bram] = [await runner("Ada"), await guest("Bram")];
  await ada.start();
  for (const code of [ada.lobby.code, ada.lobby.spectatorCode])
    await expect(bram.joinLobby(code)).rejects.toMatchObject({ code: "lobby-locked" });
  await ada.lobby.update({ locked: false });
  const watching = await sit(bram, ada.lobby.spectatorCode).catch(() => null);
  await expect.poll(() => [ada.relay.lobbies.length, bram.lobbies.length]).toEqual([0, 0]);
  expect(watching?.watcher.frames ?? []).toEqual([]);
});

test("a run that spans midnight belongs to the day it began, and the next day has a new maze", async () => {
  const { runner, clock, stop, start, db } = await startDaily({
    planned: [{ timeMs: 9000 }, { timeMs: 8000 }],
  });
  const ada = await runner("Ada");
  await ada.ask("start");
  clock.skip(DAY_MS);
  await ada.finished();
  const first = ada.watcher.match.setup;
  expect(await ada.board(first.daily)).toMatchObject({ own: { timeMs: 9000 }, nextCounts: true });
  const second = await ada.run();
  expect(second.daily).toEqual({ day: first.daily.day + 1, isPractice: false });
  expect(second.seed).not.toBe(first.seed);
  expect((await ada.board()).streak).toEqual({ current: 2, best: 2 });

  clock.skip(2 * DAY_MS);
  expect((await ada.board()).streak).toEqual({ current: 0, best: 2 });
  await stop();
  await start();
  const rows = async (table) => (await db().selectFrom(table).selectAll().execute()).length;
  await expect
    .poll(() => Promise.all(["daily_mazes", "daily_ghosts", "daily_runs"].map(rows)))
    .toEqual([0, 0, 2]);
});

test("after a crash, the same attempt goes on, and counts", async () => {
  const { runner, crash, start, db, planned } = await startDaily();
  const ada = await runner("Ada");
  const { seed } = await ada.start();
  const { matchId } = ada.night().round;
  await expect.poll(() => db().selectFrom("match_logs").selectAll().execute()).toHaveLength(1);
  await crash();
  planned.push({ timeMs: 7000 });
  await start();
  await expect.poll(() => ada.night().round).toMatchObject({ phase: "finished", matchId });
  expect(ada.watcher.match.setup.seed).toBe(seed);
  expect((await ada.board()).own).toEqual({ place: 1, timeMs: 7000 });
});

test.skipIf(!hasPostgres)("two nodes give one maze, and one attempt to each person", async () => {
  const nodes = await startNodes(postgres, 2);
  skipToNoon(nodes[0].clock);
  const enter = async (node, userId) => enterDaily(await node.connect({ token: await node.mint(userId) }));
  const [ada, bram] = [await enter(nodes[0], "ada"), await enter(nodes[1], "bram")];
  const [first, second] = await Promise.all([ada.start(), bram.start()]);
  expect(second).toEqual(first);

  const moved = await enter(nodes[1], "ada");
  expect(moved.lobby.id).toBe(ada.lobby.id);
  // As the Activity does: the first snapshot may have come before anyone listened.
  moved.watcher.send({ kind: "resync", epoch: 1 });
  await ticksOn(moved, 1);
  await moved.lobby.leave();
  const again = await enterDaily(moved.relay);
  expect(again.lobby.id).not.toBe(ada.lobby.id);
  expect(await again.start()).toEqual({ ...first, daily: { ...first.daily, isPractice: true } });
});
