import { expect, test } from "vitest";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { game as maze } from "../../../games/maze/game.ts";
import { mazeRules } from "../../../games/maze/rules/index.ts";
import { writeReplay } from "../../../shared/replays/file.ts";
import { fetchReplay } from "../../../shared/replays/requests.ts";
import { verifyReplay } from "../../../shared/replays/verify.ts";
import { adminOf, startWithBackend } from "../../support/admin.ts";
import { fastClock } from "../../support/clock.ts";
import { enterDaily, skipToNoon, sprints } from "../../support/daily.ts";
import { games, readReplay, withRules } from "../../support/games.ts";
import { sit } from "../../support/matches.ts";
import { autopilot } from "../../support/maze.ts";
import { startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";
import { inEpoch, lastTick, layOpening, layStone, playTogether, ticksOn } from "../../support/playing.ts";

const SMALL = { size: "small", computers: "none" };
const pair = async (server) => [await server.guest("Ada"), await server.guest("Bram")];
const winsOf = async ({ ask }) => (await ask("stats")).careers.map(({ wins }) => wins);

test("a race that a rival has won stays won when the host stops it, and its replay agrees", async () => {
  const [ada, bram] = await playTogether(
    await pair(await startServer({ clock: fastClock() })),
    "maze",
    SMALL,
  );
  autopilot(bram.lobby, bram.watcher);
  await expect
    .poll(() => ada.watcher.match.state.knights[1].arrivalTick, { timeout: 100_000 })
    .not.toBeNull();
  await ada.ask("stop");
  const { result, matchId } = ada.night().round;
  expect(result).toMatchObject({
    stoppedBy: 0,
    standings: [{ seat: 1, timeMs: expect.any(Number) }, { seat: 0 }],
  });
  expect([await winsOf(ada), await winsOf(bram)]).toEqual([[0], [1]]);
  const exported = writeReplay(withRules(await fetchReplay(ada.lobby, matchId)), false);
  expect(verifyReplay(readReplay(exported)).result).toEqual(result);
}, 120_000);

/** The server takes a maze for under way from its first tick. */
const underWay = () => ({
  ...games,
  maze: { ...maze, rules: () => ({ ...mazeRules, countdownTicks: -200 }) },
});

test.each([
  ["stops", (host) => host.ask("stop")],
  ["restarts", (host) => host.ask("restart")],
  ["deletes the lobby of", (host) => host.lobby.delete()],
])("a host who %s a contest that is under way loses it", async (_, end) => {
  const server = await startServer({ clock: fastClock(), games: underWay() });
  const [ada, bram] = await playTogether(await pair(server), "maze", SMALL);
  await ticksOn(ada, 1);
  await end(ada);
  const elsewhere = await sit(bram.relay);
  await expect.poll(() => winsOf(elsewhere)).toEqual([1]);
});

test.each(["snake", "chase", "arcade"])("%s has a result at any tick", async (gameId) => {
  const options = gameId === "chase" ? { mode: "versus" } : {};
  const [ada] = await playTogether(await pair(await startServer({ clock: fastClock() })), gameId, options);
  const { rules, world, state } = ada.watcher.match;
  expect(rules.resultSoFar(world, state)).toMatchObject({ outcome: "ranked", standings: expect.any(Array) });
  await ada.ask("stop");
  expect(ada.night().round).toEqual({ phase: "waiting", interruption: "host" });
});

test("stopping a duel is resigning it, once both have made two moves", async () => {
  const players = await playTogether(await pair(await startServer({ clock: fastClock() })), "crests");
  const [ada, bram] = players;
  await layStone(players);
  await ada.ask("restart");
  await inEpoch(players, 2);
  expect(await winsOf(bram)).toEqual([]);
  await layOpening(players);
  await ada.ask("stop");
  expect([ada.night().round.result.facts.ending, await winsOf(bram)]).toEqual(["resigned", [1]]);
});

test("nobody forfeits to a rival who has walked out, or when a backend deletes the lobby", async () => {
  const server = await startWithBackend();
  const [ada, bram] = await playTogether(await pair(server), "crests");
  await layOpening([ada, bram]);
  await ada.lobby.leave();
  await bram.ask("stop");
  expect(bram.night().round.phase).toBe("waiting");

  const others = await playTogether(await pair(server), "crests");
  await layOpening(others);
  await adminOf(server)("DELETE", `/lobbies/${others[0].lobby.id}`);
  expect(await server.db().selectFrom("results").selectAll().execute()).toEqual([]);
});

test("a host who has a spectator stop the duel still loses it", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada, bram] = await playTogether(await pair(server), "crests");
  const cleo = await sit(await server.guest("Cleo"), ada.lobby.code);
  await layOpening([ada, bram]);
  await ada.lobby.update({ ownerId: cleo.relay.user.id });
  await cleo.ask("stop");
  expect(await winsOf(bram)).toEqual([1]);
});

test("a new connection keeps the seat that its user has in a running match elsewhere", async () => {
  const server = await startServer({ clock: fastClock() });
  const token = await server.guestToken("Ada");
  const [ada] = await playTogether([await server.connect({ token }), await server.guest("Bram")], "crests");
  server.clock.skip(1);
  const newer = await ada.relay.createLobby();
  const again = await server.connect({ token });
  await again.ping();
  expect(again.lobbies.map(({ id }) => id).sort()).toEqual([ada.lobby.id, newer.id].sort());
});

test("resigning before the first stone keeps its result, and earns no record", async () => {
  const [ada, bram] = await playTogether(await pair(await startServer({ clock: fastClock() })), "crests");
  bram.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => ada.night().round.unranked).toEqual(["given-up", "given-up"]);
  expect(ada.night().round.result.standings[0]).toMatchObject({ seat: 0, rank: 1 });
  expect([await winsOf(ada), (await ada.ask("leaderboard")).top]).toEqual([[0], []]);
});

test.each(["a maze", "the daily maze"])(
  "%s pauses when its only player drops, and no computer takes over",
  async (kind) => {
    const server = await startServer({ clock: fastClock(), limits: { standInMs: 1 } });
    const proxy = await startProxy(server.url);
    const relay = await server.guest("Ada", proxy.url);
    const ada = kind === "a maze" ? (await playTogether([relay], "maze"))[0] : await enterDaily(relay);
    if (kind !== "a maze") await ada.start();
    await ticksOn(ada, 1);
    const witness = await (await server.guest("Bram")).createLobby();
    proxy.refuse(true);
    proxy.cut();
    await expect.poll(async () => (await (await fetch(`${server.url}/healthz`)).json()).sockets).toBe(1);
    server.clock.skip(10 * 60_000);
    await witness.update({ locked: true });
    proxy.refuse(false);
    await expect.poll(() => ada.night().round.paused).toBe(true);
    const pausedAt = lastTick(ada, 1);
    await ada.ask("resume");
    await expect.poll(() => lastTick(ada, 1)).toBeGreaterThan(pausedAt + 10);
    expect(ada.watcher.match.state.knights[0]).toMatchObject({ computer: false, movedByComputer: false });
  },
);

test("a crash between claiming a daily attempt and storing its match does not spend it", async () => {
  const server = await startServer({
    clock: fastClock(),
    games: sprints([{ timeMs: 500 }, { timeMs: 500 }]),
  });
  skipToNoon(server.clock);
  const token = await server.guestToken("Ada");
  const first = await enterDaily(await server.connect({ token }));
  // Stands for the crash: the transaction with the match in it never commits.
  const trigger = "create trigger crash before insert on match_logs begin select * from missing; end";
  await server.db().executeQuery({ sql: trigger, parameters: [], query: { kind: "RawNode" } });
  await first.ask("start").catch(() => {});
  expect(await server.db().selectFrom("daily_runs").select("user_name").execute()).toHaveLength(1);
  first.relay.close();
  await server.crash();
  await server.start();
  await server.db().executeQuery({ sql: "drop trigger crash", parameters: [], query: { kind: "RawNode" } });

  const again = await sit(await server.connect({ token }), first.lobby.code);
  expect((await again.ask("daily-board")).nextCounts).toBe(true);
  await again.ask("start");
  await expect.poll(async () => (await again.ask("daily-board")).own).toMatchObject({ timeMs: 500 });
});
