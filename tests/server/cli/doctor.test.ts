import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOME_GUILD, OTHER_GUILD } from "../../../sandbox/cast.ts";
import { createWorld } from "../../../sandbox/discord/initial-world.ts";
import { ActivityProxy } from "../../../sandbox/proxy.ts";
import { checkAccess } from "../../../server/cli/doctor/access.ts";
import { checkDiscord } from "../../../server/cli/doctor/application.ts";
import { checkDatabase } from "../../../server/cli/doctor/database.ts";
import { checkReach } from "../../../server/cli/doctor/reach.ts";
import { readSettings } from "../../../server/settings/settings.ts";
import { openPostgres, withUpkeep } from "../../../server/store/postgres.ts";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { systemClock } from "../../../shared/clock.ts";
import { addressesOf, apiWithGuilds, bareSandbox, folderWith, runMoulin } from "../../support/cli.ts";
import { scratchFolder, startServer, startWithDiscord } from "../../support/moulin.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const hasOpenSsl = spawnSync("openssl", ["version"]).status === 0;
const troubles = (findings) => findings.filter(({ status }) => status === "failed" || status === "warning");
const trouble = (id, status, fix) => expect.objectContaining({ id, status, fix: expect.stringMatching(fix) });

/** A host's reverse proxy, which a test can misconfigure. */
async function reverseProxy(tls = undefined) {
  const front = {
    proxy: new ActivityProxy(createWorld(systemClock, ""), true),
    passesSockets: true,
    headers: {},
    answersItself: /^$/,
  };
  const server = tls ? createSecureServer(tls) : createServer();
  server.on("request", (request, response) => {
    for (const header of Object.entries(front.headers)) response.setHeader(...header);
    if (front.answersItself.test(request.url))
      response.setHeader("content-type", "text/html").end("<h1>Welcome</h1>");
    else front.proxy.forward(request, response);
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => {});
    if (front.passesSockets) front.proxy.tunnel(request, socket, head);
    else socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return Object.assign(front, { server, url: `http${tls ? "s" : ""}://127.0.0.1:${server.address().port}` });
}

/** All that a host runs, set up rightly. */
async function hosted({ tls = undefined, before = undefined } = {}) {
  const front = await reverseProxy(tls);
  const own = { PUBLIC_URL: front.url, ABUSE_CONTACT: "the miller", ALLOWED_GUILDS: HOME_GUILD.id };
  const moulin = await startWithDiscord({ env: own, before });
  front.proxy.pointAt(moulin.url);
  moulin.sandbox.setApplication({ privacy_policy_url: `${front.url}/privacy` });
  const env = {
    ...moulin.sandbox.settings,
    ...own,
    DISCORD_API_URL: await apiWithGuilds(moulin.sandbox, [HOME_GUILD]),
    PORT: new URL(moulin.url).port,
    DATA_DIR: moulin.dataDir,
  };
  async function reach(changes = {}) {
    const settings = readSettings({ ...env, ...changes });
    return (await checkReach(settings, settings.discord)).findings;
  }
  return { ...moulin, front, env, reach };
}

async function doctorJson(env) {
  const { status, output, errors } = await runMoulin(["doctor", "--json"], {
    ...addressesOf(await bareSandbox()),
    ...env,
  });
  return { status, errors, ...JSON.parse(output) };
}

test.each([
  [/^\/assets/, /assets\/.*\.js is answered with HTTP 200 and text\/html/],
  [/^\/(\?|$)/, /not the page that Moulin serves/],
])(
  "a page that would be blank fails, though the API and the socket get through (%s)",
  async (paths, words) => {
    const { front, sandbox, reach } = await hosted();
    sandbox.pointAt(front.url);
    front.answersItself = paths;
    const message = expect.stringMatching(words);
    expect(troubles(await reach())).toMatchObject([
      { id: "public-address", message },
      { id: "proxy", message },
    ]);
  },
);

test("a ban by Discord is named with its length, by the check of the token and by the bot", async () => {
  const ban = {
    path: "/",
    status: 429,
    isPage: true,
    retryAfterMs: 3_600_000,
    times: Number.POSITIVE_INFINITY,
  };
  const { env, health } = await hosted({ before: (sandbox) => sandbox.failNext(ban) });
  await expect.poll(async () => (await health()).bot.problem).toBeDefined();
  expect(troubles((await doctorJson(env)).checks)).toMatchObject([
    { id: "bot-token", fix: expect.stringContaining("Wait 60 minutes") },
    { id: "bot", message: expect.stringContaining("HTTP 429") },
  ]);
});

describe("the command", () => {
  test("passes a sound set-up beside its server, changes nothing in Discord and prints no secret", async () => {
    const { env, sandbox } = await hosted();
    const before = sandbox.traffic.length;
    const report = await doctorJson(env);
    expect(report).toMatchObject({ status: 0, errors: "", ok: true, problems: [] });
    expect(report.checks.filter(({ status }) => status !== "ok")).toEqual([]);
    expect(sandbox.traffic.slice(before).filter(({ method }) => method !== "GET")).toMatchObject([
      { path: "/oauth2/token" },
    ]);
    expect(JSON.stringify(report)).not.toMatch(/sandbox-(bot-token|client-secret)/);
    const manual = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
    for (const { id } of report.checks) expect(manual).toContain(`\`${id}\``);
  });

  test("tells swapped secrets from a dead token, which alone needs a reset", async () => {
    const { discord } = readSettings((await bareSandbox()).settings);
    const swapped = { ...discord, botToken: discord.clientSecret, clientSecret: discord.botToken };
    expect(troubles(await checkDiscord(swapped, null))).toEqual([trouble("bot-token", "failed", /^Swap/)]);
    expect(troubles(await checkDiscord({ ...discord, botToken: "dead" }, null))).toEqual([
      trouble("bot-token", "failed", /Reset Token/),
    ]);
  });

  test("ends with the first thing to fix", async () => {
    const { env, sandbox, front } = await hosted();
    sandbox.setFaults({ missingRedirect: true });
    front.passesSockets = false;
    const { status, output } = await runMoulin(["doctor"], env);
    expect(status).toBe(1);
    expect(output).toMatch(/^FAIL +There is no OAuth2 redirect.*\n +Fix: In the Developer Portal/m);
    expect(output).toMatch(/2 checks failed\. Next: .*add the redirect https:\/\/127\.0\.0\.1\.\n$/);
  });

  test.each([
    ["no settings", {}, "credentials", /moulin setup/],
    ["Notepad's .env.txt", { ".env.txt": "PORT=1" }, "credentials", /Rename it/],
    ["a wrong value", { ".env": "ALLOW_GUESTS=maybe" }, "settings", /Edit \.env/],
  ])("with %s it fails, and creates nothing", async (_what, files, id, fix) => {
    const cwd = folderWith(files);
    const report = await doctorJson({ cwd });
    expect(report).toMatchObject({ status: 1, ok: false, problems: [{ fix: expect.stringMatching(fix) }] });
    expect([troubles(report.checks), readdirSync(cwd)]).toEqual([
      [trouble(id, "failed", fix)],
      Object.keys(files),
    ]);
  });

  test("warns of a misspelt name, and of a .env that others can read", async () => {
    const { checks } = await doctorJson({ cwd: folderWith({ ".env": "DISCORD_TOKEN=t" }) });
    expect(checks.slice(0, 2)).toMatchObject([
      { message: expect.stringMatching(/^DISCORD_TOKEN/) },
      trouble("settings", "warning", /chmod 600/),
    ]);
  });

  test.runIf(hasOpenSsl)(
    "checks the certificate, learns a tunnel's address from the server, and confirmations its port",
    async () => {
      const cwd = scratchFolder();
      const recipe =
        "req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
      spawnSync("openssl", recipe.split(" "), { cwd });
      const { env, reach } = await hosted({
        tls: { key: readFileSync(join(cwd, "key")), cert: readFileSync(join(cwd, "cert")) },
      });
      expect(troubles(await reach())).toMatchObject([
        { id: "public-address", message: expect.stringMatching(/self-signed certificate/) },
      ]);
      const { checks } = await doctorJson({ ...env, PUBLIC_URL: "", NODE_EXTRA_CA_CERTS: join(cwd, "cert") });
      expect(troubles(checks)).toEqual([trouble("public-address", "warning", /port 443/)]);
    },
  );
});

describe("the application", () => {
  const portal = (fields) => (sandbox) => sandbox.setApplication(fields);
  const setting = (changes) => (_sandbox, env) => Object.assign(env, changes);
  const guildDefaults = (oauth2_install_params) =>
    portal({ integration_types_config: { 0: { oauth2_install_params }, 1: {} } });

  /** Apart from `/play`, which no server has registered here. */
  async function examine(spoil) {
    const sandbox = await bareSandbox();
    const env = { ...sandbox.settings };
    sandbox.setApplication({ privacy_policy_url: "https://example.com/privacy" });
    await spoil(sandbox, env);
    const findings = await checkDiscord(readSettings(env).discord, "https://play.example.com");
    return findings.filter(({ message }) => message !== "/play is not registered.");
  }

  test.each([
    ["bot-token", "failed", /Reset Token/, setting({ DISCORD_BOT_TOKEN: "stale" })],
    ["bot-token", "failed", /connection/, (sandbox) => sandbox.close()],
    ["bot-token", "failed", /in a minute/, (sandbox) => sandbox.failNext({ path: "/@me", status: 429 })],
    [
      "bot-token",
      "failed",
      /DISCORD_API_URL/,
      (sandbox, env) => Object.assign(env, { DISCORD_API_URL: `${sandbox.url}/sandbox` }),
    ],
    [
      "client-id",
      "failed",
      /DISCORD_CLIENT_ID=1300000000000000001/,
      setting({ DISCORD_CLIENT_ID: "123456" }),
    ],
    ["client-secret", "failed", /Reset Secret/, (sandbox) => sandbox.setFaults({ wrongSecret: true })],
    ["activities", "failed", /Enable Activities/, portal({ flags: 1 << 23 })],
    [
      "interactions-endpoint",
      "failed",
      /empty the/,
      portal({ interactions_endpoint_url: "https://example.com" }),
    ],
    ["redirect", "failed", /add the redirect/, (sandbox) => sandbox.setFaults({ missingRedirect: true })],
    ["guild-install", "failed", /tick Guild Install/, portal({ integration_types_config: { 1: {} } })],
    ["user-install", "failed", /tick User Install/, portal({ integration_types_config: { 0: {} } })],
    ["code-grant", "failed", /switch off/, portal({ bot_require_code_grant: true })],
    ["entry-point", "failed", /Enable Activities/, (sandbox) => sandbox.removeEntryPoint()],
    ["commands", "failed", /in a minute/, (sandbox) => sandbox.failNext({ path: "/commands" })],
    ["install-defaults", "warning", /Default Install/, guildDefaults({ scopes: ["bot"], permissions: "8" })],
    [
      "install-defaults",
      "warning",
      /Default Install/,
      guildDefaults({ scopes: ["bot", "applications.commands"], permissions: "1024" }),
    ],
    ["installed", "warning", /authorize\?client_id=13/, portal({ approximate_guild_count: 0 })],
    ["privacy-policy", "warning", /play\.example\.com\/privacy/, portal({ privacy_policy_url: undefined })],
  ])("%s is %s, with the fix %s", async (id, status, fix, spoil) => {
    expect(troubles(await examine(spoil))).toEqual([trouble(id, status, fix)]);
  });

  test("commands that were never registered are a warning", async () => {
    const { discord } = readSettings((await bareSandbox()).settings);
    expect(await checkDiscord(discord, null)).toContainEqual(trouble("commands", "warning", /moulin start/));
  });

  test("what Discord leaves out is skipped, and not failed", async () => {
    const absent = [
      "flags",
      "redirect_uris",
      "integration_types_config",
      "bot_require_code_grant",
      "approximate_guild_count",
    ];
    const findings = await examine(portal(Object.fromEntries(absent.map((name) => [name, undefined]))));
    expect([troubles(findings), findings.filter(({ status }) => status === "skipped").length]).toEqual([
      [],
      7,
    ]);
  });
});

describe("who can use it", () => {
  async function examine(changes, guilds = [HOME_GUILD]) {
    const sandbox = await bareSandbox();
    const DISCORD_API_URL = await apiWithGuilds(sandbox, guilds);
    const settings = readSettings({ ...sandbox.settings, DISCORD_API_URL, ...changes });
    return checkAccess(settings, settings.discord, true);
  }

  test("with no list, the command warns that anybody can, even if the bot is private", async () => {
    const { env, sandbox } = await hosted();
    sandbox.setApplication({ bot_public: false });
    const { status, output } = await runMoulin(["doctor"], { ...env, ALLOWED_GUILDS: "" });
    expect(status).toBe(0);
    expect(output).toMatch(/^warn +Anybody on Discord can use.*need no bot.*\n +Fix: .*ALLOWED_GUILDS/m);
  });

  test("a list is named, with the server that lacks the bot, and guests are said to be outside it", async () => {
    const findings = await examine({
      ALLOWED_GUILDS: `${HOME_GUILD.id},${OTHER_GUILD.id}`,
      ALLOW_GUESTS: "true",
    });
    expect(findings.map(({ id, status, message }) => `${id} ${status} ${message}`)).toEqual([
      expect.stringMatching(
        `^access ok .*only in Millbrook \\(${HOME_GUILD.id}\\), ${OTHER_GUILD.id}, and in direct`,
      ),
      `allowed-servers warning ALLOWED_GUILDS has ${OTHER_GUILD.id}, where the bot is not.`,
      expect.stringMatching(/^guests warning .*ALLOWED_GUILDS does not restrict guests/),
    ]);
  });

  test("a server is found on a later page of the bot's", async () => {
    const guilds = Array.from({ length: 401 }, (_, at) => ({
      id: `10000000000000${1000 + at}`,
      name: `Club ${at}`,
    }));
    const findings = await examine({ ALLOWED_GUILDS: guilds[400].id }, guilds);
    expect([troubles(findings), findings[0].message]).toEqual([[], expect.stringContaining("Club 400")]);
  });

  test("a list is still told when Discord does not give the bot's servers", async () => {
    const sandbox = await bareSandbox();
    sandbox.failNext({ path: "/guilds", status: 503 });
    const settings = readSettings({ ...sandbox.settings, ALLOWED_GUILDS: HOME_GUILD.id });
    expect(await checkAccess(settings, settings.discord, true)).toMatchObject([
      { id: "access", status: "ok", message: expect.stringContaining(HOME_GUILD.id) },
      { id: "allowed-servers", status: "skipped" },
    ]);
  });
});

describe("the way in", () => {
  test.each([
    ["server", /moulin start/, ({ stop }) => stop()],
    ["server", /Restart it/, ({ env, url }) => Object.assign(env, { PUBLIC_URL: url })],
    ["public-address", /DNS record/, ({ front }) => front.server.close()],
    [
      "public-address",
      /pass everything to http/,
      async ({ front }) => front.proxy.pointAt((await startServer()).url),
    ],
    [
      "public-address",
      /Upgrade and Connection/,
      ({ front }) => Object.assign(front, { passesSockets: false }),
    ],
    [
      "public-address",
      /Remove that header/,
      ({ front }) => Object.assign(front.headers, { "x-frame-options": "DENY" }),
    ],
    [
      "proxy",
      /map the prefix \/ to 127\.0\.0\.1:\d+,/,
      async ({ sandbox }) => sandbox.pointAt((await startServer()).url),
    ],
    ["storage", /Do not restart/, ({ db }) => sql`select * from nowhere`.execute(db()).catch(() => {})],
  ])("%s fails, with the fix %s", async (id, fix, spoil) => {
    const moulin = await hosted();
    await spoil(moulin);
    expect(troubles(await moulin.reach())).toEqual([trouble(id, "failed", fix)]);
  });

  test("the socket is tried through Discord's proxy too", async () => {
    const { sandbox, url, reach } = await hosted();
    const mapped = Object.assign(await reverseProxy(), { passesSockets: false });
    mapped.proxy.pointAt(url);
    sandbox.pointAt(mapped.url);
    expect(troubles(await reach())).toEqual([trouble("proxy", "failed", /let WebSockets/)]);
  });

  test.each([
    [401, /restart Moulin/],
    [403, /comes back by itself/],
  ])("a bot that Discord answers with %i fails", async (status, fix) => {
    const { health, reach } = await hosted({
      before: (sandbox) => sandbox.failNext({ path: "/gateway/bot", status, times: Infinity }),
    });
    await expect.poll(async () => (await health()).bot.problem).toBeDefined();
    expect(troubles(await reach())).toEqual([trouble("bot", "failed", fix)]);
  });

  test("a public address without HTTPS fails unvisited", async () => {
    const env = { PUBLIC_URL: "http://play.example.invalid" };
    const { sandbox, url } = await startWithDiscord({ env });
    const settings = readSettings({ ...sandbox.settings, ...env, PORT: new URL(url).port });
    const { findings } = await checkReach(settings, settings.discord);
    expect(troubles(findings)).toEqual([trouble("public-address", "failed", /https:\/\//)]);
  });

  test.each([{}, { PUBLIC_URL: undefined }])(
    "a server that runs elsewhere is found, with %o",
    async (changes) => {
      const { reach } = await hosted();
      const vacant = await reverseProxy();
      vacant.server.close();
      const findings = await reach({ ...changes, PORT: new URL(vacant.url).port });
      expect([troubles(findings), findings.at(-1)]).toMatchObject([[], { id: "proxy", status: "ok" }]);
    },
  );
});

describe("SQLite", () => {
  const check = (DATA_DIR) => checkDatabase(readSettings({ SANDBOX: "off", DATA_DIR }));
  const snapshot = (folder) =>
    readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

  async function folderAfter(change = async () => {}) {
    const folder = scratchFolder();
    const { db, close } = await openSqlite(folder);
    await change(db);
    await close();
    return folder;
  }

  test("a database at rest is left exactly as it was", async () => {
    const folder = await folderAfter();
    const before = snapshot(folder);
    expect(await check(folder)).toMatchObject({ status: "ok", message: expect.stringMatching(/is sound/) });
    expect(snapshot(folder)).toEqual(before);
  });

  test("one from a newer version fails", async () => {
    const folder = await folderAfter((db) =>
      db.insertInto("kysely_migration").values({ name: "9999", timestamp: "9" }).execute(),
    );
    expect(await check(folder)).toEqual(trouble("database", "failed", /Run that version/));
  });

  test.each([
    ["no database", (bytes) => bytes.fill("list")],
    ["damaged", (bytes) => bytes.fill(7, bytes.length - 4096)],
  ])("a file that is %s fails", async (_what, spoil) => {
    const folder = await folderAfter((db) => sql`pragma wal_checkpoint(truncate)`.execute(db));
    const file = join(folder, "moulin.db");
    writeFileSync(file, spoil(readFileSync(file)));
    expect(await check(folder)).toEqual(trouble("database", "failed", /moulin restore/));
  });

  test("a folder that cannot be made fails", async () => {
    expect(await check(join(folderWith({ file: "" }), "file/data"))).toEqual(
      trouble("database", "failed", /Set DATA_DIR/),
    );
  });
});

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const postgres = usePostgres();
  const check = (DATABASE_URL) => checkDatabase(readSettings({ DATABASE_URL }));

  test("an empty database stays empty, one in use is sound, and a wrong one fails", async () => {
    const url = await postgres.newDatabase();
    for (const _ of [1, 2]) expect((await check(url)).message).toMatch(/next start/);

    const guest = Object.assign(new URL(url), { username: "lodger", password: "hunter2" }).href;
    const restrict = "create user lodger password 'hunter2'; revoke create on schema public from public";
    await withUpkeep(url, (db) => sql.raw(restrict).execute(db));
    expect(await check(guest)).toEqual(trouble("database", "failed", /owner/));

    const storage = await openPostgres(url);
    onTestFinished(storage.close);
    expect((await check(url)).message).toMatch(/is sound/);
    const wrong = await check(Object.assign(new URL(guest), { pathname: "/absent" }).href);
    expect([wrong, JSON.stringify(wrong)]).toEqual([
      trouble("database", "failed", /DATABASE_URL/),
      expect.not.stringContaining("hunter2"),
    ]);
  });
});
