import { once } from "node:events";
import { audit } from "./audit.ts";
import { cluster } from "./cluster.ts";
import { startCrowd } from "./crowd.ts";
import { History } from "./history.ts";
import { Overdue, Run } from "./run.ts";
import { single } from "./single.ts";

export const SCENARIOS = { single, cluster };

async function playThrough(run, options) {
  const history = new History();
  const servers = await SCENARIOS[options.scenario](run, options);
  const crowd = await startCrowd(run, history, servers.url, options.clients);
  await crowd.recoverAndPlay();
  for (let index = 0; index < (options.faults ?? servers.defaultFaults); index++)
    await servers.inflict(index, crowd);
  await crowd.finish();
  run.begin("last SIGTERM", "every node", true);
  await Promise.all(servers.nodes.map((node) => node.stop()));
  crowd.close();
  await audit(run, history, servers.database());
}

/**
 * Runs one scenario against the built server, and resolves to its report. The seed fixes the faults, the lobbies
 * and each client's choices; the servers draw their own seeds, and the machine decides the timing.
 */
export async function soak(options) {
  const { seed, signal, onLine = () => {} } = options;
  const run = new Run(seed, onLine);
  try {
    await Promise.race([playThrough(run, options), once(signal, "abort")]);
  } catch (error) {
    if (error instanceof Overdue) run.violate("never back", error.message);
    else run.violate("exception", error.stack);
  } finally {
    await run.close();
  }
  return run.report;
}
