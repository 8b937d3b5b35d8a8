// The server under test gets one core, and its load the other.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { withDeadline } from "../../../shared/deadline.ts";

export const PEERS = resolve("tests/bench/peers");
const GAUGE = pathToFileURL(resolve("tests/bench/speed/gauge.js")).href;
const ANSWER_MS = 90_000;
const CORES = { server: 0, load: 1 };

export const canPin = spawnSync("taskset", ["-c", String(CORES.load), "true"]).status === 0;

function startNode(role, words, options) {
  const pinning = canPin ? ["taskset", "-c", String(CORES[role])] : [];
  const [command, ...rest] = [...pinning, process.execPath, ...words];
  const child = spawn(command, rest, { ...options, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const exited = once(child, "exit");
  const died = exited.then(() => Promise.reject(new Error(`The ${role} process died.`)));
  died.catch(() => {});
  const awaited = (promise) =>
    withDeadline(Promise.race([promise, died]), ANSWER_MS, () => new Error(`The ${role} process hangs.`));
  return {
    child,
    awaited,
    async ask(question) {
      child.send(question);
      return (await awaited(once(child, "message")))[0];
    },
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      await exited;
    },
  };
}

function addressIn(stdout) {
  return new Promise((found) => {
    let output = "";
    stdout.on("data", (chunk) => {
      output = output.slice(-200) + chunk;
      const address = /(http:\/\/[\w.]+:\d+)\D/.exec(output);
      if (address) found(address[1]);
    });
  });
}

export async function startServer({ script, env }) {
  const folder = mkdtempSync(join(tmpdir(), "moulin-bench-"));
  const profiling = process.env.PROFILE_DIR
    ? ["--cpu-prof", `--cpu-prof-dir=${resolve(process.env.PROFILE_DIR)}`]
    : [];
  const { child, awaited, ask, stop } = startNode("server", [...profiling, "--import", GAUGE, script], {
    cwd: folder,
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
  });
  return {
    url: await awaited(addressIn(child.stdout)),
    read: () => ask("read"),
    async stop() {
      // A profile is written only by a process that exits by itself.
      if (profiling.length > 0) child.disconnect();
      await stop(profiling.length > 0 ? 0 : "SIGKILL");
      rmSync(folder, { recursive: true });
    },
  };
}

/** Resolves once all its players are in. */
export async function startLoad(plan) {
  const { ask, stop } = startNode("load", [fileURLToPath(new URL("load.js", import.meta.url))], {});
  await ask(plan);
  return { read: () => ask("read"), stop };
}
