// Whatever Discord does, the bot says why it is away, backs off, and comes back by itself.
import { expect, test } from "vitest";
import { endLobby, play } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";

const ALWAYS = Number.POSITIVE_INFINITY;
const botOf = async (moulin) => (await moulin.health()).bot;

/** Polls while the clock runs ahead, so that the bot's delays pass quickly. */
const soon = (moulin, read, stepMs = 2000) =>
  expect.poll(
    () => {
      moulin.clock.skip(stepMs);
      return read();
    },
    { timeout: 45_000 },
  );

async function expectProblem(moulin, state, words) {
  await soon(moulin, () => botOf(moulin), 200).toEqual({ state, problem: expect.stringMatching(words) });
  expect(moulin.logs.map(({ msg }) => msg)).toContainEqual(expect.stringMatching(words));
}

/** One bot, and not several: each interaction has one answer. */
async function expectBack(moulin, stepMs = 2000) {
  await soon(moulin, () => botOf(moulin), stepMs).toEqual({ state: "ready" });
  const card = await play(moulin.ada);
  await endLobby(moulin.ada, card);
  await expect.poll(card.buttons).toEqual(["New lobby"]);
  expect(moulin.sandbox.interactions().map(({ answers }) => answers)).toEqual([1, 1, 1]);
}

test("being asked to reconnect is routine: the bot resumes, and logs nothing", async () => {
  const moulin = await startWithDiscord();
  moulin.sandbox.askToReconnect();
  await expect.poll(() => moulin.sandbox.gatewayAttempts).toEqual({ main: 1, resume: 1 });
  await moulin.botReady();
  await play(moulin.ada);
  expect(moulin.logs).toEqual([]);
});

test("when the address for resuming fails, it is tried once, and then the main one", async () => {
  const moulin = await startWithDiscord();
  moulin.sandbox.setFaults({ resumeDown: true });
  moulin.sandbox.askToReconnect();
  await expect.poll(() => moulin.sandbox.gatewayAttempts).toEqual({ main: 2, resume: 1 });
  await expectBack(moulin, 0);
  expect(moulin.logs.map(({ msg }) => msg)).toEqual([
    expect.stringContaining("503"),
    expect.stringContaining("again"),
  ]);
});

const REFUSALS = [
  [{ gatewayDown: true }, "connecting", /503/],
  [{ sessionRefusal: "invalid" }, "connecting", /refused the session/],
  [{ sessionRefusal: 4000 }, "connecting", /close code 4000/],
  [{ sessionRefusal: 4008 }, "connecting", /4008, RateLimited/],
  [{ sessionRefusal: 1001 }, "connecting", /close code 1001/],
  [{ sessionRefusal: 4011 }, "connecting", /another number of shards/],
  [{ sessionRefusal: 4014 }, "failed", /4014, DisallowedIntents/],
  [{ sessionRefusal: 4004 }, "failed", /DISCORD_BOT_TOKEN/],
];
const MENDED = { gatewayDown: false, sessionRefusal: null };

test.each(REFUSALS)("a gateway with %j at start-up", async (faults, state, words) => {
  const moulin = await startWithDiscord({ before: (sandbox) => sandbox.setFaults(faults) });
  await expectProblem(moulin, state, words);
  moulin.sandbox.setFaults(MENDED);
  await expectBack(moulin);
});

test.each([
  REFUSALS[0],
  REFUSALS[7],
  [{ sessionRefusal: "silence" }, "connecting", /did not answer in time/],
])("a gateway with %j later on", async (faults, state, words) => {
  const moulin = await startWithDiscord();
  moulin.sandbox.setFaults(faults);
  moulin.sandbox.dropGateway();
  await expectProblem(moulin, state, words);
  moulin.sandbox.setFaults(MENDED);
  await expectBack(moulin);
});

test("through a long outage, the bot tries ever less often, but never less than every two minutes", async () => {
  const moulin = await startWithDiscord({ before: (sandbox) => sandbox.setFaults({ gatewayDown: true }) });
  const times = () =>
    moulin.sandbox.traffic.filter(({ path }) => path === "/gateway/bot").map(({ at }) => at);
  await soon(moulin, () => times().length, 3000).toBeGreaterThanOrEqual(10);
  const [before, last] = times().slice(-2);
  expect(last - before).toBeGreaterThanOrEqual(120_000);
  expect(moulin.sandbox.gatewayAttempts.main).toBeLessThanOrEqual(times().length);
});

test("a token that is reset is named, whichever way Discord says so", async () => {
  const moulin = await startWithDiscord();
  moulin.sandbox.dropGateway(4004);
  moulin.sandbox.setFaults({ tokenReset: true });
  await expectProblem(moulin, "failed", /DISCORD_BOT_TOKEN \(HTTP 401\)/);
  expect(moulin.logs[0].msg).toMatch(/DISCORD_BOT_TOKEN \(close code 4004\)/);
});

test("the last of the day's sessions are not spent, since that would reset the token", async () => {
  const moulin = await startWithDiscord({ before: (sandbox) => sandbox.setSharding({ startsLeft: 1 }) });
  await expectProblem(moulin, "connecting", /used up today's gateway sessions/);
  expect(moulin.sandbox.gatewayAttempts.main).toBe(0);
  moulin.sandbox.setSharding({ startsLeft: 1000 });
  moulin.clock.skip(86_400_000);
  await expectBack(moulin);
});

test("a ban of an hour at start-up is named, and Discord is left alone until it ends", async () => {
  let lift = null;
  const moulin = await startWithDiscord({
    before(sandbox) {
      lift = sandbox.failNext({
        path: "/",
        status: 429,
        isPage: true,
        retryAfterMs: 3_600_000,
        times: ALWAYS,
      });
    },
  });
  await expectProblem(moulin, "connecting", /blocked .*HTTP 429.* 60 minutes/);
  const bannedAt = moulin.clock.now();
  lift();
  await expectBack(moulin, 60_000);
  const calls = moulin.sandbox.traffic.filter(({ status }) => status !== 429);
  expect(Math.min(...calls.map(({ at }) => at)) - bannedAt).toBeGreaterThan(3_500_000);
});

test.each([
  [{ path: "/", status: 403, isPage: true }, /other than Discord's API .*HTTP 403/],
  [{ path: "/", status: 200, isPage: true }, /other than Discord's API .*HTTP 200/],
  [
    { method: "PUT", path: "/commands", status: 429, retryAfterMs: 90_000 },
    /register the commands.*HTTP 429/,
  ],
])("an API that answers %j at start-up", async (failure, words) => {
  let mend = null;
  const moulin = await startWithDiscord({
    before(sandbox) {
      mend = sandbox.failNext({ ...failure, times: ALWAYS });
    },
  });
  await expectProblem(moulin, "connecting", words);
  mend();
  await expectBack(moulin);
});

test.each([
  [{ status: 502 }, /HTTP 502/],
  [{ status: 429, isPage: true, retryAfterMs: 60_000 }, /blocked/],
])("an API that answers %j later on is reported, though the gateway is well", async (failure, words) => {
  const moulin = await startWithDiscord();
  const mend = moulin.sandbox.failNext({ path: "/", ...failure, times: ALWAYS });
  void moulin.ada.command("general", "lobbies");
  await expectProblem(moulin, "connecting", words);
  mend();
  await soon(moulin, () => botOf(moulin)).toEqual({ state: "ready" });
  await play(moulin.ada);
});
