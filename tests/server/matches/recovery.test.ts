// Matches across a crash, an orderly stop and a failing disk, on one node.

import { sql } from "kysely";
import { expect, test } from "vitest";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { Journal } from "../../../server/matches/journal.ts";
import { recoverPlay } from "../../../server/matches/play.ts";
import { openStorage } from "../../../server/store/open.ts";
import { DAY_MS } from "../../../shared/clock.ts";
import { randomBelow } from "../../../shared/games/random.ts";
import { tickEntries } from "../../../shared/netcode/match-log.ts";
import { Simulation } from "../../../shared/netcode/simulation.ts";
import { fastClock } from "../../support/clock.ts";
import { isOnTurn, playAny } from "../../support/crests.ts";
import { gameIds, games } from "../../support/games.ts";
import { setupOf, sit } from "../../support/matches.ts";
import { post, record, startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";
import { inEpoch, lastTick, layStone, playTogether, ticksOn } from "../../support/playing.ts";

const MAZE = { size: "large", computers: "none" };

const rowsOf = (server, table) => server.db().selectFrom(table).selectAll().execute();
const firstSnapshot = ({ watcher }, epoch) =>
  watcher.frames.find((frame) => "setup" in frame && frame.epoch === epoch);

async function crests(server) {
  return playTogether([await server.guest("Ada"), await server.guest("Bram")], "crests");
}

async function resign(players) {
  players[0].watcher.match.play(CrestsMove.resign);
  await expect.poll(() => players[1].watcher.round().phase).toBe("finished");
  return players[1].watcher.round();
}

/** Changes what a stopped server has stored. */
async function editStored({ dataDir }, edit) {
  const { db, close } = await openStorage({ dataDir, databaseUrl: null });
  await edit(db).finally(close);
}

function editRound(server, change) {
  return editStored(server, async (db) => {
    const night = JSON.parse((await db.selectFrom("lobbies").selectAll().executeTakeFirst()).game_night);
    await db
      .updateTable("lobbies")
      .set({ game_night: JSON.stringify({ ...night, matches: night.matches.map(change) }) })
      .execute();
  });
}

test.each(gameIds.filter((id) => games[id].rules(games[id].defaultOptions).kind === "realtime"))(
  "a log of %s leads to the state that was played, from its start and from a checkpoint",
  async (gameId) => {
    const setup = setupOf(gameId, { computers: [false, gameId !== "arcade"] });
    const simulation = new Simulation(games[gameId].rules(setup.options), setup, 1);
    const journal = new Journal(
      { head: { setup, roster: [] }, entries: [], lastStep: 0, checkpoint: null, endedAt: null },
      true,
      () => {},
    );
    const random = { seed: 7 };
    let checkpoint = null;
    for (let tick = 1; tick <= 400; tick++) {
      simulation.submit(0, { tick, receipt: 1, input: randomBelow(random, simulation.rules.inputCount) });
      if (tick % 130 === 0) simulation.setDriver(0, tick % 260 !== 0);
      journal.note(tick, tickEntries(tick, simulation.advance().events));
      if (tick === 200) checkpoint = JSON.parse(JSON.stringify(simulation.checkpoint));
    }
    for (const from of [null, checkpoint]) {
      journal.checkpoint = from;
      expect((await recoverPlay(games[gameId], journal, 2)).checkpoint).toEqual(simulation.checkpoint);
    }
  },
);

test("after a crash, a race waits for its players at its last stored tick, counts down and goes on", async () => {
  const server = await startServer({ clock: fastClock(), limits: { regroupMs: 60_000 } });
  const proxy = await startProxy(server.url);
  const players = await playTogether(
    [await server.guest("Ada"), await server.guest("Bram", proxy.url)],
    "maze",
    MAZE,
  );
  const [ada, bram] = players;
  const { matchId, roster } = ada.watcher.round();
  const storedTick = async () => (await rowsOf(server, "match_pages")).at(-1)?.last_step;
  await expect.poll(storedTick).toBeGreaterThan(5);
  const stored = await storedTick();

  proxy.refuse(true);
  await server.crash();
  await server.start();
  await inEpoch([ada], 2);
  expect(ada.watcher.round()).toEqual({ phase: "playing", matchId, roster, regrouping: true });
  expect(firstSnapshot(ada, 2)).toMatchObject({ seat: 0, setup: firstSnapshot(ada, 1).setup });
  expect(firstSnapshot(ada, 2).tick).toBeGreaterThanOrEqual(stored);
  await expect.poll(() => ada.watcher.match.heldForMs(performance.now())).toBe(Number.POSITIVE_INFINITY);
  expect(lastTick(ada, 2)).toBe(0);

  proxy.refuse(false);
  await ticksOn(bram, 2);
  expect(ada.watcher.round()).toEqual({ phase: "playing", matchId, roster });
  expect([bram.watcher.match.seat, bram.watcher.match.stats.resyncs]).toEqual([1, 0]);
});

test("a match goes on without a player who stays away, and a paused one stays paused", async () => {
  const server = await startServer({ clock: fastClock(), limits: { regroupMs: 50 } });
  const proxy = await startProxy(server.url);
  const [ada] = await playTogether(
    [await server.guest("Ada"), await server.guest("Bram", proxy.url)],
    "maze",
    MAZE,
  );
  const [cleo] = await playTogether([await server.guest("Cleo")], "maze", MAZE);
  await cleo.ask("pause");
  proxy.refuse(true);
  await server.crash();
  await server.start();
  await ticksOn(ada, 2);
  await inEpoch([cleo], 2);
  expect([cleo.watcher.round().paused, lastTick(cleo, 2)]).toEqual([true, 0]);
  await cleo.ask("resume");
  await ticksOn(cleo, 2);
});

test("an orderly stop loses no tick, no waiting message and no invitation, and a later crash still tells of its gap", async () => {
  const server = await startServer({ clock: fastClock() });
  const proxy = await startProxy(server.url);
  const cleo = await server.guest("Cleo");
  const [ada, bram] = await playTogether(
    [await server.guest("Ada"), await server.guest("Bram", proxy.url)],
    "maze",
    MAZE,
  );
  const [heard, invites] = [record(bram.lobby, "message", "error"), []];
  cleo.on("invite", (invite) => invites.push(invite));
  await ada.lobby.invite(cleo.user.id);
  await ticksOn(ada, 1);
  proxy.refuse(true);
  proxy.cut();
  ada.lobby.send(new Uint8Array([7]));
  await ada.lobby.flush();

  await server.stop();
  await server.start();
  proxy.refuse(false);
  await inEpoch([ada, bram], 2);
  expect(firstSnapshot(ada, 2).tick).toBe(lastTick(ada, 1));
  await expect.poll(() => heard).toMatchObject([{ name: "message", data: new Uint8Array([7]) }]);
  await expect.poll(() => cleo.state).toBe("connected");
  expect((await invites[0].accept()).id).toBe(ada.lobby.id);

  await server.crash();
  await server.start();
  await expect.poll(() => heard).toMatchObject([{ name: "message" }, { code: "messages-lost" }]);
});

test("every turn that was told outlasts a crash, and so do the result and its board", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await crests(server);
  for (let stone = 0; stone < 3; stone++) await layStone(players);
  const moves = [...players[0].watcher.match.moves];
  await server.crash();
  await server.start();
  await inEpoch(players, 2);
  expect(players[1].watcher.match.moves).toEqual(moves);
  await layStone(players);
  const round = await resign(players);

  await server.crash();
  await server.start();
  const cleo = await sit(await server.guest("Cleo"), players[0].lobby.code);
  await inEpoch([cleo], 2);
  expect([cleo.watcher.round(), cleo.watcher.match.moves.length]).toEqual([round, 5]);
  expect(await rowsOf(server, "results")).toMatchObject([
    { match_id: round.matchId, result: JSON.stringify(round.result) },
  ]);
  expect(await rowsOf(server, "match_pages")).toHaveLength(1);
});

test("a result that was stored, but not yet shown, is shown after a crash and is not recorded again", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await crests(server);
  const round = await resign(players);
  const results = await rowsOf(server, "results");
  await server.stop();
  await editRound(server, ({ matchId, roster }) => ({ phase: "playing", matchId, roster }));
  server.clock.skip(1000);
  await server.start();
  await expect.poll(() => [players[0].night().epoch, players[0].watcher.round()]).toEqual([2, round]);
  expect(await rowsOf(server, "results")).toEqual(results);
});

test("a restart that follows the deciding turn at once costs no result or points, and no old snapshot follows the new", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await crests(server);
  const [ada, bram] = players;
  const release = await server.stallStorage();
  ada.watcher.match.play(CrestsMove.resign);
  await ada.relay.ping();
  bram.watcher.send({ kind: "resync", epoch: 1 });
  await bram.relay.ping();
  const restarting = ada.ask("restart");
  await inEpoch(players, 2);
  release();
  await restarting;
  await layStone(players);
  expect(bram.watcher.frames.flatMap((frame) => ("setup" in frame ? frame.epoch : [])).at(-1)).toBe(2);
  expect(bram.night().evening.matches).toBe(1);
  expect(await rowsOf(server, "results")).toHaveLength(1);
});

test("a log that the database refuses is never called stored, and holds up no other", async () => {
  const server = await startServer({ clock: fastClock() });
  const spoilt = await crests(server);
  await server.db().deleteFrom("match_logs").execute();
  await layStone(spoilt);
  const sound = await crests(server);
  expect([(await resign(spoilt)).unstored, (await resign(sound)).unstored]).toEqual([true, undefined]);
  expect(await rowsOf(server, "results")).toMatchObject([{ lobby_id: sound[0].lobby.id }]);
  expect(spoilt[0].watcher.round().unstored).toBe(true);
});

test.each([
  ["throws", { contests: () => JSON.parse("{") }],
  ["the database refuses", { contests: () => [{ measure: "score", options: {}, figureOf: () => 1 }] }],
])("a record that %s costs no result", async (_, ranking) => {
  const server = await startServer({
    clock: fastClock(),
    games: { ...games, crests: { ...games.crests, ranking } },
  });
  await sql`create trigger refuse before insert on record_totals begin select raise(abort, 'constraint failed'); end`.execute(
    server.db(),
  );
  expect((await resign(await crests(server))).unstored).toBeUndefined();
  expect([(await rowsOf(server, "results")).length, (await server.health()).ok]).toEqual([1, true]);
});

test("a puzzle that began from a saved game comes back with every move still there to undo", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await sit(await server.guest("Ada"));
  await ada.ask("choose", { gameId: "chase", options: { mode: "puzzle", ghosts: "random" } });
  await ada.ask("attach", { name: "corridor.txt", text: "#######\n#Poooo#\n#######" });
  for (const action of ["start", "load-save"]) {
    await ada.ask(action);
    ada.watcher.match.play(PuzzleMove.right);
    await ada.ask("save");
    if (action === "start") await ada.ask("stop");
  }
  await server.crash();
  await server.start();
  await inEpoch([ada], 3);
  expect([0, 1, 2].map(() => ada.watcher.match.undo())).toEqual([null, null, "nothing-to-undo"]);
  await ada.ask("save");
  expect(await ada.ask("find-save")).toMatchObject({ moves: 0 });
});

test("a match that has lost its log ends openly, and keeps its lobby", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada] = await playTogether([await server.guest("Ada")], "maze", MAZE);
  await server.stop();
  await editRound(server, (round) => ({ ...round, matchId: "gone" }));
  await server.start();
  await expect.poll(ada.watcher.round).toEqual({ phase: "waiting", interruption: "restart" });
  await ada.ask("start");
  await ticksOn(ada, 2);
});

test("on a failing disk matches go on, nothing is called stored, and it is all stored once the disk mends", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await crests(server);
  const [cleo] = await playTogether([await server.guest("Cleo")], "maze", MAZE);
  const savedFrames = () => players[0].watcher.frames.filter(({ kind }) => kind === "saved");
  await sql`pragma query_only = 1`.execute(server.db());

  await layStone(players);
  expect(players[0].watcher.frames.slice(-2)).toMatchObject([{ kind: "saved", ok: false }, { kind: "turn" }]);
  await ticksOn(cleo, 1);
  await expect(cleo.lobby.update({ locked: true })).rejects.toMatchObject({ code: "server-error" });
  expect((await resign(players)).unstored).toBe(true);
  const health = await fetch(`${server.url}/healthz`);
  expect([health.status, await health.json()]).toMatchObject([
    503,
    { ok: false, storage: { state: "failing", problem: expect.stringContaining("readonly") }, matches: 1 },
  ]);
  expect(await rowsOf(server, "results")).toEqual([]);

  await sql`pragma query_only = 0`.execute(server.db());
  await expect.poll(() => players[0].watcher.round().unstored).toBeUndefined();
  expect(await rowsOf(server, "results")).toHaveLength(1);
  await expect.poll(savedFrames).toMatchObject([{ ok: false }, { ok: true, turn: 2 }]);
  await expect.poll(async () => (await server.health()).storage).toEqual({ state: "ok" });
});

test("a full disk refuses what does not fit, and says so on /healthz", async () => {
  const server = await startServer({ clock: fastClock() });
  await sql`pragma max_page_count = 1`.execute(server.db());
  const signIn = async () =>
    (await post(`${server.url}/api/sign-in/guest`, { name: "Ada" })).body.error?.code;
  await expect.poll(signIn, { interval: 0 }).toBe("server-error");
  expect((await server.health()).storage).toEqual({ state: "failing", problem: "database or disk is full" });
});

test("a disk that hangs holds up a turn only for a moment", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await crests(server);
  const release = await server.stallStorage();
  playAny(players.find(isOnTurn));
  await expect.poll(() => players.map(({ watcher }) => watcher.match.moves.length)).toEqual([1, 1]);
  expect(players.map(({ watcher }) => watcher.match.saveStatus)).toEqual(["failed", "failed"]);
  await expect.poll(async () => (await server.health()).storage.problem).toBe("a write is taking too long");
  release();
  await expect.poll(() => players[0].watcher.match.saveStatus).toBe("saved");
});

test("MATCH_LOG_DAYS removes the logs of ended matches, and neither a result nor a running match", async () => {
  const server = await startServer({
    clock: fastClock(),
    env: { MATCH_LOG_DAYS: "2" },
    limits: { signInMs: 9 * DAY_MS },
  });
  const players = await crests(server);
  await resign(players);
  await players[0].ask("start");
  const logs = async () => (await rowsOf(server, "match_logs")).map((row) => row.match_id);
  async function restartAfter(days) {
    await server.stop();
    server.clock.skip(days * DAY_MS);
    await server.start();
  }
  await restartAfter(1.9);
  await inEpoch(players, 3);
  expect(await logs()).toHaveLength(2);
  await restartAfter(0.2);
  await expect.poll(logs).toEqual([players[0].watcher.round().matchId]);
  expect(await rowsOf(server, "results")).toHaveLength(1);
});

const DISK_BEHIND = /disk is behind/;

test("a crash takes back at most a second of a match, unless the log has said that the disk is behind", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada] = await playTogether([await server.guest("Ada")], "maze");
  await expect.poll(() => lastTick(ada, 1)).toBeGreaterThan(50);
  await server.crash();
  await server.start();
  await inEpoch([ada], 2);
  const rewound = lastTick(ada, 1) - ada.watcher.frames.findLast(({ kind }) => kind === "snapshot").tick;
  expect(rewound <= 20 || server.logs.some(({ msg }) => DISK_BEHIND.test(msg))).toBe(true);
});

test("a stalled disk is logged before anyone has seen more than a second that is not stored", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada] = await playTogether([await server.guest("Ada")], "maze");
  const release = await server.stallStorage();
  await ticksOn(ada, 1);
  const stalledAt = lastTick(ada, 1);
  await expect.poll(() => lastTick(ada, 1)).toBeGreaterThan(stalledAt + 20);
  expect(server.logs).toMatchObject([{ level: "warn", msg: expect.stringMatching(DISK_BEHIND) }]);
  release();
});
