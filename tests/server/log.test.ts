import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../server/logging/log.ts";
import { ADMIN_KEY, adminOf } from "../support/admin.ts";
import { play } from "../support/cards.ts";
import { post, startServer, startWithDiscord } from "../support/moulin.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { PASSWORD } from "../support/postgres-server.ts";

const postgres = usePostgres();

function logTo({ isTTY = false } = {}) {
  const lines = [];
  return { lines, log: createLog({ isTTY, write: (line) => lines.push(line) }) };
}

test("a line is one JSON object, with nothing of an error but its message, code and stack", () => {
  const { log, lines } = logTo();
  const err = Object.assign(new Error("Refused"), { code: 50001, requestBody: { token: "private" } });
  log.error({ err, lobbyId: "7" }, "Could not");
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    {
      level: "error",
      time: expect.any(Number),
      msg: "Could not",
      lobbyId: "7",
      err: { message: "Refused", code: 50001, stack: expect.stringContaining("log.test.ts") },
    },
  ]);
});

test("a terminal gets a short line, a few frames under an error, and no control sequence", () => {
  const { log, lines } = logTo({ isTTY: true });
  log.warn({ err: new Error("No\u009b2J"), lobbyId: "7" }, "Odd \u001b[2J");
  log.error({ err: new Error("Broken") }, "Failed");
  expect(lines[0]).toMatch(/^\d\d:\d\d:\d\d warn {2}Odd \\u001b\[2J lobbyId="7" cause="No\\u009b2J"\n$/);
  expect(lines[1]).toMatch(/^\S+ error Failed cause="Broken"\n( {4}at .*\n){1,4}$/);
});

test.each([
  ["postgres://moulin:p@ss@db:5432/moulin", "postgres://moulin:[secret]@db:5432/moulin"],
  ["postgres://db/moulin?password=flour&ssl=1", "postgres://db/moulin?password=[secret]&ssl=1"],
  ["PATCH /webhooks/123/aW50ZXJh-Y3Rpb24/messages/9", "PATCH /webhooks/123/[secret]/messages/9"],
  ["POST /interactions/123/aW50ZXJh/callback", "POST /interactions/123/[secret]/callback"],
  ['Bad header "Bot MTIzNDU2.Nzg5MDEy.MzQ1Ng"', 'Bad header "Bot [secret]"'],
  ["The Bot page at http://localhost:3000/@me", "The Bot page at http://localhost:3000/@me"],
])("an error that quotes %s is logged as %s", (quoted, logged) => {
  const { log, lines } = logTo();
  log.error({ err: new Error(quoted) }, quoted);
  expect(JSON.parse(lines[0])).toMatchObject({
    msg: logged,
    err: { message: logged, stack: expect.stringContaining(logged) },
  });
});

test("a trouble is printed once, then tallied, and is news again after a lull or a recovery", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { log, lines } = logTo();
  const fail = (cause) => log.error({ err: new Error(cause) }, "Failed");
  const printed = () =>
    lines.splice(0).map((line) => {
      const { msg, err, repeats } = JSON.parse(line);
      return [err?.message ?? msg, err?.stack ? "stack" : repeats];
    });

  for (const cause of ["down", "down", "full", "down"]) fail(cause);
  vi.advanceTimersByTime(30_000);
  expect(printed()).toEqual([
    ["down", "stack"],
    ["full", "stack"],
    ["down", 2],
  ]);
  fail("down");
  vi.advanceTimersByTime(60_000);
  expect([printed(), vi.getTimerCount()]).toEqual([[["down", 1]], 0]);
  fail("down");
  fail("down");
  log.info("Works again");
  fail("down");
  expect(printed()).toEqual([
    ["down", "stack"],
    ["down", 1],
    ["Works again", undefined],
    ["down", "stack"],
  ]);
});

test("failures at Discord log no credential, key or token", async () => {
  const moulin = await startWithDiscord({ env: { ADMIN_KEY } });
  const { sandbox, ada } = moulin;
  const { token } = (await adminOf(moulin)("POST", "/tokens", { userId: "7", name: "Seven" })).body;
  const card = await play(ada);
  const { instanceId } = await ada.click(card.id, "Join");
  const code = ada.authorize();
  sandbox.failNext({ path: "/oauth2/token", status: 500 });
  await post(`${moulin.url}/api/sign-in/discord`, { code, instanceId });
  sandbox.failNext({ path: "/callback", code: 10062 });
  void moulin.bram.click(card.id, "Play in browser");
  await expect.poll(() => moulin.logs.length).toBeGreaterThan(1);

  const { DISCORD_BOT_TOKEN, DISCORD_CLIENT_SECRET } = sandbox.settings;
  const interactionTokens = sandbox.interactions().map((interaction) => interaction.token);
  for (const secret of [
    DISCORD_BOT_TOKEN,
    DISCORD_CLIENT_SECRET,
    ADMIN_KEY,
    token,
    code,
    ...interactionTokens,
  ])
    expect(JSON.stringify(moulin.logs)).not.toContain(secret);
});

test.runIf(hasPostgres)("a database outage logs no stack for each request, and no password", async () => {
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const server = await startServer({ env, limits: { leaseMs: 60_000 } });
  await postgres.stop();
  for (let request = 0; request < 20; request++)
    expect((await post(`${server.url}/api/sign-in/guest`, { name: "Ada" })).status).toBe(500);
  await postgres.start();
  const stacks = server.logs.filter(({ msg, err }) => msg.includes("request failed") && err.stack);
  // A connection that was open fails in other words than one that is refused.
  expect([1, 2, 3]).toContain(stacks.length);
  expect(JSON.stringify(server.logs)).not.toContain(PASSWORD);
});
