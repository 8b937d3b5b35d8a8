import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "moulin/client";
import { expect, onTestFinished, test } from "vitest";
import { nodeProblem } from "../../../bin/check-node.js";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { hasTerminal, inTerminal, moulin } from "../../support/cli.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";

const botState = async (url) => (await (await fetch(url)).json()).bot.state;

test("with no settings it prints where to click, runs the bot in the sandbox, and stops cleanly", async () => {
  const run = moulin([]);
  const health = await run.printed(/Health +(\S+)/);
  expect((await fetch(await run.printed(/sandbox +(\S+)/))).status).toBe(200);
  await expect.poll(() => botState(health)).toBe("ready");
  expect([
    existsSync(join(run.cwd, "data/sandbox/moulin.db")),
    existsSync(join(run.cwd, "data/moulin.db")),
  ]).toEqual([true, false]);
  run.child.kill("SIGTERM");
  expect([await run.status, run.errors]).toEqual([0, ""]);
});

test("SIGHUP is an orderly stop", async () => {
  const run = moulin([]);
  await run.printed(/(Health)/);
  run.child.kill("SIGHUP");
  expect([await run.status, run.errors]).toEqual([0, ""]);
});

test.skipIf(!hasTerminal)("when its terminal is closed, it stores everything and ends", async () => {
  const cwd = scratchFolder();
  const { run } = inTerminal("start", { cwd, PORT: "0", SANDBOX: "off" });
  const url = await run.printed(/guest +(\S+)/);
  const relay = await connect({ url, auth: { guest: "Ada" } });
  onTestFinished(() => relay.close());
  await relay.createLobby();
  run.child.kill("SIGKILL");
  // Only a database that was closed has no log.
  await expect.poll(() => existsSync(join(cwd, "data/moulin.db-wal"))).toBe(false);
});

test("the launcher takes the versions of Node that Vite does, and a release a few more", () => {
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
  const taken = (mustBundle) => versions.filter((version) => nodeProblem(version, mustBundle) === null);
  expect(taken(true)).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  expect(taken(false)).toEqual(versions.slice(2));
  const engines = (path) =>
    JSON.parse(readFileSync(new URL(`../../../${path}package.json`, import.meta.url))).engines;
  expect(engines("")).toEqual(engines("node_modules/vite/"));
});

test("what `moulin sandbox` prints, saved as .env, points a server at it", async () => {
  const sandbox = moulin(["sandbox"]);
  await sandbox.printed(/(DATA_DIR)/);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".env"), sandbox.output);
  const health = await moulin(["start"], { cwd }).printed(/Health +(\S+)/);
  await expect.poll(() => botState(health)).toBe("ready");
});

test("a lobby that was answered as stored is there after kill -9", async () => {
  const first = moulin([], { SANDBOX: "off" });
  const relay = await connect({ url: await first.printed(/guest +(\S+)/), auth: { guest: "Ada" } });
  const { code } = await relay.createLobby({ metadata: { map: "forest" } });
  first.child.kill("SIGKILL");
  await first.status;
  relay.close();

  const url = await moulin([], { SANDBOX: "off", cwd: first.cwd }).printed(/guest +(\S+)/);
  const other = await connect({ url, auth: { guest: "Bram" } });
  onTestFinished(() => other.close());
  expect(await other.joinLobby(code)).toMatchObject({
    metadata: { map: "forest" },
    members: [{ name: "Ada" }, { name: "Bram" }],
  });
});

test.each([
  [["--help"], 0, /\n {2}start .*\n {2}sandbox /s],
  [["sandbox", "--help"], 0, /Usage: moulin sandbox/],
  [["dance"], 2, /unknown command 'dance'/],
  [["chekc"], 2, /Did you mean check\?/],
  [["start", "--fast"], 2, /unknown option '--fast'/],
  [["start", "--json"], 2, /unknown option '--json'/],
  [["check", "--help"], 0, /Usage: moulin check \[options\] <FILE>.*--json/s],
  [["check"], 2, /missing required argument 'FILE'/],
  [["check", "a", "b"], 2, /too many arguments for 'check'/],
  [["check", "a", "--json=no"], 2, /unknown option '--json=no'/],
  [["\u001b[2J"], 2, /unknown command '\\u001b\[2J'/],
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
])("moulin %j exits with %i", async (args, status, words) => {
  const run = moulin(args);
  expect([await run.status, run.output + run.errors]).toEqual([status, expect.stringMatching(words)]);
});

async function expectOneLine(run, words) {
  expect([await run.status, run.errors.trim().split("\n")]).toEqual([1, [expect.stringMatching(words)]]);
}

test("a missing client id stops start-up with one plain line", async () => {
  await expectOneLine(
    moulin([], { DISCORD_CLIENT_SECRET: "s", DISCORD_BOT_TOKEN: "t" }),
    /^DISCORD_CLIENT_ID must be set/,
  );
});

test.each(["PORT", "SANDBOX_PORT"])("so does a %s that is in use", async (setting) => {
  const { port } = new URL((await startServer()).url);
  await expectOneLine(
    moulin([], { [setting]: port, ADMIN_KEY: "short" }),
    new RegExp(`in use.* set ${setting}`),
  );
});

test("so do a file that is no database, and a database from a newer version", async () => {
  const [garbled, newer] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(garbled, "moulin.db"), "This is a shopping list, and a long one at that.".repeat(99));
  await expectOneLine(
    moulin([], { SANDBOX: "off", DATA_DIR: garbled }),
    /Cannot open .*moulin.db: .*not a database/,
  );

  const { db, close } = await openSqlite(newer);
  await db.insertInto("kysely_migration").values({ name: "9999-future", timestamp: "9999" }).execute();
  await close();
  await expectOneLine(moulin([], { SANDBOX: "off", DATA_DIR: newer }), /a newer version of Moulin wrote it/);
});
