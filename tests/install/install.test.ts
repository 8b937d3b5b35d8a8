import { execFile, spawn } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../sandbox/index.ts";
import { connect } from "../../server/node-client.ts";
import { bundled } from "../../server/paths.ts";
import { systemClock } from "../../shared/clock.ts";
import { clickFor, play, secretIn } from "../support/cards.ts";
import { follow } from "../support/cli.ts";
import { watchMatches } from "../support/matches.ts";
import { autopilot, startMaze } from "../support/maze.ts";
import { post, scratchFolder } from "../support/moulin.ts";
import { startRegistry } from "./registry.ts";

const ROOT = bundled("..");
const SLOW = { timeout: 300_000 };
const { PATH } = process.env;

let registry = null;
beforeAll(async () => {
  registry = await startRegistry(ROOT);
});
afterAll(() => registry.close());

/** Runs programs as someone with a new home folder, whose npm knows only our registry. */
function newUser() {
  const env = {
    PATH,
    HOME: scratchFolder(),
    npm_config_registry: registry.url,
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  return async (cwd, program, ...words) => (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

function start(program, settings = {}) {
  const cwd = scratchFolder();
  const env = { PATH, PORT: "0", SANDBOX_PORT: "0", ...settings };
  return follow(spawn(program, { cwd, env }), cwd);
}

async function stop(moulin) {
  moulin.child.kill("SIGTERM");
  expect([await moulin.status, moulin.errors]).toEqual([0, ""]);
}

async function expectPage(url) {
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
}

async function expectToRunWithNoSettings(program) {
  const moulin = start(program);
  await expectPage(await moulin.printed(/sandbox +(\S+)/));
  await expectPage(await moulin.printed(/guest +(\S+)/));
  await stop(moulin);
}

/** From /play to the result and its picture on the card, which takes the bot, the database and the fonts. */
async function playMatch(program) {
  const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock: systemClock });
  onTestFinished(sandbox.close);
  const moulin = start(program, sandbox.settings);
  const url = await moulin.printed(/(http\S+)\/healthz/);
  await expect.poll(async () => (await (await fetch(`${url}/healthz`)).json()).bot.state).toBe("ready");

  const { ada, bram } = sandbox.users;
  const card = await play(ada);
  const lobbies = [];
  for (const person of [ada, bram]) {
    const secret = secretIn(await clickFor(person, card, "Play in browser"));
    const { token } = (await post(`${url}/api/sign-in/link`, { secret })).body;
    const relay = await connect({ url, auth: { token } });
    onTestFinished(() => relay.close());
    autopilot(relay.launchLobby, watchMatches(relay.launchLobby));
    lobbies.push(relay.launchLobby);
  }
  await startMaze(lobbies[0]);
  await expect.poll(() => card.field("Result"), { timeout: 90_000 }).toMatch(/Ada.*Bram|Bram.*Ada/s);
  await expect.poll(() => card.message().attachments).toHaveLength(1);
}

const changeTimes = (folder) =>
  ["", ...readdirSync(folder, { recursive: true })]
    .map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`)
    .join("\n");

test(
  "the tarball, installed in a project, plays a match without writing there, and gives a typed client",
  SLOW,
  async () => {
    const run = newUser();
    const project = scratchFolder();
    const tarball = (await run(ROOT, "npm", "run", "--silent", "package", project)).trim();
    await run(project, "npm", "install", "--prefix", ".", `./${tarball}`);
    const modules = join(project, "node_modules");
    for (const tool of ["vite", "typescript", "pixi.js"])
      expect(existsSync(join(modules, tool)), tool).toBe(false);

    const before = changeTimes(modules);
    const program = join(modules, ".bin", "moulin");
    await expectToRunWithNoSettings(program);
    await playMatch(program);
    expect(changeTimes(modules) === before).toBe(true);

    const url = await start(program, { SANDBOX: "off" }).printed(/guest +(\S+)/);
    writeFileSync(
      join(project, "game.mts"),
      `import { connect } from "moulin/client";
    const relay = await connect({ url: "${url}", auth: { guest: "Ada" } });
    // @ts-expect-error
    relay.user.name satisfies number;
    console.log((await relay.createLobby({ capacity: 3 })).capacity);
    relay.close();`,
    );
    await run(project, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "game.mts");
    expect(await run(project, "node", "game.mjs")).toBe("3\n");
  },
);

test("a git URL, installed globally, bundles itself once and plays a match", SLOW, async () => {
  const run = newUser();
  const [repository, prefix] = [scratchFolder(), scratchFolder()];
  // The working tree as it stands, whatever has been committed.
  const git = (...words) => run(ROOT, "git", `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...words);
  await run(repository, "git", "init", "--bare");
  await git("add", "--all");
  await git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message=Snapshot");
  await run(prefix, "npm", "install", "--global", "--prefix", prefix, `git+${pathToFileURL(repository)}`);

  const program = join(prefix, "bin", "moulin");
  expect(await run(prefix, program, "--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
  await expectToRunWithNoSettings(program);
  await playMatch(program);
  // Vite and TypeScript treat sources inside node_modules differently.
  const contents = (folder) => ({
    packages: readFileSync(join(folder, "dist/activity/LICENSES.md"), "utf8").match(/^## (?!moulin )\S+/gm),
    types: readdirSync(join(folder, "dist/types"), { recursive: true }),
  });
  expect(contents(join(prefix, "lib/node_modules/moulin"))).toEqual(contents(ROOT));
});
