import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "./moulin.ts";

export const LAUNCHER = fileURLToPath(new URL("../../bin/moulin.js", import.meta.url));

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Follows a child process, which is killed when the test ends. */
export function follow(child, cwd) {
  const run = { child, cwd, output: "", errors: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => {
    run.output += text;
  });
  child.stderr.on("data", (text) => {
    run.errors += text;
  });
  const status = once(child, "close").then(([code]) => code);
  onTestFinished(() => {
    child.kill("SIGKILL");
    return status;
  });
  async function printed(pattern) {
    await expect.poll(() => run.output).toMatch(pattern);
    return pattern.exec(run.output)[1];
  }
  return Object.assign(run, { status, printed });
}

export function moulin(args, { cwd = scratchFolder(), ...env } = {}) {
  const options = { cwd, env: { PORT: "0", SANDBOX_PORT: "0", ...env } };
  return follow(spawn(process.execPath, [LAUNCHER, ...args], options), cwd);
}

/** Runs a one-shot command to its end. */
export async function runMoulin(args, { input = "", ...options } = {}) {
  const run = moulin(args, options);
  run.child.stdin.on("error", () => {}).end(input);
  return { status: await run.status, output: run.output, errors: run.errors };
}
