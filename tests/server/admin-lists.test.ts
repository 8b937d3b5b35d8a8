import { once } from "node:events";
import express from "express";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOME_GUILD, THREAD_PARENT } from "../../sandbox/cast.ts";
import { listMatches } from "../../server/api/admin-lists.ts";
import { ADMIN_KEY, adminOf, startWithBackend } from "../support/admin.ts";
import { clickFor, play, secretIn } from "../support/cards.ts";
import { stoppedClock } from "../support/clock.ts";
import { post, startServer, startWithDiscord } from "../support/moulin.ts";
import { startNodes } from "../support/nodes.ts";
import { playTogether } from "../support/playing.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";

type Admin = ReturnType<typeof adminOf>;
const postgres = usePostgres();
const [CLUB, SCHOOL] = ["81384788765712384", "81384788765712385"];

const open = async (admin: Admin, options = {}): Promise<string> =>
  (await admin("POST", "/lobbies", options)).body.id;
const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);

/** The ids on each page. The pages are asked of the given nodes in turn. */
async function pagesOf(admins: Admin[], name: string, query: Record<string, string>): Promise<string[][]> {
  const pages: string[][] = [];
  for (let cursor = null; pages.length === 0 || cursor !== null; ) {
    const search = new URLSearchParams({ ...query, ...(cursor && { cursor }) });
    const { body } = await admins[pages.length % admins.length]("GET", `/${name}?${search}`);
    pages.push(idsOf(body[name]));
    cursor = body.nextCursor;
  }
  return pages;
}

test("a lobby from /play and its match are listed with their server and channel, until the match ends", async () => {
  const moulin = await startWithDiscord({ env: { ADMIN_KEY } });
  const admin = adminOf(moulin);
  const card = await play(moulin.ada);
  const secret = secretIn(await clickFor(moulin.ada, card, "Play in browser"));
  const { token } = (await post(`${moulin.url}/api/sign-in/link`, { secret })).body;
  const { launchLobby: lobby, user } = await moulin.connect({ token });
  await lobby.matchRequest({ action: "start" });

  const place = { guildId: HOME_GUILD.id, channelId: THREAD_PARENT.id, gameId: "maze" };
  expect((await admin("GET", "/lobbies")).body).toMatchObject({
    lobbies: [{ ...place, id: lobby.id, code: lobby.code, ownerId: user.id, playerCount: 1, matchCount: 1 }],
    limit: 100,
    nextCursor: null,
  });
  const { matches } = (await admin("GET", `/matches?guildId=${HOME_GUILD.id}`)).body;
  expect(matches).toMatchObject([{ ...place, id: expect.any(String), lobbyId: lobby.id, paused: false }]);
  expect(matches[0].players.filter(Boolean)).toEqual([{ id: user.id, name: "Ada" }]);
  expect((await admin("GET", `/matches?guildId=${CLUB}`)).body.matches).toEqual([]);

  await lobby.matchRequest({ action: "stop" });
  expect((await admin("GET", "/matches")).body.matches).toEqual([]);
});

test("lobbies that were opened in one millisecond are each on one page, whatever their kind", async () => {
  const admin = adminOf(await startServer({ env: { ADMIN_KEY }, clock: stoppedClock() }));
  const kinds = [
    {},
    { visibility: "public" },
    { locked: true, guildId: CLUB },
    { guildId: SCHOOL },
    { guildId: CLUB },
  ];
  const ids = await Promise.all(kinds.map((kind) => open(admin, kind)));
  const pages = await pagesOf([admin], "lobbies", { limit: "2" });
  expect([pages.map(({ length }) => length), pages.flat().sort()]).toEqual([[2, 2, 1], ids.toSorted()]);
  const ofClub = await pagesOf([admin], "lobbies", { limit: "2", guildId: CLUB });
  expect(ofClub.map((page) => page.sort())).toEqual([[ids[2], ids[4]].sort()]);
});

test("a cursor outlives its lobby and a restart, and a new lobby comes last", async () => {
  const { admin, clock, stop, start } = await startWithBackend();
  const openLater = () => {
    clock.skip(1000);
    return open(admin);
  };
  const ids = [await openLater(), await openLater(), await openLater()];
  const { lobbies, nextCursor } = (await admin("GET", "/lobbies?limit=2")).body;
  expect(idsOf(lobbies)).toEqual(ids.slice(0, 2));
  for (const id of ids.slice(0, 2)) await admin("DELETE", `/lobbies/${id}`);
  await stop();
  await start();
  const newest = await openLater();
  expect(await pagesOf([admin], "lobbies", { cursor: nextCursor })).toEqual([[ids[2], newest]]);
});

test("a lobby's running matches have an entry each, and a page may end between them", async () => {
  const phases = { c: "playing", a: "playing", b: "finished", d: "playing" };
  const matches = Object.entries(phases).map(([matchId, phase]) => ({ matchId, phase, roster: [null] }));
  const lobby = {
    id: "one",
    createdAt: 1,
    origin: { guildId: CLUB },
    gameNight: { gameId: "crests", matches },
  };
  const router = { defineOnEveryNode: (_name, handler) => async (query) => [handler([lobby], query)] };
  const server = express().get("/api/matches", listMatches(router)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const admin = adminOf({ url: `http://127.0.0.1:${server.address().port}` });
  expect(await pagesOf([admin], "matches", { limit: "2" })).toEqual([["a", "c"], ["d"]]);
});

test("a wrong parameter is named, and the lists need the key", async () => {
  const server = await startWithBackend();
  for (const list of ["/lobbies", "/matches"]) {
    for (const query of ["limit=0", "limit=501", "limit=ten", "cursor=2", "guildId=Club", "guild=1"]) {
      const { status, body } = await server.admin("GET", `${list}?${query}`);
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(query.split("=")[0])]);
    }
    expect((await adminOf(server, "another key")("GET", list)).status).toBe(401);
  }
});

describe.skipIf(!hasPostgres)("on two nodes", () => {
  test("either lists the lobbies and matches of both, and takes the other's cursor", async () => {
    const nodes = await startNodes(postgres, 2);
    const admins = nodes.map(({ admin }) => admin);
    const ids: string[] = [];
    for (const node of nodes) {
      const [{ lobby }] = await playTogether([await node.guest("Ada"), await node.guest("Bram")], "crests");
      node.clock.skip(10);
      ids.push(lobby.id, await open(node.admin, { guildId: CLUB }));
      node.clock.skip(10);
    }
    expect(await Promise.all(nodes.map(async (node) => (await node.health()).lobbies))).toEqual([2, 2]);
    expect(await pagesOf(admins, "lobbies", { limit: "3" })).toEqual([ids.slice(0, 3), ids.slice(3)]);
    expect(await pagesOf(admins, "lobbies", { guildId: CLUB })).toEqual([[ids[1], ids[3]]]);
    const { matches } = (await admins[1]("GET", "/matches")).body;
    expect(matches).toMatchObject([
      { lobbyId: ids[0], gameId: "crests", guildId: null },
      { lobbyId: ids[2], gameId: "crests", guildId: null },
    ]);
    expect(await pagesOf(admins, "matches", { limit: "1" })).toEqual(idsOf(matches).map((id) => [id]));

    await nodes[0].stop();
    await expect.poll(() => pagesOf([admins[1]], "lobbies", {})).toEqual([ids]);
  });
});
