// `npm run bench`: the production server beside Colyseus and bare ws. docs/performance.md gives the method.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { canPin, PEERS } from "./processes.ts";
import { SECTIONS } from "./sections.ts";
import { confirmations } from "./trials.ts";

const USAGE = `Usage: npm run bench -- [--quick] [--json] [${Object.keys(SECTIONS).join("] [")}]`;
const FULL = { sections: Object.keys(SECTIONS), rounds: 3, measuredMs: 8000, isQuick: false };
const QUICK = { sections: ["walkers", "quiet", "relay"], rounds: 3, measuredMs: 3000, isQuick: true };

function readPlan() {
  try {
    const options = { quick: { type: "boolean" }, json: { type: "boolean" } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
    if (unknown) throw new Error(`There is no section "${unknown}".`);
    const plan = values.quick ? QUICK : FULL;
    return { ...plan, sections: positionals.length > 0 ? positionals : plan.sections, json: values.json };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

function installPeers() {
  const npm = (command, stdio) =>
    spawnSync(`npm ${command}`, { cwd: PEERS, shell: true, stdio }).status === 0;
  if (!npm("ls", "ignore") && !npm("ci --no-audit --no-fund --loglevel=error", ["ignore", 2, 2]))
    throw new Error("Could not install the peers; npm's reason is above.");
  return JSON.parse(readFileSync(join(PEERS, "package.json"), "utf8")).dependencies["@colyseus/core"];
}

const plan = readPlan();
const machine = `${cpus().length} x ${cpus()[0].model.trim()}, Node ${process.version}, Colyseus ${installPeers()}`;
console.log(`${machine}. Medians of ${plan.rounds}, with the least and the most.`);
if (!canPin)
  console.log("Without taskset and a second core, the servers are not held to a core of their own.");

const results = { machine, quick: plan.isQuick, versusColyseus: {}, targets: [], confirmations };
for (const name of plan.sections) {
  const { figures, versusColyseus, targets } = await SECTIONS[name](plan);
  results[name] = figures;
  Object.assign(results.versusColyseus, versusColyseus);
  results.targets.push(...targets);
}
console.log();
for (const { line, isMet } of results.targets) console.log(`${isMet ? "met   " : "MISSED"}  ${line}`);
for (const confirmation of confirmations) console.log(`DOUBT   ${confirmation}`);
if (plan.json) console.log(JSON.stringify(results));
