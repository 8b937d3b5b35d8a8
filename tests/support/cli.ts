import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { startSandbox } from "../../sandbox/index.ts";
import { bundled } from "../../server/paths.ts";
import { systemClock } from "../../shared/clock.ts";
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

/** A Discord for a command to talk to, with no server yet. */
export async function bareSandbox() {
  const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock: systemClock });
  onTestFinished(sandbox.close);
  return sandbox;
}

/** The sandbox's API, with a list of the bot's servers of the test's choosing. Resolves to its DISCORD_API_URL. */
export async function apiWithGuilds(
  sandbox,
  guilds: readonly { id: string; name: string }[],
): Promise<string> {
  const api = new URL(sandbox.settings.DISCORD_API_URL);
  const server = createServer((request, response) => {
    const { pathname, searchParams, href } = new URL(request.url, api);
    if (pathname.endsWith("/users/@me/guilds")) {
      const later = guilds.filter(({ id }) => BigInt(id) > BigInt(searchParams.get("after") ?? 0));
      response.end(JSON.stringify(later.slice(0, Number(searchParams.get("limit") ?? 200))));
    } else {
      const headers = { ...request.headers, host: api.host };
      request.pipe(
        httpRequest(href, { method: request.method, headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        ),
      );
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}${api.pathname}`;
}

export const hasTerminal = /util-linux/.test(
  spawnSync("script", ["--version"], { encoding: "utf8" }).stdout ?? "",
);
if (!hasTerminal)
  process.stderr.write("Skipping the tests in a pseudo-terminal: they need util-linux's script.\n");

/** Runs a command in a real pseudo-terminal of 60 by 20, whose modes are noted before and after. */
export function inTerminal(words, { cwd, ...env }) {
  const NOTES = scratchFolder();
  const command = `sh -c 'echo $$ > "$NOTES/pid"; exec "$NODE" "$LAUNCHER" ${words}'`;
  const prelude = `stty cols 60 rows 20; tty > "$NOTES/tty"; stty -g > "$NOTES/before"`;
  const line = `${prelude}; ${command}; status=$?; stty -g > "$NOTES/after"; exit $status`;
  const own = {
    PATH: process.env.PATH,
    TERM: "xterm-256color",
    NODE: process.execPath,
    LAUNCHER,
    NOTES,
    ...env,
  };
  const run = follow(spawn("script", ["-qec", line, "/dev/null"], { cwd, env: own }), cwd);
  const noted = (name) => readFileSync(join(NOTES, name), "utf8").trim();
  async function expectRestored(status) {
    expect([await run.status, noted("after")]).toEqual([status, noted("before")]);
  }
  return { run, noted, expectRestored };
}

/** Keeps a command that has no credentials yet away from the real Discord. */
export function addressesOf({ settings: { DISCORD_API_URL, DISCORD_CDN_URL, DISCORD_PROXY_URL } }) {
  return { DISCORD_API_URL, DISCORD_CDN_URL, DISCORD_PROXY_URL };
}
