import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../../server/limits.ts";
import { record, startServer } from "../../support/moulin.ts";
import { rawSocket, startProxy } from "../../support/network.ts";

const presence = (lobby) => lobby.members.map(({ name, connected }) => (connected ? name : `${name} (away)`));

/** Ada hosts, and Bram reaches the server through a proxy. */
async function withProxy({ limits = {}, idleMs = 0 } = {}) {
  const server = await startServer({ limits });
  const proxy = await startProxy(server.url, { idleMs });
  const token = await server.guestToken("Bram");
  const [ada, bram] = [await server.guest("Ada"), await server.connect({ token }, proxy.url)];
  const hers = await ada.createLobby();
  const his = await bram.joinLobby(hers.code);
  await expect.poll(() => presence(hers)).toEqual(["Ada", "Bram"]);
  const goOffline = async () => {
    proxy.refuse(true);
    proxy.cut();
    await expect.poll(() => presence(hers)).toEqual(["Ada", "Bram (away)"]);
  };
  return { server, proxy, token, ada, bram, hers, his, goOffline };
}

test("closing the old socket after resuming on a new one tells nobody of a leave", async () => {
  const server = await startServer();
  const hers = await (await server.guest("Ada")).createLobby();
  const token = await server.guestToken("Bram");
  const old = await rawSocket(server.url);
  const { sessionId } = await old.hello(token);
  await old.request({ op: "joinLobby", code: hers.code });
  const { stream } = await old.next(({ type }) => type === "joined");
  const events = record(hers, "memberLeave", "memberUpdate");

  await (await rawSocket(server.url)).hello(token, {
    sessionId,
    lobbies: [{ lobbyId: hers.id, streamId: stream.id, received: 0 }],
  });
  old.socket.close(4001);
  await expect.poll(async () => (await server.health()).sockets).toBe(2);
  await hers.update({});
  expect([events, presence(hers)]).toEqual([[], ["Ada", "Bram"]]);
});

test("a silent client is marked away by the third heartbeat, and removed after the grace", async () => {
  const server = await startServer({ limits: { heartbeatMs: 1000 } });
  const hers = await (await server.guest("Ada")).createLobby();
  const ghost = await rawSocket(server.url);
  await ghost.hello(await server.guestToken("Bram"));
  await ghost.request({ op: "joinLobby", code: hers.code });
  await expect.poll(() => presence(hers)).toEqual(["Ada", "Bram (away)"]);
  expect(ghost.messages.filter(({ type }) => type === "heartbeat")).toHaveLength(2);
  server.clock.skip(60_000);
  await expect.poll(() => presence(hers)).toEqual(["Ada"]);
});

test("a socket that is busy both ways gets fewer heartbeats, but still some", async () => {
  const server = await startServer({ limits: { heartbeatMs: 400, userMessagesPerSecond: 1_000_000 } });
  const [busy, quiet] = [await rawSocket(server.url), await rawSocket(server.url)];
  await busy.hello(await server.guestToken("Ada"));
  await quiet.hello(await server.guestToken("Bram"));
  quiet.socket.on("message", () => quiet.send({ type: "heartbeat" }));
  const beatsOf = ({ messages }) => messages.filter(({ type }) => type === "heartbeat").length;
  while (beatsOf(quiet) < 6) await busy.request({ op: "ping" });
  expect(beatsOf(busy)).toBeGreaterThan(0);
  expect(beatsOf(busy)).toBeLessThan(5);
});

test("a quiet lobby outlives a proxy's idle limit", async () => {
  // The same proportion as heartbeats of 5 s under a limit of 30 s.
  const { server, proxy, bram } = await withProxy({ limits: { heartbeatMs: 700 }, idleMs: 4200 });
  const states = record(bram, "state");
  const witness = await rawSocket(server.url);
  witness.socket.on("message", () => witness.send({ type: "heartbeat" }));
  await witness.hello(await server.guestToken("Cleo"));
  await expect.poll(() => witness.messages.length).toBeGreaterThan(9);
  expect([states, proxy.connections()]).toEqual([[], 1]);
});

test("a cut connection heals by itself, and catches up on what it missed", async () => {
  const { server, proxy, bram, hers, his, goOffline } = await withProxy();
  const states = record(bram, "state");
  const events = record(his, "update", "memberJoin", "error");
  await goOffline();
  await expect.poll(() => bram.state).toBe("reconnecting");
  await hers.update({ metadata: { map: "cave" } });
  await (await server.guest("Cleo")).joinLobby(hers.code);

  proxy.refuse(false);
  await expect.poll(() => states.map(({ state }) => state)).toEqual(["reconnecting", "connected"]);
  expect(events.map(({ name }) => name)).toEqual(["Cleo", "update"]);
  expect([presence(his), his.metadata]).toEqual([["Ada", "Bram", "Cleo"], { map: "cave" }]);
});

test("a client notices a connection that has gone silent, and opens another", async () => {
  const { proxy, bram, hers } = await withProxy({ limits: { heartbeatMs: 1000 } });
  const states = record(bram, "state");
  proxy.silence();
  await expect
    .poll(() => states)
    .toMatchObject([{ state: "reconnecting", error: { code: "timeout" } }, { state: "connected" }]);
  await expect.poll(() => presence(hers)).toEqual(["Ada", "Bram"]);
});

test("a client that comes back too late is told that its seat has expired", async () => {
  const { server, proxy, hers, his, goOffline } = await withProxy();
  const events = record(his, "delete");
  await goOffline();
  server.clock.skip(60_000);
  await expect.poll(() => presence(hers)).toEqual(["Ada"]);
  proxy.refuse(false);
  await expect.poll(() => events).toEqual([{ name: "delete", reason: "expired" }]);
});

test("the newest device takes the seat, and the old one is told and does not retry", async () => {
  const { server, proxy, token, bram, hers } = await withProxy();
  const states = record(bram, "state");
  const events = record(hers, "memberLeave", "memberUpdate", "memberJoin");
  const newer = await server.connect({ token });
  expect(newer.launchLobby.id).toBe(hers.id);
  await expect.poll(() => states).toMatchObject([{ state: "closed", error: { code: "replaced" } }]);
  await hers.update({});
  expect([presence(hers), proxy.connections()]).toEqual([["Ada", "Bram"], 1]);
  expect(events).toMatchObject([{ name: "Bram", connected: true }]);
});

test("a device that was offline cannot take the seat back from a newer one", async () => {
  const { server, proxy, token, bram, goOffline } = await withProxy();
  await goOffline();
  const newer = await server.connect({ token });
  proxy.refuse(false);
  await expect.poll(() => bram.state).toBe("closed");
  await newer.launchLobby.updateMember({ metadata: { still: "here" } });
  expect(newer.state).toBe("connected");
});

test("an owner who drops keeps the lobby for a moment, and then it passes on", async () => {
  const { server, ada, bram, hers, goOffline } = await withProxy();
  await hers.update({ ownerId: bram.user.id });
  await goOffline();
  expect(hers.ownerId).toBe(bram.user.id);
  server.clock.skip(10_000);
  await expect.poll(() => hers.ownerId).toBe(ada.user.id);
});

test("closing the relay leaves at once", async () => {
  const { ada, bram, his } = await withProxy();
  ada.close();
  await expect.poll(() => [presence(his), his.ownerId]).toEqual([["Bram"], bram.user.id]);
});

test("after 1,000 lobbies are abandoned, lobbies, seats, matches, sockets and timers are all gone", async () => {
  const server = await startServer();
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const timersBefore = timers();
  const clients = await Promise.all(
    Array.from({ length: 200 }, async () => {
      const client = await rawSocket(server.url);
      client.socket.on(
        "message",
        (data) => String(data).includes('"heartbeat"') && client.send({ type: "heartbeat" }),
      );
      await client.hello(await server.guestToken("Passer-by"));
      for (let made = 0; made < 5; made++) await client.request({ op: "createLobby" });
      return client;
    }),
  );
  const { lobby } = await clients[0].next(({ type }) => type === "joined");
  await clients[0].request({ op: "match", lobbyId: lobby.id, body: { action: "start" } });
  expect(await server.health()).toMatchObject({ lobbies: 1000, sockets: 200, matches: 1 });

  for (const { socket } of clients) socket.terminate();
  await expect.poll(async () => (await server.health()).sockets).toBe(0);
  // The match is paused for its one player, and waits as long as an empty lobby does.
  server.clock.skip(DEFAULT_LIMITS.emptyLobbyMs);
  await expect.poll(server.health).toMatchObject({ lobbies: 0, matches: 0, backlogBytes: 0 });
  for (const table of ["lobbies", "members"])
    await expect.poll(() => server.db().selectFrom(table).selectAll().execute()).toEqual([]);
  await expect.poll(timers).toBeLessThanOrEqual(timersBefore);
});

test("the older device loses even when the newer one is offline for a moment too", async () => {
  const { server, proxy, token, bram, hers, goOffline } = await withProxy();
  await goOffline();
  const second = await startProxy(server.url);
  const newer = await server.connect({ token }, second.url);
  second.refuse(true);
  second.cut();
  await expect.poll(() => [newer.state, presence(hers)]).toEqual(["reconnecting", ["Ada", "Bram (away)"]]);
  proxy.refuse(false);
  await expect.poll(() => bram.state).toBe("closed");
  second.refuse(false);
  await expect.poll(() => newer.state).toBe("connected");
});
