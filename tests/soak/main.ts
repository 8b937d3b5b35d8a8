// Whether anything is lost when servers die: `npm run soak`.
import { randomInt } from "node:crypto";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { FEWEST_CLIENTS } from "./crowd.ts";
import { SCENARIOS, soak } from "./soak.ts";

const USAGE = `npm run soak -- [--scenario single|cluster] [--seed N] [--clients N] [--faults N] [--json]

By default: both scenarios, a new seed and 100 clients, with 50 kills on one node and 21 faults on three.`;
const SHOWN_PER_CHECK = 3;

function readFlags() {
  const text = { type: "string" };
  const { values } = parseArgs({
    options: { scenario: text, seed: text, clients: text, faults: text, json: { type: "boolean" } },
  });
  function whole(name, least) {
    if (values[name] === undefined) return undefined;
    if (/^\d{1,9}$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from ${least}, of at most nine digits.`);
  }
  const { scenario, json } = values;
  if (scenario !== undefined && !Object.hasOwn(SCENARIOS, scenario))
    throw new Error(`There is no scenario "${scenario}".`);
  return {
    scenarios: scenario ? [scenario] : Object.keys(SCENARIOS),
    seed: whole("seed", 0) ?? randomInt(1_000_000),
    clients: whole("clients", FEWEST_CLIENTS) ?? 100,
    faults: whole("faults", 0),
    json,
  };
}

function describe(report) {
  const { scenario, seed, clients, seconds, load, clientLagMs, counts, times, violations, evidenceFolder } =
    report;
  const row = (name, ...cells) =>
    `  ${name.padEnd(50)}${cells.map((cell) => `${cell}`.padStart(9)).join("")}`;
  const shown = [...new Set(violations.map(({ check }) => check))].flatMap((name) =>
    violations.filter(({ check }) => check === name).slice(0, SHOWN_PER_CHECK),
  );
  return [
    `\n${scenario}: seed ${seed}, ${clients} clients, ${seconds} s, load ${load} over the last five minutes`,
    `The clients' own thread lagged ${clientLagMs.p99} ms at p99, and ${clientLagMs.worst} ms at worst.\n`,
    ...Object.entries(counts).map(([name, count]) => row(name, count)),
    "",
    row("From the fault, in ms", "median", "worst", "samples"),
    ...Object.entries(times).map(([name, time]) => row(name, time.medianMs, time.worstMs, time.samples)),
    ...shown.flatMap(({ check, detail, after, evidence }) => [
      `\nVIOLATION (${check}) after ${after}: ${detail}`,
      ...evidence.map((line) => `    ${line}`),
    ]),
    evidenceFolder ? `\n${violations.length} violations. The log is in ${evidenceFolder}` : "\nNo violation.",
  ].join("\n");
}

let flags = null;
try {
  flags = readFlags();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}

const interrupted = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interrupted.abort());
const { scenarios, seed, clients, faults, json } = flags;
const { signal } = interrupted;
const machine = `${cpus().length} x ${cpus()[0].model}, Node ${process.version}`;
console.error(`Seed ${seed}, on ${machine}`);
const reports = [];
for (const scenario of scenarios) {
  const found = await soak({ scenario, seed, clients, faults, signal, onLine: console.error });
  if (signal.aborted) process.exit(130);
  reports.push({ scenario, seed, clients, machine, load: Number(loadavg()[1].toFixed(1)), ...found });
  if (!json) console.log(describe(reports.at(-1)));
}
if (json) console.log(JSON.stringify(reports, null, 2));
process.exitCode = reports.some(({ violations }) => violations.length > 0) ? 1 : 0;
