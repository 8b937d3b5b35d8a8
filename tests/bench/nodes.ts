// What a player costs the node of their lobby, the node that forwards their socket, and PostgreSQL. Linux only.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { steerInput } from "../../games/maze/rules/input.ts";
import { connect } from "../../server/node-client.ts";
import { encodeClientFrame } from "../../shared/netcode/frames.ts";
import { freePort, startPostgres } from "../support/postgres-server.ts";

const [LOBBIES, SEATS] = [100, 8];
const TURNS_PER_SECOND = 3;
const WARM_S = 8;
const MEASURED_S = 20;
/** The kernel counts a process's time in hundredths of a second. */
const MS_PER_JIFFY = 10;

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
/** With its children, living and dead. */
function cpuMsOf(pid) {
  const own = statOf(pid)
    .slice(11, 15)
    .reduce((sum, jiffies) => sum + Number(jiffies) * MS_PER_JIFFY, 0);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + cpuMsOf(child), own);
}
const rssMiBOf = (pid) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

async function startNode(databaseUrl) {
  const port = await freePort();
  const env = { DATABASE_URL: databaseUrl, PORT: port, LIMIT_GUESTS_PER_MINUTE: 10_000 };
  const child = spawn(process.execPath, ["dist/server/main.js"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return { kill: () => child.kill("SIGKILL"), pid: child.pid, url: `http://127.0.0.1:${port}` };
}

/** The lobby is made on one node, and all its players come through the other. */
async function startRace(owner, forwarder, traffic) {
  const maker = await connect({ url: owner.url, auth: { guest: "Maker" } });
  const made = await maker.createLobby();
  const seats = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const relay = await connect({ url: forwarder.url, auth: { guest: "Walker" } });
    seats.push(await relay.joinLobby(made.code));
  }
  await made.leave();
  maker.close();
  await seats[0].updateMember({ metadata: {} });
  await seats[0].matchRequest({
    action: "choose",
    gameId: "maze",
    options: { size: "large", computers: "none" },
  });
  await seats[0].matchRequest({ action: "start" });
  for (const lobby of seats) {
    lobby.on("matchFrame", () => traffic.frames++);
    const input = () => steerInput(1 + Math.floor(Math.random() * 4));
    const turn = () =>
      lobby.sendMatchFrame(
        encodeClientFrame({ kind: "input", epoch: 1, receipt: 1, tick: 0, input: input() }),
      );
    setTimeout(() => setInterval(turn, 1000 / TURNS_PER_SECOND), Math.random() * 1000);
  }
}

const postgres = await startPostgres();
const databaseUrl = await postgres.newDatabase();
const [owner, forwarder] = [await startNode(databaseUrl), await startNode(databaseUrl)];
const database = new pg.Client(databaseUrl);
await database.connect();
const traffic = { frames: 0 };
for (let lobby = 0; lobby < LOBBIES; lobby++) await startRace(owner, forwarder, traffic);
await sleep(WARM_S * 1000);

const [, postmaster] = statOf((await database.query("select pg_backend_pid() as pid")).rows[0].pid);
async function read() {
  const { rows } = await database.query("select pg_current_wal_lsn() - '0/0' as wal");
  return {
    "CPU of the lobbies' node, ms": cpuMsOf(owner.pid),
    "CPU of the forwarding node, ms": cpuMsOf(forwarder.pid),
    "CPU of PostgreSQL, ms": cpuMsOf(postmaster),
    "Write-ahead log, kB": Number(rows[0].wal) / 1000,
    "Frames to players": traffic.frames,
  };
}
const before = await read();
await sleep(MEASURED_S * 1000);
const after = await read();

const players = LOBBIES * SEATS;
console.log(`${players} players in mazes of ${SEATS}. For each second and each 1,000 players:`);
for (const [name, value] of Object.entries(after))
  console.log(`  ${name.padEnd(34)}${(((value - before[name]) / MEASURED_S / players) * 1000).toFixed(0)}`);
console.log(
  `Resident memory of the two nodes: ${[owner, forwarder].map(({ pid }) => rssMiBOf(pid).toFixed(0)).join(" and ")} MiB`,
);
for (const node of [owner, forwarder]) node.kill();
await database.end();
await postgres.close();
process.exit(0);
