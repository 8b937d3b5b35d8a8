// One trial is a fresh server, its load, a wait to warm up, and one window of measuring.
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../../../shared/netcode/tracking-clock.ts";
import { CONTENDERS } from "./contenders.ts";
import { startLoad, startServer } from "./processes.ts";

const SEATS = 8;
/** These lobbies' ticks are timed, by a process that has little else to do. */
const TIMED_ROOMS = 10;

/** Why figures of this run may be off. They are reported with it, since a slow machine should still get some. */
export const confirmations = [];

function expect(isMet, { name }, problem) {
  if (!isMet) confirmations.push(`${name}: ${problem}`);
}

async function measure(contender, plans, { warmMs, measuredMs }) {
  const server = await startServer(contender);
  const loads = [];
  try {
    await sleep(500);
    const idle = await server.read();
    for (const plan of plans)
      loads.push(await startLoad({ ...plan, url: server.url, players: contender.players }));
    await sleep(warmMs);
    const read = () => Promise.all([server, ...loads].map((each) => each.read()));
    const [before] = await read();
    await sleep(measuredMs);
    const [after, ...tallies] = await read();
    const [fault] = tallies.flatMap(({ faults }) => faults);
    expect(fault === undefined, contender, fault);
    const seconds = (after.atMs - before.atMs) / 1000;
    return {
      tallies,
      seconds,
      cpuUs: after.cpuUs - before.cpuUs,
      idleBytes: idle.rssBytes,
      rssBytes: after.rssBytes,
    };
  } finally {
    await Promise.all(loads.map((load) => load.stop()));
    await server.stop();
  }
}

export async function walkers(contender, rooms, timing) {
  const trial = await measure(contender, [{ workload: "walkers", rooms }], timing);
  const [{ sent, bytes, delaysMs }] = trial.tallies;
  const playerSeconds = rooms * SEATS * trial.seconds;
  expect(sent / playerSeconds > 2.8, contender, "the walkers fell behind");
  expect(delaysMs.length > (0.9 * sent) / SEATS, contender, "turns went unseen");
  return {
    cpuUs: trial.cpuUs / playerSeconds,
    bytes: bytes / playerSeconds,
    memoryKb: (trial.rssBytes - trial.idleBytes) / 1000 / (rooms * SEATS),
    totalMb: trial.rssBytes / 1e6,
    delayMs: quantile(delaysMs, 0.5),
    slowDelayMs: quantile(delaysMs, 0.95),
  };
}

export async function relay(contender, rooms, timing) {
  const trial = await measure(contender, [{ workload: "relay", rooms }], timing);
  const [{ sent, delaysMs }] = trial.tallies;
  expect(sent / (rooms * SEATS * trial.seconds) > 19, contender, "the senders fell behind");
  expect(delaysMs.length > 0.98 * sent * (SEATS - 1), contender, "messages went missing");
  return {
    cpuUs: trial.cpuUs / delaysMs.length,
    medianMs: quantile(delaysMs, 0.5),
    p99Ms: quantile(delaysMs, 0.99),
  };
}

async function timedBeside(plan, timing) {
  const plans = [
    { workload: "walkers", rooms: TIMED_ROOMS },
    { ...plan, givesWay: true },
  ];
  const { tallies, seconds, cpuUs } = await measure(CONTENDERS.moulin, plans, timing);
  const [{ lateMs }, beside] = tallies;
  const figures = {
    p99Ms: quantile(lateMs, 0.99),
    worstMs: quantile(lateMs, 1),
    core: cpuUs / seconds / 1e6,
  };
  return { figures, beside, seconds };
}

export async function crowd(players, timing) {
  const rooms = players / SEATS - TIMED_ROOMS;
  const { figures, beside, seconds } = await timedBeside({ workload: "crowd", rooms }, timing);
  expect(beside.sent / (rooms * SEATS * seconds) > 2.8, CONTENDERS.moulin, "the crowd fell behind");
  return { ...figures, cpuUs: (figures.core * 1e6) / players };
}

export async function stress(timing) {
  const { figures, beside, seconds } = await timedBeside({ workload: "stress" }, timing);
  expect(
    beside.sent > 0 && beside.waitsMs.length > 0,
    CONTENDERS.moulin,
    "there was no flood, or no computer answered",
  );
  return { ...figures, floodPerSecond: beside.sent / seconds, longestAnswerMs: quantile(beside.waitsMs, 1) };
}
