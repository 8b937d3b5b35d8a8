import { execFile, spawn } from "node:child_process";
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../sandbox/index.ts";
import { connect } from "../../server/node-client.ts";
import { bundled } from "../../server/paths.ts";
import { systemClock } from "../../shared/clock.ts";
import { blocks, commandsOf, isShell } from "../docs/manual.ts";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, play, secretIn } from "../support/cards.ts";
import { follow } from "../support/cli.ts";
import { watchMatches } from "../support/matches.ts";
import { autopilot, startMaze } from "../support/maze.ts";
import { post, scratchFolder, startServer } from "../support/moulin.ts";
import { activityIn, button, choose, paneUrl, type, usePages } from "../support/pages.ts";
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

test(
  "the client's tarball brings one other package, and the example builds outside the checkout",
  SLOW,
  async () => {
    const run = newUser();
    const [small, whole] = [scratchFolder(), scratchFolder()];
    const tarball = (await run(ROOT, "npm", "run", "--silent", "package", whole)).trim();
    await run(
      small,
      "npm",
      "install",
      "--prefix",
      ".",
      join(whole, tarball.replace("moulin", "moulin-client")),
    );
    expect(readdirSync(join(small, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "moulin-client",
      "ws",
    ]);
    const { url } = await startServer();
    writeFileSync(
      join(small, "game.mts"),
      `import { connect } from "moulin-client";
    const relay = await connect({ url: "${url}", auth: { guest: "Ada" } });
    const lobby = await relay.createLobby();
    // @ts-expect-error
    lobby.capacity satisfies string;
    lobby.on("message", (message) => { console.log(message.json()); relay.close(); });
    lobby.sendJson({ to: "me" }, { to: relay.user.id });`,
    );
    await run(small, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "game.mts");
    expect(await run(small, "node", "game.mjs")).toBe("{ to: 'me' }\n");

    await run(whole, "npm", "install", "--prefix", ".", `./${tarball}`);
    cpSync(join(whole, "node_modules/moulin/examples/quick-draw"), join(whole, "quick-draw"), {
      recursive: true,
    });
    await run(whole, join(ROOT, "node_modules/.bin/vite"), "build", "quick-draw");
    expect(readdirSync(join(whole, "quick-draw/dist"))).toContain("index.html");
  },
);

describeInBrowser("the tutorial", () => {
  const open = usePages();

  test("leads from the tarball and an empty folder to a leaderboard, across a kill -9", SLOW, async () => {
    const [run, home] = [newUser(), scratchFolder()];
    const tarball = (await run(ROOT, "npm", "run", "--silent", "package", home)).trim();
    await run(home, "npm", "install", "--global", "--prefix", home, `./${tarball}`);
    const program = join(home, "bin", "moulin");
    const project = join(home, "lowest");
    let cwd = home;
    for (const block of blocks.filter(({ place }) => place.startsWith("docs/tutorial.md"))) {
      if (block.file) writeFileSync(join(project, block.file), block.text);
      for (const { command } of isShell(block) ? commandsOf(block) : []) {
        const [name, ...words] = command.split(" ");
        if (name === "cd") cwd = join(cwd, words[0]);
        // The template's own tests and types, while it is as it was written.
        else if (command === "npm run dev") await run(cwd, "npm", "test");
        else if (/^(npm|moulin new)/.test(command)) await run(cwd, name === "npm" ? name : program, ...words);
      }
    }
    await run(home, program, "new", "apples", "--template", "realtime");
    for (const words of [["install"], ["test"], ["run", "build"]])
      await run(join(home, "apples"), "npm", ...words);

    const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock: systemClock });
    onTestFinished(sandbox.close);
    const settings = {
      ...sandbox.settings,
      GAMES: `${project},${join(home, "apples")}`,
      DATA_DIR: scratchFolder(),
    };
    const first = start(program, settings);
    const url = await first.printed(/(http\S+)\/healthz/);
    sandbox.pointAt(url);
    await expect.poll(() => sandbox.botOnline() && JSON.stringify(sandbox.commands())).toContain("lowest");
    const pages = [
      await open(paneUrl({ sandbox }, { users: "ada" })),
      await open(paneUrl({ sandbox }, { users: "bram" })),
    ];
    const [ada, bram] = pages.map(activityIn);
    await type(pages[0], "/play lowest");
    for (const page of pages) await button(page, "Join").click();
    await ada.getByText("2 players").waitFor();
    await button(ada, "Start").click();
    await button(ada, "1").click();
    await bram.getByText("Ada has picked").waitFor();

    first.child.kill("SIGKILL");
    await first.status;
    await bram.getByText("Connection lost").waitFor();
    await start(program, { ...settings, PORT: new URL(url).port }).printed(/(healthz)/);
    await bram.getByText("Connection lost").waitFor({ state: "hidden" });
    await button(bram, "2").click();
    await ada.getByRole("heading", { name: "You win!" }).waitFor();
    await expect.poll(() => sandbox.botOnline()).toBe(true);
    const { originalId } = await sandbox.users.bram.command("general", "leaderboard", { game: "lowest" });
    await expect
      .poll(
        () =>
          sandbox.users.bram.messages("general").find(({ id }) => id === originalId).embeds[0]?.description,
      )
      .toMatch(/Ada · \*\*1 win/);

    await choose(ada, "Apples");
    await button(ada, "Play Apples").click();
    await bram.locator(".stage-tag.shown").first().waitFor();
  });
});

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
