import { expect, test } from "vitest";
import { record, startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";

const numbered = (number, size = 4) =>
  new Uint8Array(Uint32Array.from({ length: size / 4 }, () => number).buffer);
const range = (count) => [...Array(count).keys()];

function numbersAt(lobby) {
  const numbers = [];
  lobby.on("message", ({ data }) => numbers.push(new Uint32Array(data.buffer)[0]));
  return numbers;
}

/** Bram reaches the server through a proxy. */
async function pair(limits = {}) {
  const server = await startServer({ limits });
  const proxy = await startProxy(server.url);
  const token = await server.guestToken("Bram");
  const [ada, bram] = [await server.guest("Ada"), await server.connect({ token }, proxy.url)];
  const hers = await ada.createLobby();
  const his = await bram.joinLobby(hers.code);
  async function offline(meanwhile) {
    proxy.refuse(true);
    proxy.cut();
    await expect.poll(() => [bram.state, hers.members[1]?.connected]).toEqual(["reconnecting", false]);
    await meanwhile();
    proxy.refuse(false);
    await expect.poll(() => bram.state).toBe("connected");
  }
  return { server, proxy, token, ada, bram, hers, his, offline, errors: record(his, "error") };
}

test("reliable messages wait out a drop, both ways, and unreliable ones are never replayed", async () => {
  const { hers, his, offline, errors } = await pair();
  const [toAda, toBram] = [numbersAt(hers), numbersAt(his)];
  await offline(async () => {
    for (const number of range(6))
      for (const lobby of [hers, his]) lobby.send(numbered(number), { reliable: number % 2 === 0 });
    await hers.flush();
  });
  for (const lobby of [hers, his]) lobby.send(numbered(6));
  await expect
    .poll(() => [toAda, toBram])
    .toEqual([
      [0, 2, 4, 6],
      [0, 2, 4, 6],
    ]);
  expect(errors).toEqual([]);
});

test.each(["client", "server"])(
  "nothing is lost or repeated when the %s's last frames vanish with the connection",
  async (side) => {
    const { proxy, hers, his, errors } = await pair();
    const [toAda, toBram] = [numbersAt(hers), numbersAt(his)];
    proxy.deafen(side);
    for (const number of range(5)) for (const lobby of [hers, his]) lobby.send(numbered(number));
    await expect.poll(() => (side === "client" ? toBram : toAda)).toHaveLength(5);
    proxy.cut();
    for (const lobby of [hers, his]) lobby.send(numbered(5));
    await expect.poll(() => [toAda, toBram]).toEqual([range(6), range(6)]);
    expect(errors).toEqual([]);
  },
);

test("when more was missed than is kept, the loss is an error, and later messages still come", async () => {
  const { hers, his, offline, errors } = await pair({ memberBacklogBytes: 10_000 });
  const toBram = numbersAt(his);
  await offline(async () => {
    for (const number of range(4)) hers.send(numbered(number, 4000));
    await hers.flush();
  });
  await expect.poll(() => toBram).toEqual([3]);
  expect(errors).toMatchObject([{ code: "messages-lost" }]);
});

test("after a crash, the loss is an error, nothing is repeated, and what was never sent still goes", async () => {
  const { server, proxy, ada, bram, hers, his, errors } = await pair();
  const toAda = numbersAt(hers);
  his.send(numbered(0));
  await expect.poll(() => toAda).toEqual([0]);
  const states = record(ada, "state");
  proxy.refuse(true);
  await server.crash();
  await expect.poll(() => bram.state).toBe("reconnecting");
  his.send(numbered(1));
  await server.start();
  await expect.poll(() => states.at(-1)?.state).toBe("connected");
  proxy.refuse(false);
  await expect.poll(() => toAda).toEqual([0, 1]);
  expect(errors).toMatchObject([{ code: "messages-lost" }]);
});

test("a burst past the user's limit is paced, and one past the lobby's is sent again, with nothing lost", async () => {
  const limits = {
    userMessageBurst: 50,
    userMessagesPerSecond: 2000,
    lobbyByteBurst: 20_000,
    lobbyBytesPerSecond: 400_000,
  };
  const { bram, hers, his, errors } = await pair(limits);
  const states = record(bram, "state");
  const toAda = numbersAt(hers);
  for (const number of range(400)) his.send(numbered(number, 400));
  const leaving = his.leave();
  expect(() => his.send(numbered(0))).toThrow(expect.objectContaining({ code: "not-member" }));
  await leaving;
  await expect.poll(() => toAda).toEqual(range(400));
  expect([errors, states]).toEqual([[], []]);
});

test("a full outbox refuses the next message, and closing on it says that messages were lost", async () => {
  const { bram, his, errors } = await pair();
  const flood = () => {
    for (let sent = 0; sent < 20; sent++) his.send(new Uint8Array(1_000_000));
  };
  expect(flood).toThrow(expect.objectContaining({ code: "rate-limited" }));
  const flushed = his.flush();
  bram.close();
  await expect(flushed).rejects.toMatchObject({ code: "disconnected" });
  expect(errors).toMatchObject([{ code: "messages-lost" }]);
});

test("a message to someone who is not there is an error, and holds up no other", async () => {
  const { hers, his, errors } = await pair();
  const toAda = numbersAt(hers);
  expect(() => his.send(numbered(0), { to: "é".repeat(300) })).toThrow(
    expect.objectContaining({ code: "bad-request" }),
  );
  his.send(numbered(1), { to: "nobody" });
  his.send(numbered(2));
  await expect.poll(() => [toAda, errors.map(({ code }) => code)]).toEqual([[2], ["not-member"]]);
});

test("a sender may reuse its buffer at once", async () => {
  const { hers, his, offline } = await pair();
  const toAda = numbersAt(hers);
  await offline(() => {
    const buffer = Buffer.alloc(4);
    for (const number of range(3)) his.send(buffer.fill(number, 0, 1));
  });
  await expect.poll(() => toAda).toEqual(range(3));
});

test("a client that was offline learns that it was kicked", async () => {
  const { bram, hers, his, offline } = await pair();
  const endings = record(his, "delete");
  await offline(() => hers.kick(bram.user.id));
  expect(endings).toEqual([{ name: "delete", reason: "kicked" }]);
});

test("a lobby that was left while offline is left on the server at the next connection", async () => {
  const { hers, his, offline } = await pair();
  await offline(() => his.leave());
  await expect.poll(() => hers.members).toHaveLength(1);
});

test("a congested reader misses unreliable messages and stays connected", async () => {
  const plenty = 1_000_000_000;
  const { proxy, ada, bram, hers, his } = await pair({
    userByteBurst: plenty,
    lobbyByteBurst: plenty,
    heartbeatMs: 600_000,
  });
  const toBram = numbersAt(his);
  const resume = proxy.stopReading();
  for (const number of range(60)) {
    hers.send(numbered(number, 500_000), { reliable: false });
    await ada.ping();
  }
  hers.send(numbered(60));
  resume();
  await expect.poll(() => toBram.at(-1)).toBe(60);
  expect(toBram.length).toBeLessThan(40);
  expect([toBram, bram.state]).toEqual([[...new Set(toBram)].sort((a, b) => a - b), "connected"]);
});

test("a refresh that misses a message is an error there, and a new session for the others", async () => {
  const { server, proxy, token, hers } = await pair();
  await expect.poll(() => hers.members).toHaveLength(2);
  const { session } = hers.members[1];
  proxy.silence();
  hers.send(numbered(0));
  await hers.flush();
  const errors = record((await server.connect({ token })).launchLobby, "error");
  await expect.poll(() => errors).toMatchObject([{ code: "messages-lost" }]);
  await expect.poll(() => hers.members[1].session).not.toBe(session);
});

test("closing while messages are in doubt is an error", async () => {
  const { proxy, bram, his, errors } = await pair();
  proxy.deafen("client");
  his.send(numbered(0));
  proxy.refuse(true);
  proxy.cut();
  await expect.poll(() => bram.state).toBe("reconnecting");
  bram.close();
  expect(errors).toMatchObject([{ code: "messages-lost" }]);
  await expect(his.flush()).rejects.toMatchObject({ code: "disconnected" });
});

test("a kick that crosses with a join costs the new stay no message", async () => {
  const { proxy, bram, hers, his } = await pair();
  const toAda = numbersAt(hers);
  const resume = proxy.stopReading();
  await hers.kick(bram.user.id);
  const joining = bram.joinLobby(hers.code);
  his.send(numbered(1));
  resume();
  const again = await joining;
  for (const number of [2, 3]) again.send(numbered(number));
  await expect.poll(() => toAda).toEqual([2, 3]);
});

test("what was missed can be acted on as it comes", async () => {
  const { hers, his, offline } = await pair();
  const reactions = [];
  for (const event of ["message", "update"])
    his.on(event, () => reactions.push(his.updateMember({ metadata: { [event]: "seen" } })));
  await offline(async () => {
    hers.send(numbered(0));
    await hers.update({ locked: true });
  });
  await expect.poll(() => hers.members[1].metadata).toEqual({ update: "seen", message: "seen" });
  await Promise.all(reactions);
});

test("reliable messages wait for the first listener, however late", async () => {
  const { hers, his } = await pair();
  hers.send(numbered(0));
  await hers.flush();
  await his.updateMember({ metadata: { color: "2" } });
  const toBram = numbersAt(his);
  await expect.poll(() => toBram).toEqual([0]);
});

test("an update is not refused for the large messages before it", async () => {
  const { hers } = await pair();
  for (const number of range(3)) hers.send(numbered(number, 1024 * 1024));
  await hers.flush();
  await hers.update({ locked: true });
  expect(hers.locked).toBe(true);
});
