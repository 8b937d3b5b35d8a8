// A process full of players. It is sent a plan, and then answers each message with what it has counted since the last.
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import * as moulinPlayers from "./moulin-players.ts";
import { flood, keepThinking } from "./stress.ts";

const SEATS = 8;
const TICK_MS = 50;
const TURN_MS = 1000 / 3;
const MESSAGE_MS = 50;
const MESSAGE_BYTES = 64;
const THINKING_GAMES = 10;
/** Rooms are opened a few at a time, as people arrive. */
const OPENING_AT_ONCE = 10;

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));
const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);

const newTally = () => ({
  sent: 0,
  delaysMs: [],
  waitsMs: [],
  ticks: new Map(),
  faults: [],
  bytes: bytesRead(),
});
let tally = newTally();

async function openWalkers(players, { url, workload }) {
  const room = {};
  let turnedAtMs = null;
  const turners = await players[workload](url, {
    seats: SEATS,
    onTurnSeen() {
      if (turnedAtMs !== null) tally.delaysMs.push(performance.now() - turnedAtMs);
      turnedAtMs = null;
    },
    onTick(tick) {
      if (!tally.ticks.has(room)) tally.ticks.set(room, []);
      tally.ticks.get(room).push(performance.now() - tick * TICK_MS);
    },
    onFault: (fault) => tally.faults.push(fault),
  });
  for (const turn of turners) {
    const keepTurning = () => {
      setTimeout(keepTurning, TURN_MS * (0.6 + 0.8 * Math.random()));
      if (turn() === false) return;
      tally.sent++;
      if (turn === turners[0]) turnedAtMs = performance.now();
    };
    setTimeout(keepTurning, TURN_MS * Math.random());
  }
}

async function openRelay(players, { url }) {
  const timeIn = (bytes) => new DataView(bytes.buffer, bytes.byteOffset);
  const onMessage = (bytes) => tally.delaysMs.push(performance.now() - timeIn(bytes).getFloat64(0));
  for (const send of await players.relay(url, { seats: SEATS, onMessage })) {
    let dueMs = performance.now() + MESSAGE_MS * Math.random();
    const keepSending = () => {
      dueMs += MESSAGE_MS;
      setTimeout(keepSending, dueMs - performance.now());
      const bytes = new Uint8Array(MESSAGE_BYTES);
      timeIn(bytes).setFloat64(0, performance.now());
      send(bytes);
      tally.sent++;
    };
    setTimeout(keepSending, dueMs - performance.now());
  }
}

async function openRooms(open, plan) {
  const { module } = plan.players;
  const players = module ? await import(/* @vite-ignore */ pathToFileURL(module).href) : moulinPlayers;
  let left = plan.rooms;
  const keepOpening = async () => {
    while (left-- > 0) await sleep(Math.random() * 10).then(() => open(players, plan));
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, keepOpening));
}

const WORKLOADS = {
  walkers: (plan) => openRooms(openWalkers, plan),
  crowd: (plan) => openRooms(openWalkers, plan),
  relay: (plan) => openRooms(openRelay, plan),
  async stress({ url }) {
    for (let game = 0; game < THINKING_GAMES; game++) await keepThinking(url, (ms) => tally.waitsMs.push(ms));
    void flood(url, (frames) => {
      tally.sent += frames;
    });
  },
};

/** Against the soonest tick of the same match. */
function lateness(offsets) {
  const soonest = Math.min(...offsets);
  return offsets.map((offset) => offset - soonest);
}

process.on("disconnect", () => process.exit());
const [plan] = await once(process, "message");
await WORKLOADS[plan.workload](plan);
// So that the process which times ticks on the same core never waits for this one.
if (plan.givesWay) setPriority(19);
process.send("ready");
process.on("message", () => {
  const { ticks, bytes, ...counted } = tally;
  tally = newTally();
  process.send({ ...counted, bytes: tally.bytes - bytes, lateMs: [...ticks.values()].flatMap(lateness) });
});
