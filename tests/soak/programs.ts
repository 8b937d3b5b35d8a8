// The real programs under test, each in a process of its own.
import { spawn } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { freePort, unprivileged } from "../support/postgres-server.ts";

const MAIN = resolve("dist/server/main.js");
const EXIT_MS = 5000;

export const NO_NGINX = "Install it (on Debian: apt install nginx-light).";
export const nginxProgram = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find(existsSync);

/** Starts a process that cannot outlive the run. Any end but by `end` is a violation. */
function launch(run, name, [program, ...words], options, lastSignal = "SIGKILL") {
  if (run.isClosed) throw new Error("The run is over.");
  const child = spawn(program, words, { cwd: run.folder, ...options, stdio: ["ignore", "pipe", "pipe"] });
  const printed = [];
  let isEnding = false;
  createInterface(child.stdout).on("line", (line) => printed.push(line));
  createInterface(child.stderr).on("line", (line) => run.log(name, line));
  const abandon = () => child.kill(lastSignal);
  process.once("exit", abandon);
  const exited = new Promise((done) => {
    child.once("close", (status, signal) => {
      process.off("exit", abandon);
      if (!isEnding) run.violate("exit", `${name} ended by itself, with ${status ?? signal}`);
      done(status ?? signal);
    });
  });
  function end(signal) {
    isEnding = true;
    child.kill(signal);
    return exited;
  }
  run.defer(() => end(lastSignal));
  return { printed, end, signal: (signal) => child.kill(signal) };
}

async function healthAt(url) {
  try {
    const response = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(2000) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** A Moulin server that keeps its port from one start to the next. */
export async function moulinNode(run, name, settings) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // A long run publishes more than one library would hold.
  const env = { ...settings, PORT: port, SANDBOX: "off", LIMIT_PUBLISHED_PER_LIBRARY: 100_000 };
  let running = null;
  return {
    name,
    port,
    url,
    /** Null unless it serves. */
    health: () => healthAt(url),
    signal: (signal) => running.signal(signal),
    kill: () => running.end("SIGKILL"),
    async start() {
      running = launch(run, name, [process.execPath, MAIN, "start"], { env });
      await run.until(
        async () => !(running.printed.length && (await healthAt(url))) && `${name} does not serve`,
      );
    },
    async stop() {
      const askedAtMs = performance.now();
      const overdue = setTimeout(() => running.signal("SIGKILL"), 2 * EXIT_MS);
      const status = await running.end("SIGTERM");
      const tookMs = performance.now() - askedAtMs;
      clearTimeout(overdue);
      run.time("SIGTERM: exit", tookMs);
      if (status !== 0) run.violate("exit", `${name} answered SIGTERM with ${status}`);
      if (tookMs > EXIT_MS) run.violate("slow exit", `${name} took ${Math.round(tookMs)} ms to stop`);
    },
  };
}

/** Starts the stand-in Discord, and resolves to the settings that point a server at it. */
export async function startSandbox(run, serverPort) {
  const env = { PORT: serverPort, SANDBOX_PORT: await freePort() };
  const { printed } = launch(run, "sandbox", [process.execPath, MAIN, "sandbox"], { env });
  await run.until(() => !printed.some((line) => line.startsWith("DATA_DIR=")) && "the sandbox is silent");
  const settings = printed.filter((line) => line.startsWith("DISCORD_"));
  return Object.fromEntries(settings.map((line) => line.split(/=(.*)/, 2)));
}

/** Runs the example configuration, with only its ports and paths changed. */
export async function startNginx(run, port, nodes) {
  if (!nginxProgram) throw new Error(`No nginx was found. ${NO_NGINX}`);
  const folder = mkdtempSync(join(tmpdir(), "moulin-nginx-"));
  run.defer(() => rmSync(folder, { recursive: true, force: true }));
  const owner = unprivileged();
  if (owner.uid !== undefined) chownSync(folder, owner.uid, owner.gid);
  const ports = { 8080: port, 3001: nodes[0].port, 3002: nodes[1].port, 3003: nodes[2].port };
  const configuration = readFileSync("examples/nginx.conf", "utf8")
    .replace(/(?<=127\.0\.0\.1:)\d+/g, (example) => ports[example])
    .replace("/var/log/nginx/error.log", "stderr")
    .replace(/\/run|\/var\/lib\/nginx/g, folder);
  const file = join(folder, "nginx.conf");
  writeFileSync(file, configuration, { mode: 0o644 });
  // SIGKILL would leave its workers behind.
  const command = [nginxProgram, "-e", "stderr", "-c", file, "-g", "daemon off;"];
  launch(run, "nginx", command, { ...owner, cwd: folder, env: {} }, "SIGTERM");
  const url = `http://127.0.0.1:${port}`;
  await run.until(async () => !(await healthAt(url)) && "nginx does not serve");
  return url;
}
