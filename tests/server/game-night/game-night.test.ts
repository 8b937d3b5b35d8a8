import { expect, test } from "vitest";
import { games } from "../../support/games.ts";
import { sit } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";
import { layOpening, playTogether } from "../../support/playing.ts";

test("a round of votes among 50 people sends under 1 MB, and everyone has the same game night", async () => {
  const server = await startServer();
  const proxy = await startProxy(server.url);
  const lobby = await (await server.guest("Host", proxy.url)).createLobby({ capacity: 50 });
  await lobby.matchRequest({ action: "choose", gameId: "maze", options: {} });
  const lobbies = [lobby];
  while (lobbies.length < 50)
    lobbies.push(await (await server.guest("Voter", proxy.url)).joinLobby(lobby.code));

  const before = proxy.bytesToClients();
  for (const [index, each] of lobbies.entries())
    await each.matchRequest({ action: "vote", gameId: Object.keys(games)[index % 3] });
  for (const each of lobbies) await expect.poll(() => each.gameNight.votes.length).toBe(50);
  expect(proxy.bytesToClients() - before).toBeLessThan(1_000_000);

  await lobbies.pop().leave();
  const latecomer = await (await server.guest("Latecomer")).joinLobby(lobby.code);
  for (const each of lobbies) await expect.poll(() => each.gameNight).toEqual(latecomer.gameNight);
  expect(Object.keys(JSON.parse(lobby.metadata["moulin.table"]))).toEqual([
    "version",
    "gameId",
    "options",
    "epoch",
    "round",
  ]);
});

test("a game that has been removed leaves a sentence, and its records come back with it", async () => {
  const first = await startServer();
  const tokens = [await first.guestToken("Ada"), await first.guestToken("Bram")];
  const players = await playTogether(
    await Promise.all(tokens.map((token) => first.connect({ token }))),
    "crests",
  );
  await layOpening(players);
  await players[0].ask("restart");
  await first.stop();

  const { crests: _, ...others } = games;
  const without = await startServer({ dataDir: first.dataDir, games: others });
  const relay = await without.connect({ token: tokens[0] });
  const ada = await sit(relay, players[0].lobby.code);
  expect(ada.night()).toMatchObject({
    gameId: "maze",
    round: { phase: "waiting", interruption: "game-removed" },
    evening: { matches: 1 },
  });
  for (const action of ["vote", "choose", "leaderboard", "list-published"])
    await expect(ada.ask(action, { gameId: "crests", options: {} })).rejects.toMatchObject({
      code: "bad-request",
      message: "gameId: expected one of maze, snake, chase, arcade, tapestry",
    });
  expect(await ada.ask("stats")).toMatchObject({ careers: [], placings: [] });
  await ada.ask("start");
  expect(without.logs.filter(({ level }) => level >= 40)).toEqual([]);
  await without.stop();

  await first.start();
  const back = await first.connect({ token: tokens[0] });
  expect((await back.featureRequest({ action: "stats" })).careers).toMatchObject([{ gameId: "crests" }]);
});

test("records, replays, the library and the daily maze need no lobby", async () => {
  const relay = await (await startServer()).guest("Ada");
  const ask = (action, more) => relay.featureRequest({ action, ...more });
  expect(await ask("leaderboard")).toMatchObject({ board: null, top: [] });
  expect(await ask("list-replays")).toEqual([]);
  expect(await ask("list-published", { gameId: "arcade" })).toEqual([]);
  expect(await ask("daily-board")).toMatchObject({ nextCounts: true });
  await expect(ask("emote", { emote: "wave" })).rejects.toThrow("is asked of a lobby");
  await expect(ask("start")).rejects.toThrow(/^action: expected one of .*leaderboard/);
  expect(relay.lobbies).toEqual([]);
});
