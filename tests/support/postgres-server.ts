import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const USER = "moulin";
export const PASSWORD = "flour-and-water";
export const NO_POSTGRES =
  "Install PostgreSQL (on Debian: apt install postgresql), or set PG_BIN to the folder of its initdb.";

function findPrograms() {
  const { PG_BIN, PATH = "" } = process.env;
  const hasServer = (folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name)));
  if (PG_BIN && !hasServer(PG_BIN)) throw new Error(`PG_BIN has no initdb and postgres: ${PG_BIN}`);
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const debian = versions.map((version) => join(DEBIAN, version, "bin"));
  return PG_BIN || [...debian, ...PATH.split(delimiter)].find(hasServer);
}

/** The folder of `initdb` and `postgres`, if there is one. */
export const postgresPrograms = findPrograms();

/** PostgreSQL refuses to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A private PostgreSQL on a free loopback port, in a folder that `close` removes. With `tls`, it signs its own certificate. */
export async function startPostgres({ tls = false } = {}) {
  const programs = postgresPrograms;
  if (!programs) throw new Error(`No PostgreSQL was found. ${NO_POSTGRES}`);
  const folder = mkdtempSync(join(tmpdir(), "moulin-postgres-"));
  const owner = unprivileged();
  if (owner.uid !== undefined) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  await writeFile(join(folder, "password"), PASSWORD, { mode: 0o644 });
  await promisify(execFile)(
    join(programs, "initdb"),
    ["-D", "data", "-U", USER, "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-sync"],
    options,
  );

  const selfSigned =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=provider -keyout data/server.key -out data/server.crt";
  if (tls) await promisify(execFile)("openssl", selfSigned.split(" "), options);

  const port = await freePort();
  const urlOf = (database) => `postgres://${USER}:${PASSWORD}@127.0.0.1:${port}/${database}`;
  // Without fsync a commit still reaches the kernel first, so it outlives the server, though not the machine.
  const settings = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "fsync=off",
    `ssl=${tls}`,
    "shared_buffers=32MB",
    "dynamic_shared_memory_type=mmap",
  ];
  let server: ReturnType<typeof spawn> | null = null;
  let databases = 0;

  async function administer(statement) {
    const client = new pg.Client(urlOf("postgres")).on("error", () => {});
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  async function start() {
    if (server) return;
    const flags = settings.flatMap((setting) => ["-c", setting]);
    const started = spawn(join(programs, "postgres"), ["-D", "data", ...flags], {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    server = started;
    let log = "";
    started.stderr.on("data", (chunk) => {
      log = (log + chunk).slice(-4000);
    });
    started.once("exit", () => {
      server = null;
    });
    while (!log.includes("ready to accept connections")) {
      if (server !== started) throw new Error(`PostgreSQL did not start:\n${log}`);
      await sleep(10);
    }
  }

  /** An immediate shutdown, which is a crash to its clients and to the next start. */
  async function stop() {
    if (!server) return;
    const exited = once(server, "exit");
    server.kill("SIGQUIT");
    await exited;
  }

  const abandon = () => server?.kill("SIGQUIT");
  process.once("exit", abandon);
  async function close() {
    await stop();
    process.off("exit", abandon);
    rmSync(folder, { recursive: true, force: true });
  }

  /** The URL of a new, empty database. */
  async function newDatabase() {
    const name = `moulin_${++databases}`;
    await administer(`create database ${name}`);
    return urlOf(name);
  }

  await start().catch(async (error) => {
    await close();
    throw error;
  });
  return {
    port,
    certificate: join(folder, "data", "server.crt"),
    administer,
    newDatabase,
    stop,
    start,
    close,
  };
}
