import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startSandbox } from "../../sandbox/index.ts";
import { startApp } from "../../server/app.ts";
import { createLog } from "../../server/logging/log.ts";
import { connect, signIn } from "../../server/node-client.ts";
import { bundled } from "../../server/paths.ts";
import { limitSetting, readSettings } from "../../server/settings/settings.ts";
import { openStorage } from "../../server/store/open.ts";
import { openSqlite, sqliteFile } from "../../server/store/sqlite.ts";
import { skippableClock } from "./clock.ts";
import { games as builtIn, registryOf } from "./games.ts";
import { hasOpenApi, openApiProblems } from "./openapi.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "moulin-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let migrated = null;

/** A data folder whose database has every migration already. */
async function migratedFolder() {
  const folder = scratchFolder();
  migrated ??= openSqlite(folder)
    .then(({ close }) => close())
    .then(() => readFileSync(sqliteFile(folder)));
  writeFileSync(sqliteFile(folder), await migrated);
  return folder;
}

export async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

/** A real server on a free port, with a database of its own. It is closed when the test ends. */
export async function startServer({
  env = {},
  limits = {},
  clock = skippableClock(),
  games = builtIn,
  dataDir = undefined,
} = {}) {
  dataDir ??= await (env.DATABASE_URL ? scratchFolder() : migratedFolder());
  const logs = [];
  const log = createLog({ write: (line) => logs.push(JSON.parse(line)) });
  const limitSettings = Object.entries(limits).map(([name, value]) => [limitSetting(name), String(value)]);
  let port = "0";
  let running = null;

  async function start() {
    const settings = readSettings({
      ...env,
      ...Object.fromEntries(limitSettings),
      PORT: port,
      DATA_DIR: dataDir,
    });
    const storage = await openStorage(settings);
    running = { storage, app: await startApp(settings, { storage, clock, log, games: registryOf(games) }) };
    port = new URL(running.app.url).port;
  }
  async function stop() {
    const stopping = running;
    running = null;
    await stopping?.app.close();
    await stopping?.storage.close();
  }
  /** As after a crash, nothing more is stored. */
  async function crash() {
    const stopping = running;
    running = null;
    await stopping.storage.close();
    await stopping.app.close();
  }
  await start();
  onTestFinished(stop);
  const { url } = running.app;

  async function connectWith(auth, through = url) {
    const relay = await connect({ url: through, auth });
    // Restarts are routine here. A test that cares about errors listens for them itself.
    relay.on("error", () => {});
    onTestFinished(() => relay.close());
    return relay;
  }

  return {
    url,
    clock,
    logs,
    dataDir,
    start,
    stop,
    crash,
    db: () => running.storage.db,
    health: async () => (await fetch(`${url}/healthz`)).json(),
    connect: connectWith,
    guest: (name, through = url) => connectWith({ guest: name }, through),
    guestToken: (name) => signIn({ url, auth: { guest: name } }),
    /** Takes the database's only connection, so that every other query waits as on a stalled disk. */
    stallStorage: () =>
      new Promise((stalled) => {
        void running.storage.db.connection().execute(() => new Promise((release) => stalled(release)));
      }),
  };
}

/** A server whose Discord is the sandbox. All that passes between them is checked against Discord's OpenAPI file. */
export async function startWithDiscord({
  env = {},
  limits = {},
  port = 0,
  before = undefined,
  isStrict = true,
  games = builtIn,
  clock = skippableClock(),
} = {}) {
  const sandbox = await startSandbox({ port, pageDir: bundled("sandbox"), clock, isStrict });
  onTestFinished(async () => {
    await sandbox.close();
    if (hasOpenApi) expect(openApiProblems(sandbox.traffic)).toEqual([]);
  });
  before?.(sandbox);
  const server = await startServer({ env: { ...sandbox.settings, ...env }, limits, clock, games });
  sandbox.pointAt(server.url);
  const botReady = () => expect.poll(async () => (await server.health()).bot).toEqual({ state: "ready" });
  if (!before) await botReady();

  /** Signs in as the Activity does, from whatever this person has launched. */
  async function activityToken(person) {
    const { instanceId, path } = person.activity();
    const customId = new URLSearchParams(path).get("custom_id");
    const { body } = await post(`${server.url}/api/sign-in/discord`, {
      code: person.authorize(),
      instanceId,
      customId,
    });
    expect(body.error).toBeUndefined();
    return body.token;
  }

  return {
    ...server,
    ...sandbox.users,
    sandbox,
    botReady,
    activityToken,
    enter: async (person, through = server.url) =>
      server.connect({ token: await activityToken(person) }, through),
    async restart() {
      await server.stop();
      await server.start();
      await botReady();
    },
  };
}

/** Collects an emitter's events as they come. */
export function record(emitter, ...names) {
  const events = [];
  for (const name of names) emitter.on(name, (payload) => events.push({ name, ...payload }));
  return events;
}
