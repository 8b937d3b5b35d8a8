import { test } from "vitest";
import { hasPostgres } from "../support/postgres.ts";
import { NO_NGINX, nginxProgram } from "./programs.ts";
import { soak } from "./soak.ts";

if (!nginxProgram) {
  if (process.env.CI === "true") throw new Error(`No nginx was found. ${NO_NGINX}`);
  process.stderr.write(`Skipping the soak of several nodes. ${NO_NGINX}\n`);
}

/** How long a stop takes says nothing on a busy machine. */
const isWrong = ({ check }) => check !== "slow exit";

async function survives({ expect, signal }, options) {
  const { violations, counts } = await soak({ seed: 1, clients: 20, signal, ...options });
  expect(violations.filter(isWrong)).toEqual([]);
  expect(counts["matches: recoveries"]).toBeGreaterThan(0);
  expect(counts["checksums: compared with the logs"]).toBeGreaterThan(0);
}

test.concurrent("one node loses nothing to kills or to SIGTERM", { timeout: 300_000 }, (context) =>
  survives(context, { scenario: "single", faults: 4 }),
);

test
  .runIf(hasPostgres && nginxProgram)
  .concurrent(
    "three nodes behind nginx lose nothing to a kill, a freeze, a rolling restart or a database outage",
    { timeout: 300_000 },
    (context) => survives(context, { scenario: "cluster", faults: 4, leaseMs: 2000 }),
  );
