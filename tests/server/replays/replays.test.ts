import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { DEFAULT_LIMITS } from "../../../server/limits.ts";
import { JournalStore } from "../../../server/matches/journal-store.ts";
import { ReplayQuota } from "../../../server/replays/quota.ts";
import { ReplayStore } from "../../../server/replays/store.ts";
import { CredentialStore } from "../../../server/sign-in/credential-store.ts";
import { openStorage } from "../../../server/store/open.ts";
import { DAY_MS } from "../../../shared/clock.ts";
import { FORGOTTEN_ID } from "../../../shared/games/players.ts";
import { fetchReplay, listReplays } from "../../../shared/replays/requests.ts";
import { verifyReplay } from "../../../shared/replays/verify.ts";
import { fastClock } from "../../support/clock.ts";
import { withRules } from "../../support/games.ts";
import { ORCHARD } from "../../support/maps.ts";
import { sit } from "../../support/matches.ts";
import { scratchFolder, startServer, startWithDiscord } from "../../support/moulin.ts";
import { inEpoch, layStone, playTogether } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";
import { pinnedJson } from "../../support/replays.ts";

const postgres = usePostgres();
const MILL = { guildId: "1", channelId: "11" };
const refusal = (code) => expect.objectContaining({ code });

/** Stores a finished match as a journal would. */
async function store(db, id, { endedAt = Date.now(), entries = undefined, ...more } = {}) {
  const { setup, result, lastStep, ...pinned } = pinnedJson("crests-v1");
  const roster = [{ id: "ada", name: "Ada" }, null];
  const head = { id, lobbyId: "gone", origin: MILL, setup, roster, startedAt: 0, startedBy: "ada", ...more };
  const journals = new JournalStore(db);
  const page = { matchId: id, position: 0, lastStep, entries: entries ?? pinned.entries };
  for (const query of [
    ...journals.open(head),
    ...journals.end(id, endedAt, page.entries),
    journals.saveResult(head, result, endedAt),
    ...journals.savePages([page]),
  ])
    await db.executeQuery(query);
}

/** Someone who signed in from this place, in a lobby of their own. */
async function visitor(server, id, origin) {
  const identity = { user: { id, name: id, avatar: null }, via: "link", origin, lobbyId: null };
  const token = await new CredentialStore(server.db(), server.clock).issue("token", identity, 60_000);
  return (await sit(await server.connect({ token }))).lobby;
}

const listed = async (lobby) => (await listReplays(lobby)).map(({ matchId }) => matchId);

test("a match has a replay once it ends, named from its roster as that is now", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await playTogether([await server.guest("Ada"), await server.guest("Bram")], "crests");
  const [ada, bram] = players;
  const { matchId } = ada.watcher.round();
  await layStone(players);
  await expect(fetchReplay(ada.lobby, matchId)).rejects.toEqual(refusal("replay-unfinished"));
  await expect(ada.ask("read-replay-log", { matchId, from: 0 })).rejects.toEqual(
    refusal("replay-unfinished"),
  );
  expect(await listed(ada.lobby)).toEqual([]);

  ada.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => bram.watcher.round().phase).toBe("finished");
  const fetched = await fetchReplay(bram.lobby, matchId);
  const { run, result } = verifyReplay(withRules(fetched));
  expect([run.state, result]).toEqual([bram.watcher.match.state, bram.watcher.round().result]);
  expect(fetched).toMatchObject({ names: ["Ada", "Bram"], ownSeat: 1 });
  expect(JSON.stringify(fetched)).not.toContain(ada.relay.user.id);
  expect(await listed((await sit(await server.guest("Stranger"))).lobby)).toEqual([]);

  const roster = JSON.stringify([{ id: FORGOTTEN_ID, name: "?" }, bram.watcher.round().roster[1]]);
  await server.db().updateTable("match_logs").set({ roster }).execute();
  expect((await fetchReplay(bram.lobby, matchId)).names).toEqual([null, "Bram"]);
  expect(await listReplays(bram.lobby)).toMatchObject([{ matchId, gameId: "crests", names: [null, "Bram"] }]);

  await server.db().deleteFrom("match_logs").execute();
  await expect(fetchReplay(bram.lobby, matchId)).rejects.toEqual(refusal("replay-expired"));
});

test("a log is for its channel, its lobby and its players alone", async () => {
  const server = await startServer({ clock: fastClock() });
  const elsewhere = { guildId: "2", channelId: "21" };
  const neighbour = await visitor(server, "bram", MILL);
  const [stranger, player] = [
    await visitor(server, "cleo", { ...MILL, channelId: "12" }),
    await visitor(server, "ada", elsewhere),
  ];
  const guest = (await sit(await server.guest("Dov"))).lobby;
  await store(server.db(), "match", { lobbyId: guest.id });

  for (const lobby of [neighbour, player, guest])
    expect((await fetchReplay(lobby, "match")).names).toEqual(["Ada", null]);
  expect(await Promise.all([neighbour, guest, stranger].map(listed))).toEqual([["match"], ["match"], []]);
  for (const request of [
    { action: "read-replay", matchId: "match" },
    { action: "read-replay-log", matchId: "match", from: 0 },
    { action: "read-replay", matchId: "never" },
  ])
    await expect(stranger.matchRequest(request)).rejects.toEqual(refusal("replay-not-found"));
  for (const from of [-1, 0.5, 1e6])
    await expect(player.matchRequest({ action: "read-replay-log", matchId: "match", from })).rejects.toEqual(
      refusal("bad-request"),
    );
});

/** Wins a puzzle on this level, in this player's lobby. */
async function winLevel(player, name, text) {
  await player.ask("choose", { gameId: "chase", options: { mode: "puzzle" } });
  await player.ask("attach", { name, text });
  await player.ask("start");
  await inEpoch([player], player.night().epoch);
  player.watcher.match.play(PuzzleMove.right);
  await expect.poll(() => player.night().round.phase).toBe("finished");
  return player.night().round.matchId;
}

test("a match in a private channel, and the name of its file, reach only those who can see that channel", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const { ada, bram, cleo } = moulin;
  async function enter(person, channel) {
    await person.launch(channel);
    const relay = await moulin.enter(person);
    for (const lobby of relay.lobbies) await lobby.leave();
    return sit(relay);
  }
  const open = await winLevel(await enter(ada, "voice"), "open.txt", "####\n#Po#\n####");
  const secret = await winLevel(await enter(ada, "council"), "secret.txt", "#####\n#Po #\n#####");
  const names = async ({ ask }) => {
    const boards = [
      ...(await ask("leaderboard")).boards,
      ...(await ask("stats", { userId: ada.id })).placings.map(({ board }) => board),
    ];
    return [...new Set(boards.map(({ fileName }) => fileName))].sort();
  };

  const outsider = await enter(bram, "general");
  expect([await listed(outsider.lobby), await names(outsider)]).toEqual([[open], ["", "open.txt"]]);
  await expect(fetchReplay(outsider.lobby, secret)).rejects.toEqual(refusal("replay-not-found"));
  for (const insider of [await enter(cleo, "council"), await enter(ada, "general")])
    expect([await listed(insider.lobby), await names(insider)]).toEqual([
      [secret, open],
      ["open.txt", "secret.txt"],
    ]);
});

const rowsOf = (server, table) => server.db().selectFrom(table).selectAll().execute();

test("a file is stored once, and a match that is stopped early leaves nothing", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await sit(await server.guest("Ada"));
  for (let times = 0; times < 2; times++) await winLevel(ada, "hall.txt", "####\n#Po#\n####");
  await ada.ask("choose", { gameId: "arcade", options: {} });
  await ada.ask("attach", { name: "", text: ORCHARD });
  for (const action of ["start", "restart", "stop"]) await ada.ask(action);
  const counts = await Promise.all(
    ["match_files", "match_logs", "sitters"].map((table) => rowsOf(server, table)),
  );
  expect(counts.map(({ length }) => length)).toEqual([1, 2, 2]);
});

test("past their quota, a user loses their own oldest replays, and nobody else does", async () => {
  const server = await startServer({ clock: fastClock(), limits: { replayBytesPerUser: 5000 } });
  const [ada, bram] = [await sit(await server.guest("Ada")), await sit(await server.guest("Bram"))];
  const his = await winLevel(bram, "", "####\n#Po#\n####");
  const hers = [];
  for (let times = 0; times < 3; times++) hers.unshift(await winLevel(ada, "", "####\n#Po#\n####"));
  await expect.poll(() => listed(ada.lobby)).toEqual(hers.slice(0, 2));
  expect(await listed(bram.lobby)).toEqual([his]);
  expect((await ada.ask("stats")).careers).toMatchObject([{ plays: 3 }]);
});

test("the database's file shrinks when old replays go", async () => {
  const server = await startServer({ clock: fastClock() });
  const entries = Array.from({ length: 150_000 }, (_, index) => index);
  for (const id of ["a", "b", "c", "d"]) await store(server.db(), id, { entries });
  const bytes = () =>
    readdirSync(server.dataDir).reduce((sum, file) => sum + statSync(join(server.dataDir, file)).size, 0);
  expect(bytes()).toBeGreaterThan(3_000_000);
  await server.stop();
  server.clock.skip(31 * DAY_MS);
  await server.start();
  await expect.poll(bytes).toBeLessThan(1_000_000);
});

test("a log larger than a message and than the asker's allowance arrives whole, at their expense", async () => {
  const server = await startServer({
    clock: fastClock(),
    limits: { userByteBurst: 600_000, userBytesPerSecond: 2_000_000 },
  });
  const lobby = await visitor(server, "bram", MILL);
  const entries = Array.from({ length: 180_000 }, (_, index) => index);
  await store(server.db(), "long", { entries });

  expect((await fetchReplay(lobby, "long")).entries.join()).toBe(entries.join());

  const poor = await startServer({
    clock: fastClock(),
    limits: { userByteBurst: 200_000, userBytesPerSecond: 1000 },
  });
  const debtor = await visitor(poor, "bram", MILL);
  await store(poor.db(), "long", { entries });
  await debtor.matchRequest({ action: "read-replay-log", matchId: "long", from: 0 });
  await expect(debtor.matchRequest({ action: "list-replays" })).rejects.toEqual(refusal("rate-limited"));
});

describe.each(["SQLite", "PostgreSQL"])("the store on %s", (kind) => {
  test.skipIf(kind === "PostgreSQL" && !hasPostgres)(
    "a full server drops the oldest replays of whoever has most",
    async () => {
      const databaseUrl = kind === "PostgreSQL" ? await postgres.newDatabase() : null;
      const { db, close } = await openStorage({ dataDir: scratchFolder(), databaseUrl });
      onTestFinished(close);
      const limits = { ...DEFAULT_LIMITS, replayBytesPerServer: 25_000 };
      const quota = new ReplayQuota({ clock: { now: () => 1e6 }, limits }, db, new JournalStore(db));
      const { setup } = pinnedJson("crests-v1");
      await store(db, "oldest", { endedAt: 1, startedBy: "bram" });
      await store(db, "other server", { endedAt: 2, origin: { guildId: "2", channelId: "21" } });
      for (const endedAt of [3, 4, 5])
        await store(db, `large ${endedAt}`, {
          endedAt,
          setup: { ...setup, file: String(endedAt).repeat(8000) },
        });
      await quota.noteStored({ id: "large 5", origin: MILL, startedBy: "ada" });
      await quota.purge();
      const kept = await db.selectFrom("match_logs").select("match_id").orderBy("ended_at").execute();
      expect(kept.map((row) => row.match_id)).toEqual(["oldest", "other server", "large 4", "large 5"]);
      expect(await db.selectFrom("match_files").select("bytes").execute()).toHaveLength(2);
    },
  );

  test.skipIf(kind === "PostgreSQL" && !hasPostgres)(
    "lists the newest but no daily maze, and reads in parts",
    async () => {
      const databaseUrl = kind === "PostgreSQL" ? await postgres.newDatabase() : null;
      const { db, close } = await openStorage({ dataDir: scratchFolder(), databaseUrl });
      onTestFinished(close);
      const { setup, result, lastStep } = pinnedJson("crests-v1");
      for (const [index, id] of ["old", "middle", "new"].entries())
        await store(db, id, { endedAt: 1_800_000_000_000 + index, entries: [1, 2, 345] });
      await store(db, "daily", { endedAt: 1_900_000_000_000, setup: { ...setup, daily: { day: 1 } } });

      const replays = new ReplayStore(db);
      expect(
        await replays.recent({ userId: "bram", lobbyId: "other", guildId: "1", channelIds: ["11"] }, 2),
      ).toMatchObject([{ matchId: "new", endedAt: 1_800_000_000_002 }, { matchId: "middle" }]);
      expect(await replays.head("old")).toEqual({ setup, result, lastStep, logLength: 9 });
      expect([await replays.part("old", 0, 6), await replays.part("old", 6, 6)]).toEqual(["[1,2,3", "45]"]);
    },
  );
});
