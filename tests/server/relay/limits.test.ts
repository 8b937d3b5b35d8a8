import { expect, test } from "vitest";
import { encodePacket } from "../../../shared/protocol/packets.ts";
import { stoppedClock } from "../../support/clock.ts";
import { watchMatches } from "../../support/matches.ts";
import { startMaze } from "../../support/maze.ts";
import { post, record, startServer } from "../../support/moulin.ts";
import { rawSocket } from "../../support/network.ts";

const MiB = 1024 * 1024;
const refused = (reason) => ({ code: 4000, reason });

const message = ({ handle }, fields) =>
  encodePacket({ kind: "message", handle, channel: 0, reliable: true, userId: "", ...fields });

async function rawMember(server, code) {
  const client = await rawSocket(server.url);
  await client.hello(await server.guestToken("Raw"));
  await client.request({ op: "joinLobby", code });
  const { handle } = await client.next(({ type }) => type === "joined");
  return { ...client, handle };
}

test.each([
  ["text that is not JSON", (socket) => socket.send("{oops"), refused("bad-request")],
  ["JSON that is not a message", (socket) => socket.send("null"), refused("bad-request")],
  ["an unknown packet", (socket) => socket.send(new Uint8Array([99, 1])), refused("bad-request")],
  ["a truncated packet", (socket) => socket.send(new Uint8Array([1, 0x80])), refused("bad-request")],
  ["an oversize frame", (socket) => socket.send(new Uint8Array(3 * MiB)), { code: 1009 }],
  [
    "text that is not UTF-8",
    (socket) => socket.send(new Uint8Array([0xff]), { binary: false }),
    { code: 1007 },
  ],
  [
    "an invalid WebSocket frame",
    (socket) => socket._socket.write(new Uint8Array([0xff, 0xff, 0xff, 0xff])),
    { code: 1002 },
  ],
])("%s closes only that connection", async (_what, misbehave, closing) => {
  const server = await startServer();
  const hers = await (await server.guest("Ada")).createLobby();
  const offender = await rawMember(server, hers.code);
  misbehave(offender.socket);
  expect(await offender.closed).toMatchObject(closing);
  await hers.update({ locked: true });
  expect(server.logs).toEqual([]);
});

test.each([
  ["a request before the hello", { type: "request", id: 1, request: { op: "createLobby" } }, "bad-request"],
  ["an unknown token", { type: "hello", version: 1, token: "guess" }, "unauthorized"],
  ["another protocol version", { type: "hello", version: 999 }, "outdated"],
])("%s is refused", async (_what, message, reason) => {
  const client = await rawSocket((await startServer()).url);
  client.send(message);
  expect(await client.closed).toEqual(refused(reason));
});

test("a socket that never signs in is closed", async () => {
  const client = await rawSocket((await startServer({ limits: { helloMs: 50 } })).url);
  expect(await client.closed).toEqual(refused("timeout"));
});

test("sockets, lobbies and new guests are capped for the node, and lobbies for each user", async () => {
  const server = await startServer({
    limits: { sockets: 2, lobbies: 6, guestsPerMinute: 3 },
    clock: stoppedClock(),
  });
  const [ada, bram] = [await server.guest("Ada"), await server.guest("Bram")];
  await expect(server.guest("Cleo")).rejects.toMatchObject({ code: "server-full" });
  expect(await post(`${server.url}/api/sign-in/guest`, { name: "Dov" })).toMatchObject({ status: 429 });

  for (let made = 0; made < 5; made++) await ada.createLobby();
  await expect(ada.createLobby()).rejects.toMatchObject({ code: "too-many-lobbies" });
  const his = await bram.createLobby();
  await expect(ada.joinLobby(his.code)).rejects.toMatchObject({ code: "too-many-lobbies" });
  await expect(bram.createLobby()).rejects.toMatchObject({ code: "server-full" });
});

test("guessing codes stops the guesser, and leaves fresh guests a few tries each", async () => {
  const server = await startServer({
    limits: { wrongCodesPerMinute: 6, guestWrongCodesPerMinute: 6 },
    clock: stoppedClock(),
  });
  const { code } = await (await server.guest("Ada")).createLobby();
  const tryCode = (relay, typed) =>
    relay.joinLobby(typed).then(
      () => "joined",
      (error) => error.code,
    );
  const [first, second, third] = [
    await server.guest("One"),
    await server.guest("Two"),
    await server.guest("Three"),
  ];
  for (const typed of "ABCDEF") expect(await tryCode(first, typed)).toBe("lobby-not-found");
  expect(await tryCode(first, code)).toBe("rate-limited");
  for (const typed of "ABC") expect(await tryCode(second, typed)).toBe("lobby-not-found");
  expect(await tryCode(second, "D")).toBe("rate-limited");
  expect([await tryCode(third, "A"), await tryCode(third, code)]).toEqual(["lobby-not-found", "joined"]);
});

test("sockets that never say hello take nobody's place, and a seated player gets into a full server", async () => {
  const server = await startServer({ limits: { sockets: 2 } });
  for (let count = 0; count < 20; count++) await rawSocket(server.url);
  const token = await server.guestToken("Ada");
  const { id } = await (await server.connect({ token })).createLobby();
  await server.guest("Bram");
  await expect(server.guest("Cleo")).rejects.toMatchObject({ code: "server-full" });
  expect((await server.connect({ token })).launchLobby.id).toBe(id);
});

test("one address cannot use up the new guests of another", async () => {
  const { url } = await startServer({ limits: { guestsPerMinute: 2 }, clock: stoppedClock() });
  const from = async (address) => {
    const request = { method: "POST", headers: { "x-forwarded-for": address }, body: '{"name":"Ada"}' };
    return (await fetch(`${url}/api/sign-in/guest`, request)).status;
  };
  const statuses = [];
  for (const last of [1, 1, 1, 2]) statuses.push(await from(`203.0.113.${last}`));
  expect(statuses).toEqual([200, 200, 429, 200]);
});

test("a flood is cut at the user's burst, and then disconnected", async () => {
  const server = await startServer({ clock: stoppedClock() });
  const hers = await (await server.guest("Ada")).createLobby();
  const received = record(hers, "message");
  const flooder = await rawMember(server, hers.code);
  const packet = message(flooder, { data: new Uint8Array(8) });
  for (let sent = 0; sent < 5000; sent++) flooder.socket.send(packet);
  expect(await flooder.closed).toEqual(refused("rate-limited"));
  expect(flooder.messages).toContainEqual(expect.objectContaining({ type: "refusal", code: "rate-limited" }));
  await hers.update({});
  expect(received.length).toBeGreaterThan(900);
  expect(received.length).toBeLessThanOrEqual(1000);
});

test("bytes are limited for a message, a user and a lobby", async () => {
  const server = await startServer({ clock: stoppedClock() });
  const hers = await (await server.guest("Ada")).createLobby();
  const received = record(hers, "message");
  expect(() => hers.send(new Uint8Array(MiB + 1))).toThrow(expect.objectContaining({ code: "too-large" }));
  const refusals = [];
  for (let sender = 0; sender < 2; sender++) {
    const client = await rawMember(server, hers.code);
    for (let sent = 0; sent < 4; sent++)
      client.socket.send(message(client, { data: new Uint8Array(1_000_000) }));
    refusals.push((await client.next(({ type }) => type === "refusal")).message);
  }
  // A budget grants its last message whole: three from the first user's 2 MiB, and five from the lobby's 4.
  await expect.poll(() => received.length).toBe(5);
  expect(refusals).toEqual([
    expect.stringContaining("You are sending too much"),
    expect.stringContaining("This lobby is sending too much"),
  ]);
});

test("a numbered message is taken once and in turn, and one out of order is refused", async () => {
  const server = await startServer();
  const hers = await (await server.guest("Ada")).createLobby();
  const received = record(hers, "message");
  const client = await rawMember(server, hers.code);
  for (const sequence of [0, 0, 2, 1])
    client.socket.send(message(client, { sequence, data: new Uint8Array([sequence]) }));
  client.send({ type: "receipt", lobbyId: hers.id, received: 1_000_000 });
  expect(await client.next(({ type }) => type === "receipt")).toMatchObject({ accepted: 2, resend: false });
  expect(client.messages.filter(({ type }) => type === "refusal")).toMatchObject([
    { code: "out-of-order", lobbyId: hers.id },
  ]);
  await expect.poll(() => received.map(({ data }) => data[0])).toEqual([0, 1]);
});

test("a socket that has not signed in may not send much", async () => {
  const client = await rawSocket((await startServer()).url);
  for (let part = 0; part < 4; part++) client.socket.send("x".repeat(16_000), { fin: false });
  await client.closed;
  expect(client.messages).toEqual([{ type: "closing", code: "too-large" }]);
});

test("what is kept for members who never send a receipt is bounded, for each and for the node", async () => {
  const limits = { memberBacklogBytes: 300_000, backlogBytes: 500_000 };
  const server = await startServer({ limits });
  const hers = await (await server.guest("Ada")).createLobby();
  const peaks = [];
  for (const readers of [1, 5]) {
    while (hers.members.length <= readers) await rawMember(server, hers.code).then(() => hers.update({}));
    const levels = [];
    for (let sent = 0; sent < 12; sent++) {
      hers.send(new Uint8Array(50_000));
      await hers.flush();
      levels.push((await server.health()).backlogBytes);
    }
    peaks.push(Math.max(...levels));
  }
  expect(peaks[0]).toBeGreaterThan(200_000);
  expect([peaks[0] <= limits.memberBacklogBytes, peaks[1] <= limits.backlogBytes]).toEqual([true, true]);
});

test("a reader that stalls is dropped and keeps its seat, while the match ticks on for the others", async () => {
  const plenty = 1000 * MiB;
  const server = await startServer({
    limits: { userByteBurst: plenty, lobbyByteBurst: plenty, heartbeatMs: 600_000 },
  });
  const ada = await server.guest("Ada");
  const hers = await ada.createLobby();
  const watcher = watchMatches(hers);
  const stalled = await rawMember(server, hers.code);
  await startMaze(hers);
  stalled.socket.pause();
  for (let sent = 0; sent < 40; sent++) {
    hers.send(new Uint8Array(MiB));
    await hers.flush();
  }
  await expect.poll(() => hers.members).toMatchObject([{ connected: true }, { connected: false }]);
  const ticks = watcher.frames.filter(({ kind }) => kind === "tick").map(({ tick }) => tick);
  expect(ticks).toEqual(ticks.map((_, index) => index + 1));
  await expect.poll(() => watcher.match.state.tick).toBeGreaterThan(ticks.length);
});

test("compression is off, and after 200 clients drop together 20 more can join", async () => {
  const server = await startServer();
  const crowd = await Promise.all(
    Array.from({ length: 200 }, async () => {
      const client = await rawSocket(server.url);
      await client.hello(await server.guestToken("Crowd"));
      return client.socket;
    }),
  );
  expect(crowd[0].extensions).toBe("");
  for (const socket of crowd) socket.terminate();
  const hers = await (await server.guest("Ada")).createLobby({ capacity: 21 });
  await Promise.all(
    Array.from({ length: 20 }, async () => (await server.guest("Next")).joinLobby(hers.code)),
  );
  await expect.poll(() => hers.members).toHaveLength(21);
});

test("small requests with large effects use up the asker's budget, and not the lobby's", async () => {
  const server = await startServer({ clock: stoppedClock() });
  const hers = await (await server.guest("Ada")).createLobby();
  const manyKeys = Object.fromEntries(Array.from({ length: 257 }, (_, key) => [key, ""]));
  await expect(hers.update({ metadata: manyKeys })).rejects.toMatchObject({ code: "too-large" });

  const offender = await rawMember(server, hers.code);
  const metadata = { a: "x".repeat(4000), b: "x".repeat(4000), c: "x".repeat(4000) };
  await offender.request({ op: "updateMember", lobbyId: hers.id, metadata });
  await hers.update({});
  const updates = record(hers, "memberUpdate");
  await offender.request({ op: "joinLobby", code: hers.code });
  expect(offender.messages.filter(({ type }) => type === "joined")).toHaveLength(1);

  let answer = {};
  while (answer.code === undefined)
    answer = await offender.request({ op: "updateMember", lobbyId: hers.id, metadata: {} });
  expect(answer.message).toContain("You are sending too much");
  const received = record(hers, "message");
  hers.send(new Uint8Array(367_000), { to: hers.ownerId });
  await expect.poll(() => received.length).toBe(1);
  expect(updates).toEqual([]);
});

test("when the node is full, the hoarder's backlog goes and a modest one stays", async () => {
  const server = await startServer({ limits: { backlogBytes: 1_000_000 } });
  const [hoarded, modest] = [
    await (await server.guest("Ada")).createLobby(),
    await (await server.guest("Bram")).createLobby(),
  ];
  for (const [lobby, bytes] of [
    [hoarded, 990_000],
    [modest, 40_000],
  ]) {
    await rawMember(server, lobby.code);
    lobby.send(new Uint8Array(bytes));
    await lobby.flush();
  }
  expect(Math.round((await server.health()).backlogBytes / 1000)).toBe(40);
});

test("in a lobby that others have flooded, small messages still pass and the flooder can be banned", async () => {
  const server = await startServer({ limits: { lobbyByteBurst: 100_000 }, clock: stoppedClock() });
  const hers = await (await server.guest("Ada")).createLobby();
  const received = record(hers, "message");
  const flooder = await rawMember(server, hers.code);
  flooder.socket.send(message(flooder, { data: new Uint8Array(500_000) }));
  await expect.poll(() => received.length).toBe(1);
  hers.send(new Uint8Array(1), { reliable: false, to: hers.ownerId });
  await expect.poll(() => received.length).toBe(2);
  await hers.ban(hers.members[1].id);
  await hers.update({ locked: true });
});

test("asking for the same replay again and again is paid for", async () => {
  const server = await startServer({ clock: stoppedClock() });
  const hers = await (await server.guest("Ada")).createLobby();
  const token = await server.guestToken("Bram");
  const first = await rawSocket(server.url);
  const { sessionId } = await first.hello(token);
  await first.request({ op: "joinLobby", code: hers.code });
  const { stream } = await first.next(({ type }) => type === "joined");
  hers.send(new Uint8Array(1_000_000));
  await hers.flush();
  const resume = { sessionId, lobbies: [{ lobbyId: hers.id, streamId: stream.id, received: 0 }] };
  for (let again = 0; again < 4; again++) await (await rawSocket(server.url)).hello(token, resume);
  const last = await rawSocket(server.url);
  last.send({ type: "hello", version: 1, token, resume });
  expect(await last.closed).toEqual(refused("rate-limited"));
});
