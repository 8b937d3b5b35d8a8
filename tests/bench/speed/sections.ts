// Each section runs its trials in turn, round after round, and holds the medians against the targets.
import { quantile } from "../../../shared/netcode/tracking-clock.ts";
import { CONTENDERS } from "./contenders.ts";
import * as trials from "./trials.ts";

/** Past the maze's countdown, and long enough for the compiler to have settled. */
const WARM_MS = 5000;
const RELAY_WARM_MS = 2500;
const QUIET_WARM_MS = 3500;
/** On a slow machine, `--quick` leaves out the rounds that would take it past these. */
const QUICK_MS = { walkers: 100_000, relay: 50_000 };

const short = (number) => Number(number.toPrecision(3));
const atLeast = (what, figure, target) => ({
  line: `${what}: ${short(figure)}, against at least ${target}`,
  isMet: figure >= target,
});
const atMost = (what, figure, target) => ({
  line: `${what}: ${short(figure)}, against at most ${target}`,
  isMet: figure <= target,
});

function withSecondTry({ name, run }) {
  return run().catch((error) => {
    trials.confirmations.push(`${name}: a trial was run again. ${error.message}`);
    return run();
  });
}

/** `rows` has `{ name, run, rounds? }` by id. Returns the medians by id. */
async function interleave(title, columns, rows, rounds, budgetMs = Number.POSITIVE_INFINITY) {
  console.log(`\n${title}`);
  const entries = Object.entries(rows).map(([id, row]) => ({ id, rounds, ...row, runs: [] }));
  const startedAtMs = performance.now();
  for (let round = 0; round < rounds; round++) {
    if (round > 0 && ((performance.now() - startedAtMs) * (round + 1)) / round > budgetMs) break;
    // Nobody always goes first.
    for (const entry of round % 2 === 0 ? entries : entries.toReversed())
      if (round < entry.rounds) entry.runs.push(await withSecondTry(entry));
  }
  const over = (runs, figure) =>
    Object.keys(columns)
      .map((key) => [
        key,
        (share) =>
          quantile(
            runs.map((run) => run[key]),
            share,
          ),
      ])
      .map(figure);
  const shown = ([key, at]) => [columns[key], `${short(at(0.5))} (${short(at(0))}-${short(at(1))})`];
  for (const { name, runs } of entries) {
    console.log(`  ${name}${runs.length < rounds ? ` (${runs.length} of ${rounds} runs)` : ""}`);
    for (const [label, figure] of over(runs, shown)) console.log(`    ${label.padEnd(46)}${figure}`);
  }
  return Object.fromEntries(
    entries.map(({ id, runs }) => [id, Object.fromEntries(over(runs, ([key, at]) => [key, at(0.5)]))]),
  );
}

function rowsOf(ids, isQuick, trial) {
  const row = (id) => ({
    name: CONTENDERS[id].name,
    run: () => trial(CONTENDERS[id]),
    ...(isQuick && id === "floor" && { rounds: 1 }),
  });
  return Object.fromEntries(ids.map((id) => [id, row(id)]));
}

const DELAY = { delayMs: "Until a rival has a turn, median, ms", slowDelayMs: "The same, p95" };

async function walkers({ rounds, measuredMs, isQuick }) {
  const columns = {
    cpuUs: "CPU per player-second, µs",
    bytes: "Bytes down per player-second",
    memoryKb: "Memory per connection, kB",
    totalMb: "Memory in all, MB",
    ...DELAY,
  };
  const ids = ["moulin", "colyseus", ...(isQuick ? [] : ["floor", "slowColyseus"])];
  const rows = rowsOf(ids, isQuick, (each) => trials.walkers(each, 100, { warmMs: WARM_MS, measuredMs }));
  const figures = await interleave(
    "Walkers: 100 lobbies of 8",
    columns,
    rows,
    rounds,
    isQuick ? QUICK_MS.walkers : undefined,
  );
  const { moulin, colyseus } = figures;
  const keys = ["cpuUs", "bytes", "memoryKb", "totalMb", "delayMs"];
  const [cpu, bytes, memory, memoryInAll, delay] = keys.map((key) => colyseus[key] / moulin[key]);
  const targets = [
    atLeast("Colyseus's CPU per player over ours", cpu, 1.25),
    atLeast("Colyseus's bytes per player over ours", bytes, 2.5),
    atLeast("Colyseus's memory per connection over ours", memory, 2),
    atLeast("Colyseus's memory in all over ours", memoryInAll, 1),
    atLeast("Colyseus's delay with 800 players over ours", delay, 1),
  ];
  return { figures, versusColyseus: { cpu, bytes, memory, memoryInAll, delay }, targets };
}

async function quiet({ rounds, measuredMs, isQuick }) {
  const timing = { warmMs: QUIET_WARM_MS, measuredMs: 2 * measuredMs };
  const rows = rowsOf(["moulin", "colyseus"], isQuick, (each) => trials.walkers(each, 1, timing));
  const figures = await interleave("Quiet: one lobby of 8", DELAY, rows, isQuick ? 1 : rounds);
  const quietDelay = figures.colyseus.delayMs / figures.moulin.delayMs;
  const targets = [atLeast("Colyseus's delay with 8 players over ours", quietDelay, 3)];
  return { figures, versusColyseus: { quietDelay }, targets };
}

async function relay({ rounds, measuredMs, isQuick }) {
  const columns = {
    cpuUs: "CPU per delivery, µs",
    medianMs: "Latency, median, ms",
    p99Ms: "Latency, p99, ms",
  };
  const rows = rowsOf(["moulin", "colyseus", "floor"], isQuick, (each) =>
    trials.relay(each, 25, { warmMs: RELAY_WARM_MS, measuredMs: 0.75 * measuredMs }),
  );
  rows.floor.name = "Bare ws";
  const figures = await interleave(
    "Relay: 25 lobbies of 8",
    columns,
    rows,
    rounds,
    isQuick ? QUICK_MS.relay : undefined,
  );
  const relayCpu = figures.colyseus.cpuUs / figures.moulin.cpuUs;
  const targets = [
    atLeast("Colyseus's CPU per delivery over ours", relayCpu, 1.25),
    atMost("Median relay latency, ms", figures.moulin.medianMs, 1),
  ];
  return { figures, versusColyseus: { relayCpu }, targets };
}

const LATENESS = {
  p99Ms: "Ticks late, p99, ms",
  worstMs: "Ticks late, worst, ms",
  core: "Share of the core",
};

async function crowd({ rounds, measuredMs }) {
  const row = (players) => ({
    name: `${players} players`,
    // Long enough to hold a full garbage collection.
    run: () => trials.crowd(players, { warmMs: WARM_MS, measuredMs: (players > 1000 ? 4 : 1) * measuredMs }),
  });
  const columns = { ...LATENESS, cpuUs: "CPU per player-second, µs" };
  const figures = await interleave("Crowd: mazes of 8", columns, { few: row(200), many: row(2000) }, rounds);
  const targets = [
    atMost("Ticks late at p99 with 2,000 players, ms", figures.many.p99Ms, 10),
    atMost("Cost per player at ten times the lobbies, times", figures.many.cpuUs / figures.few.cpuUs, 1.2),
  ];
  return { figures, targets };
}

async function stress({ rounds, measuredMs }) {
  const columns = {
    ...LATENESS,
    floodPerSecond: "Frames a second that the flooder writes",
    longestAnswerMs: "Longest wait for a computer, ms",
  };
  const row = { name: "Ten mazes", run: () => trials.stress({ warmMs: WARM_MS, measuredMs }) };
  const { figures } = await interleave(
    "Stress: a flood, and ten hard Crests games",
    columns,
    { figures: row },
    rounds,
  );
  return { figures, targets: [atMost("Ticks late at p99 under stress, ms", figures.p99Ms, 15)] };
}

export const SECTIONS = { walkers, quiet, relay, crowd, stress };
