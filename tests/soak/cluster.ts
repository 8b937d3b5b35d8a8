// Three nodes on PostgreSQL behind nginx, with a bot on the stand-in Discord.
import { setTimeout as sleep } from "node:timers/promises";
import { openPostgres } from "../../server/store/postgres.ts";
import { pick, shuffled } from "../../shared/games/random.ts";
import { freePort, startPostgres } from "../support/postgres-server.ts";
import { moulinNode, startNginx, startSandbox } from "./programs.ts";
import { between } from "./run.ts";

async function deploy(run, leaseMs) {
  const postgres = await startPostgres();
  run.defer(postgres.close);
  const DATABASE_URL = await postgres.newDatabase();
  const port = await freePort();
  const discord = await startSandbox(run, port);
  const settings = { ...discord, DATABASE_URL, ALLOW_GUESTS: true, LIMIT_LEASE_MS: leaseMs };
  const nodes = await Promise.all(["a", "b", "c"].map((name) => moulinNode(run, `node ${name}`, settings)));
  await Promise.all(nodes.map((node) => node.start()));
  const { db, close } = await openPostgres(DATABASE_URL);
  run.defer(close);
  return { postgres, db, nodes, url: await startNginx(run, port, nodes) };
}

export async function cluster(run, { leaseMs = 5000 }) {
  const random = run.newRandom();
  const { postgres, db, nodes, url } = await deploy(run, leaseMs);
  const owners = async () =>
    (await db.selectFrom("lobbies").select("node_id").execute()).map((row) => row.node_id);
  const healths = (some) => Promise.all(some.map((node) => node.health()));
  const runsBot = (health) => health?.bot.state === "ready";

  /** Resolves to the nodes as they stand, once all serve and exactly one runs the bot. */
  async function whole() {
    let all = [];
    await run.until(async () => {
      all = await healths(nodes);
      const bots = all.map((health) => health?.bot.state ?? "no answer");
      const isWhole = bots.toSorted().join() === "ready,standby,standby";
      return !isWhole && `the nodes' bots are: ${bots.join(", ")}`;
    });
    return nodes.map((node, index) => ({ ...node, id: all[index].node.id, hasBot: runsBot(all[index]) }));
  }

  /** The bot's node, or one that has lobbies to lose. */
  async function chooseVictim() {
    const [standing, ownerIds] = [await whole(), await owners()];
    const owner = pick(
      random,
      standing.filter(({ id }) => ownerIds.includes(id)),
    );
    return between(random, 0, 1) === 0 ? standing.find(({ hasBot }) => hasBot) : owner;
  }

  /** Begins a fault, and resolves once the other nodes have all that the victim had. */
  async function depose(kind, victim, strike, { isOrderly = false, isBackAtOnce = false } = {}) {
    const hadLobbies = (await owners()).includes(victim.id);
    const others = nodes.filter(({ name }) => isBackAtOnce || name !== victim.name);
    const isHeir = (health) => runsBot(health) && health.node.id !== victim.id;
    run.begin(kind, victim.name, isOrderly);
    const { fault } = run;
    const timed = (name, lacking) => run.until(lacking).then(() => run.timeSince(fault, name));
    const hasOrphans = async () => (await owners()).some((id) => id === null || id === victim.id);
    await Promise.all([
      strike(),
      hadLobbies && timed("lobbies taken over", async () => (await hasOrphans()) && "a lobby has no node"),
      victim.hasBot &&
        timed("bot taken over", async () => !(await healths(others)).some(isHeir) && "no node runs the bot"),
    ]);
  }

  const faults = {
    async kill(victim) {
      await depose("kill", victim, victim.kill);
      await victim.start();
    },
    /** It wakes while its clients still hold their sockets, so they would hear whatever it said. */
    async freeze(victim) {
      await depose("freeze past the lease", victim, () => victim.signal("SIGSTOP"));
      await sleep(between(random, 500, 2500));
      victim.signal("SIGCONT");
    },
    async rollingRestart(_victim, crowd) {
      for (const index of nodes.keys()) {
        const node = (await whole())[index];
        await depose("SIGTERM", node, node.stop, { isOrderly: true });
        await node.start();
        await crowd.reconnect();
      }
    },
    async outage() {
      const lengthMs = between(random, leaseMs / 5, leaseMs * 1.5);
      run.begin("database outage", `${lengthMs} ms`);
      await postgres.stop();
      await sleep(lengthMs);
      await postgres.start();
    },
    async shortFreeze(victim) {
      run.begin("freeze within the lease", victim.name);
      victim.signal("SIGSTOP");
      await sleep(between(random, leaseMs / 10, leaseMs / 2));
      victim.signal("SIGCONT");
    },
    /** Its clients must give up on it, and nginx must get round it. */
    async lastingFreeze(victim, crowd) {
      await depose("freeze until all have left", victim, () => victim.signal("SIGSTOP"));
      await crowd.reconnect();
      victim.signal("SIGCONT");
    },
    async killAndRestart(victim) {
      const strike = () => victim.kill().then(victim.start);
      await depose("kill and restart at once", victim, strike, { isBackAtOnce: true });
    },
  };

  // The first few are the short form's. Each later series has every fault once.
  const plan = Object.values(faults);
  await whole();
  return {
    url,
    nodes,
    defaultFaults: 3 * plan.length,
    async inflict(index, crowd) {
      if (index === plan.length) plan.push(...shuffled(random, Object.values(faults)));
      await plan[index](await chooseVictim(), crowd);
      await whole();
      await crowd.recoverAndPlay();
    },
    database: () => db,
  };
}
