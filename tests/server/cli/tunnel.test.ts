// cloudflared is played by a script that prints its lines. Nothing here leaves this machine.
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bareSandbox, folderWith, moulin, runMoulin } from "../../support/cli.ts";
import { startServer } from "../../support/moulin.ts";

const NAME = "four-odd-little-words.trycloudflare.com";
const CONNECTS = `
console.error("INF Requesting new quick Tunnel on trycloudflare.com...");
console.error("INF |  https://${NAME}  |");
console.error("INF Registered tunnel connection connIndex=0");
setTimeout(() => {}, 30_000);`;

function cloudflared(body) {
  const note = `
const note = (name, text) => require("fs").writeFileSync(__dirname + "/" + name, text);
process.on("SIGTERM", () => process.exit(note("stopped", "")));
note("started", JSON.stringify({ pid: process.pid, args: process.argv.slice(2), env: process.env }));`;
  const PATH = folderWith({ cloudflared: `#!${process.execPath}${note}${body}` });
  chmodSync(join(PATH, "cloudflared"), 0o755);
  const has = (name) => existsSync(join(PATH, name));
  return { PATH, has, started: () => JSON.parse(readFileSync(join(PATH, "started"), "utf8")) };
}

test("--tunnel publishes the server, says when the mapping works, and takes the tunnel down with it", async () => {
  const [sandbox, { PATH, has, started }] = [await bareSandbox(), cloudflared(CONNECTS)];
  const run = moulin(["start", "--tunnel"], { ...sandbox.settings, PATH, TUNNEL_HELLO_WORLD: "true" });
  expect(await run.printed(/URL mapping for \/ +(\S+)/)).toBe(NAME);
  const url = await run.printed(/Health +(\S+)\/healthz/);
  const { args, env } = started();
  expect(args).toEqual([
    "tunnel",
    "--config",
    args[2],
    "--no-autoupdate",
    "--protocol",
    "http2",
    "--url",
    url,
  ]);
  expect([readFileSync(args[2], "utf8"), env.TUNNEL_HELLO_WORLD]).toEqual(["", undefined]);
  expect(await (await fetch(`${url}/api/config`)).json()).toMatchObject({
    publicUrl: `https://${NAME}`,
    allowGuests: false,
  });

  expect(run.output).not.toContain("now reaches");
  sandbox.pointAt(url);
  await run.printed(/(proxy now reaches this server)/);
  run.child.kill("SIGTERM");
  expect([await run.status, run.output]).toEqual([0, expect.stringContaining("Remove it from")]);
  await expect.poll(() => has("stopped")).toBe(true);
});

test("without credentials it serves guests and no sandbox, and reports a tunnel that closes", async () => {
  const { PATH, started } = cloudflared(CONNECTS);
  const run = moulin(["--tunnel"], { PATH });
  expect([await run.printed(/guest +(\S+)/), run.output]).toEqual([
    `https://${NAME}`,
    expect.not.stringContaining("sandbox"),
  ]);
  process.kill(started().pid);
  await expect.poll(() => run.errors).toContain("The tunnel has closed");
});

test.each(["SIGTERM", "SIGHUP"])("%s while it waits ends cloudflared too", async (signal) => {
  const { PATH, has } = cloudflared("setTimeout(() => {}, 30_000);");
  const run = moulin(["--tunnel"], { PATH });
  await expect.poll(() => has("started")).toBe(true);
  run.child.kill(signal);
  await expect.poll(() => has("stopped")).toBe(true);
});

test.each([
  [/needs cloudflared on the PATH/, () => ({ PATH: folderWith({}) })],
  [
    /no tunnel: Post https:\/\/api.*refused/,
    () => ({ PATH: cloudflared(`console.error("Post https://api.trycloudflare.com: refused")`).PATH }),
  ],
  [/PUBLIC_URL is set/, () => ({ PATH: folderWith({}), PUBLIC_URL: "http://localhost:1" })],
])("it stops with %s", async (words, env) => {
  const { status, errors } = await runMoulin(["--tunnel"], env());
  expect([status, errors.trim().split("\n").at(-1)]).toEqual([1, expect.stringMatching(words)]);
});

test("a port that another program has is never published", async () => {
  const { PATH, has } = cloudflared(CONNECTS);
  const { status, errors } = await runMoulin(["--tunnel"], {
    PATH,
    PORT: new URL((await startServer()).url).port,
  });
  expect([status, errors, has("started")]).toEqual([1, expect.stringContaining("in use"), false]);
});
