// Types a block's commands into bash, one at a time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { shownAs } from "./manual.ts";

const ENDED = /<ended (\d+)>\n/;
const SERVING = /is running\.[\s\S]*?(http:\S+\/healthz)\s/;

function openShell({ folder, env }) {
  // In a process group of its own, so that a server which it started ends with it.
  const bash = spawn("bash", ["--norc", "-o", "pipefail"], { cwd: folder, env, detached: true });
  const closed = once(bash, "close");
  onTestFinished(() => {
    process.kill(-bash.pid, "SIGKILL");
    return closed;
  });
  let output = "";
  bash.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });

  return async function type(command) {
    output = "";
    bash.stdin.write(`{ ${command}\n} </dev/null 2>&1; echo "<ended $?>"\n`);
    await expect
      .poll(() => output, { timeout: 50_000 })
      .toMatch(new RegExp(`${ENDED.source}|${SERVING.source}`));
    return {
      output: output.replace(ENDED, ""),
      status: ENDED.exec(output)?.[1],
      health: SERVING.exec(output)?.[1],
    };
  };
}

/**
 * A command must print what is shown for it, or else succeed. One that starts Moulin must be the last, and
 * leave it healthy and serving a page.
 */
export async function runCommands(workspace, commands) {
  const type = openShell(workspace);
  for (const [index, { command, shown }] of commands.entries()) {
    const { output, status, health } = await type(workspace.localised(command));
    if (shown) expect(output, command).toMatch(shownAs(workspace.localised(shown)));
    else if (health === undefined) expect(status, `${command}\n${output}`).toBe("0");
    if (health === undefined) continue;
    expect(commands.slice(index + 1), `${command} keeps the terminal`).toEqual([]);
    await expect.poll(async () => (await fetch(health)).status).toBe(200);
    expect(await (await fetch(new URL("/", health))).text()).toContain("<title>");
  }
}
