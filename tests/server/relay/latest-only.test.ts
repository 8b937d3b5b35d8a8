import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { LatestOnly } from "../../../server/relay/latest-only.ts";
import { decodePacket, encodePacket } from "../../../shared/protocol/packets.ts";
import { skippableClock } from "../../support/clock.ts";
import { record, startServer } from "../../support/moulin.ts";
import { rawSocket, startProxy } from "../../support/network.ts";
import { startNodes } from "../../support/nodes.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const LATEST = { reliable: false, latestOnly: true };
const range = (count) => [...Array(count).keys()];

/** The time that marks are measured by moves only when the test says, so a busy machine is no stall. */
function steppedClock() {
  const timers = new Set();
  let elapsedMs = 0;
  return {
    ...skippableClock(),
    elapsed: () => elapsedMs,
    after(delayMs, callback) {
      const timer = { dueAtMs: elapsedMs + delayMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    step(ms) {
      elapsedMs += ms;
      for (const timer of timers) if (timer.dueAtMs <= elapsedMs && timers.delete(timer)) timer.callback();
    },
  };
}

/** Resolves once the server has passed on all that this member has sent. */
const settle = (lobby) => lobby.updateMember({ metadata: {} });

/** Ada and Cleo send. Bram reads through a proxy, on `far`. */
async function trio(near, far, clock) {
  const proxy = await startProxy(far.url);
  const ada = await (await near.guest("Ada")).createLobby();
  const cleo = await (await near.guest("Cleo")).joinLobby(ada.code);
  const reader = await far.connect({ token: await far.guestToken("Bram") }, proxy.url);
  const bram = await reader.joinLobby(ada.code);
  const events = record(bram, "message", "memberLeave");
  const heard = () =>
    events.map((event) => (event.data ? new TextDecoder().decode(event.data) : "memberLeave"));
  const say = (lobby, text, options = LATEST) => lobby.send(new TextEncoder().encode(text), options);
  /** Returns how to end the stall. */
  async function stall() {
    const resume = proxy.holdBack();
    say(ada, "first");
    await expect.poll(proxy.textToClients).toContain('"mark"');
    clock.step(2000);
    return resume;
  }
  /** Whatever Bram's node was sent before has been dealt with. */
  async function reachBram(lobby) {
    const token = String(Math.random());
    await lobby.updateMember({ metadata: { token } });
    await expect.poll(proxy.textToClients).toContain(token);
  }
  return { ada, cleo, heard, say, stall, reachBram };
}

async function oneNode() {
  const clock = steppedClock();
  const server = await startServer({ clock });
  return trio(server, server, clock);
}

function stallTests(start) {
  test("a stalled reader gets the newest of each sender and channel, and then all again", async () => {
    const { ada, cleo, heard, say, stall, reachBram } = await start();
    const resume = await stall();
    for (const number of range(40)) {
      say(ada, `ada ${number}`);
      say(ada, `aim ${number}`, { ...LATEST, channel: 1 });
    }
    say(ada, "chat", { channel: 2 });
    await reachBram(ada);
    for (const number of range(40)) say(cleo, `cleo ${number}`);
    await reachBram(cleo);
    resume();
    await expect.poll(heard).toEqual(["first", "chat", "ada 39", "aim 39", "cleo 39"]);
    for (const text of ["a", "b"]) say(ada, text);
    await expect.poll(() => heard().slice(5)).toEqual(["a", "b"]);
  });

  test("nothing of a leaver's follows the leave", async () => {
    const { ada, cleo, heard, say, stall, reachBram } = await start();
    const resume = await stall();
    say(cleo, "ghost");
    await cleo.leave();
    say(ada, "last");
    await reachBram(ada);
    resume();
    await expect.poll(heard).toEqual(["first", "memberLeave", "last"]);
  });

  test("another message on the channel does not overtake the held one", async () => {
    const { ada, heard, say, stall, reachBram } = await start();
    const resume = await stall();
    for (const text of ["stale", "held"]) say(ada, text);
    say(ada, "reliable", {});
    say(ada, "last");
    await reachBram(ada);
    resume();
    await expect.poll(heard).toEqual(["first", "held", "reliable", "last"]);
  });
}

describe("one node", () => stallTests(oneNode));

describe.skipIf(!hasPostgres)("a reader on another node", () => {
  const postgres = usePostgres();
  stallTests(async () => {
    const stepped = steppedClock();
    // The nodes need real timers for their leases.
    const clock = { ...skippableClock(), elapsed: stepped.elapsed };
    const [near, far] = await startNodes(postgres, 2, { clock });
    return trio(near, far, stepped);
  });
});

test("a reliable message cannot be latest only", async () => {
  const lobby = await (await (await startServer()).guest("Ada")).createLobby();
  expect(() => lobby.sendJson(1, { latestOnly: true })).toThrow("`latestOnly` needs `reliable: false`.");
});

describe("a client that knows nothing of marks", () => {
  async function start() {
    const clock = steppedClock();
    const server = await startServer({ clock });
    const ada = await (await server.guest("Ada")).createLobby();
    const raw = await rawSocket(server.url);
    await raw.hello(await server.guestToken("Bram"));
    await raw.request({ op: "joinLobby", code: ada.code });
    const frames = [];
    raw.socket.on("message", (bytes, isBinary) => isBinary && frames.push([bytes[0], bytes.at(-1)]));
    async function send(...numbers) {
      for (const number of numbers) ada.send(Uint8Array.of(number), LATEST);
      await settle(ada);
    }
    return { clock, raw, frames, send };
  }
  const unreliable = (...numbers) => numbers.map((number) => [2, number]);

  test("gets plain unreliable messages, and its pongs show a stall of 2 s", async () => {
    const { clock, raw, frames, send } = await start();
    raw.socket.pause();
    for (const number of range(40)) {
      await send(number);
      clock.step(50);
    }
    raw.socket.pong("unasked");
    raw.socket.resume();
    await expect.poll(() => frames).toEqual(unreliable(0, 1, 2, 39));
    expect(raw.messages.map(({ type }) => type)).not.toContain("mark");
  });

  test("is not starved if it answers no ping", async () => {
    const { clock, raw, frames, send } = await start();
    raw.socket.pong = () => {};
    await Promise.all([once(raw.socket, "ping"), send(0)]);
    clock.step(1000);
    await send(1, 2);
    clock.step(2000);
    await send(3, 4);
    await expect.poll(() => frames).toEqual(unreliable(0, 2, 3, 4));
  });
});

describe("on simulated time", () => {
  const frameOf = (channel, data, handle = 1) =>
    encodePacket({ kind: "message", handle, channel, reliable: false, userId: "ada", data });

  function simulate(roundTripMs) {
    const clock = steppedClock();
    const reader = {
      written: [],
      marks: 0,
      congested: false,
      promisesAnswers: true,
      isCongested: () => reader.congested,
      write: (frame) => reader.written.push(decodePacket(frame)),
      writeMark() {
        reader.marks++;
        clock.after(roundTripMs(clock.elapsed()), () => latestOnly.takeAnswer());
      },
    };
    const latestOnly = new LatestOnly(clock, reader);
    return { clock, reader, latestOnly };
  }

  /** How many of 20 s of messages are replaced. */
  function replacedAt(perSecond, roundTripMs) {
    const { clock, reader, latestOnly } = simulate(roundTripMs);
    for (const ms of range(21_000)) {
      if (ms < 20_000 && (ms * perSecond) % 1000 < perSecond) latestOnly.send(frameOf(0, new Uint8Array(8)));
      clock.step(1);
    }
    expect(reader.marks).toBeLessThanOrEqual(201);
    return 20 * perSecond - reader.written.length;
  }

  test.each([20, 60])("a healthy reader loses next to nothing of %i a second", (perSecond) => {
    expect(replacedAt(perSecond, () => 1)).toBe(0);
    // Only while the first round trip is unknown.
    expect(replacedAt(perSecond, (ms) => 200 + ((ms * 7919) % 80))).toBeLessThanOrEqual(perSecond / 10);
  });

  test("a route that becomes slower soon counts as usual", () => {
    expect(replacedAt(20, (ms) => (ms < 2000 ? 20 : 300))).toBeLessThan(30);
  });

  test("what is held is bounded, and the oldest makes way", () => {
    const { clock, reader, latestOnly } = simulate(() => 10);
    const heldOf = (bytes) => {
      reader.congested = true;
      for (const channel of range(200)) latestOnly.send(frameOf(channel, new Uint8Array(bytes)));
      clock.step(10);
      expect(reader.written).toEqual([]);
      reader.congested = false;
      clock.step(10);
      return reader.written.splice(0).map(({ channel }) => channel);
    };
    expect(heldOf(60_000)).toEqual([196, 197, 198, 199]);
    expect(heldOf(300_000)).toEqual([199]);
    expect(heldOf(8)).toEqual(range(200));
  });

  test("leaving one lobby drops what is held from it alone", () => {
    const { clock, reader, latestOnly } = simulate(() => 10);
    reader.congested = true;
    for (const handle of [1, 2]) latestOnly.send(frameOf(0, new Uint8Array(8), handle));
    latestOnly.forget(1, "");
    reader.congested = false;
    clock.step(10);
    expect(reader.written.map(({ handle }) => handle)).toEqual([2]);
  });
});
