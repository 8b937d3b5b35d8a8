import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { signOut } from "../../../server/node-client.ts";
import { DAY_MS } from "../../../shared/clock.ts";
import { startWithBackend } from "../../support/admin.ts";
import { clickFor, play, secretIn } from "../../support/cards.ts";
import { post, record, startServer, startWithDiscord } from "../../support/moulin.ts";

const signIn = (moulin, body) => post(`${moulin.url}/api/sign-in/discord`, body);
const codeOf = ({ body }) => body.error?.code;

test("the user is whoever Discord says, whatever the client claims", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  const { instanceId } = await ada.launch("general");
  await bram.launch("general");
  const claims = { user: { id: ada.id, name: "Ada" }, userId: ada.id };
  const { body } = await signIn(moulin, { ...claims, code: bram.authorize(), instanceId });
  expect(body.user).toMatchObject({ id: bram.id, name: "Bram" });
});

test("a forged user is refused: an invented code, a spent code, an id or an OAuth token as our token", async () => {
  const moulin = await startWithDiscord();
  const { instanceId } = await moulin.ada.launch("general");
  expect(await signIn(moulin, { code: "mock_code", instanceId })).toMatchObject({ status: 401 });
  const code = moulin.ada.authorize();
  const { accessToken } = (await signIn(moulin, { code, instanceId })).body;
  expect(codeOf(await signIn(moulin, { code, instanceId }))).toBe("unauthorized");
  for (const token of [moulin.ada.id, accessToken])
    await expect(moulin.connect({ token })).rejects.toMatchObject({ code: "unauthorized" });
});

test("a page signs in again with its access token, but not with another application's or an expired one", async () => {
  const moulin = await startWithDiscord();
  const { ada, sandbox } = moulin;
  const { instanceId } = await ada.launch("general");
  const { accessToken } = (await signIn(moulin, { code: ada.authorize(), instanceId })).body;
  expect((await signIn(moulin, { accessToken, instanceId })).body.user.id).toBe(ada.id);

  // The sandbox has one application, so the other is lent its instances.
  const [otherId, { fetch }] = ["1300000000000000009", globalThis];
  const lent = vi
    .spyOn(globalThis, "fetch")
    .mockImplementation((url, init) =>
      fetch(`${url}`.replace(otherId, sandbox.settings.DISCORD_CLIENT_ID), init),
    );
  onTestFinished(() => lent.mockRestore());
  const other = await startServer({ env: { ...sandbox.settings, DISCORD_CLIENT_ID: otherId } });
  expect(codeOf(await signIn(other, { accessToken, instanceId }))).toBe("unauthorized");
  moulin.clock.skip(7 * 24 * 3_600_000);
  expect(codeOf(await signIn(moulin, { accessToken, instanceId }))).toBe("unauthorized");
});

test("a forged instance is refused", async () => {
  const moulin = await startWithDiscord();
  const { instanceId } = await moulin.ada.launch("general");
  const attempt = async (forged) =>
    codeOf(await signIn(moulin, { code: moulin.ada.authorize(), instanceId: forged }));
  expect(await attempt(instanceId.replace("i-", "i-9"))).toBe("instance-not-found");
  expect(await attempt("../../users/@me")).toBe("bad-request");
});

test("a user outside the instance is refused", async () => {
  const moulin = await startWithDiscord();
  const { instanceId } = await moulin.ada.launch("council");
  expect(await signIn(moulin, { code: moulin.bram.authorize(), instanceId })).toMatchObject({
    status: 403,
    body: { error: { code: "not-in-instance" } },
  });
});

test("a user whom Discord lists a moment late is let in", async () => {
  const moulin = await startWithDiscord();
  await moulin.ada.launch("general");
  moulin.sandbox.failNext({ path: "activity-instances", status: 404 });
  expect((await moulin.enter(moulin.ada)).user.id).toBe(moulin.ada.id);
});

test("a browser link works once, even when two requests race, and then expires", async () => {
  const moulin = await startWithDiscord();
  const card = await play(moulin.ada);
  const redeem = (secret) => post(`${moulin.url}/api/sign-in/link`, { secret });
  const secret = secretIn(await clickFor(moulin.cleo, card, "Play in browser"));
  await expect(moulin.connect({ token: secret })).rejects.toMatchObject({ code: "unauthorized" });

  const answers = await Promise.all([redeem(secret), redeem(secret)]);
  expect(answers.map(codeOf).sort()).toEqual(["link-expired", undefined]);
  const { token } = answers.find(({ status }) => status === 200).body;
  const relay = await moulin.connect({ token });
  expect(relay.user).toMatchObject({ id: moulin.cleo.id, name: "Captain Cleo" });
  expect(relay.launchLobby.code).toBe(card.code());
  expect(codeOf(await redeem(token))).toBe("link-expired");

  const unused = secretIn(await clickFor(moulin.bram, card, "Play in browser"));
  moulin.clock.skip(10 * 60_000);
  expect(codeOf(await redeem(unused))).toBe("link-expired");
});

test("after a 429, Discord is left alone for as long as it asked", async () => {
  const moulin = await startWithDiscord();
  const { instanceId } = await moulin.ada.launch("general");
  const attempt = async () => codeOf(await signIn(moulin, { code: moulin.ada.authorize(), instanceId }));
  moulin.sandbox.failNext({ path: "/oauth2/token", status: 429, retryAfterMs: 30_000 });
  expect([await attempt(), await attempt()]).toEqual(["discord-rate-limited", "discord-rate-limited"]);
  expect(moulin.sandbox.traffic.filter(({ path }) => path === "/oauth2/token")).toHaveLength(1);
  moulin.clock.skip(30_000);
  expect(await attempt()).toBeUndefined();
});

test("with Discord set up, there are no guests, mock logins or admin pages", async () => {
  const moulin = await startWithDiscord();
  await expect(moulin.guest("Ada")).rejects.toMatchObject({ code: "guests-disabled" });
  for (const path of [
    "/admin",
    "/colyseus",
    "/sandbox/",
    "/metrics",
    "/api/lobbies",
    "/.env",
    "/assets/../../server/main.js",
  ]) {
    expect((await fetch(moulin.url + path)).status, path).toBe(404);
  }
});

test("no secret is stored or logged", async () => {
  const moulin = await startWithDiscord();
  const card = await play(moulin.ada);
  const { instanceId } = await moulin.ada.click(card.id, "Join");
  const { token, accessToken } = (await signIn(moulin, { code: moulin.ada.authorize(), instanceId })).body;
  const link = secretIn(await clickFor(moulin.bram, card, "Play in browser"));
  moulin.sandbox.failNext({ path: "/callback", code: 10062 });
  void moulin.cleo.click(card.id, "Play in browser");
  await expect.poll(() => moulin.logs).not.toEqual([]);
  await moulin.stop();

  const files = readdirSync(moulin.dataDir).map((file) => readFileSync(join(moulin.dataDir, file), "latin1"));
  const kept = files.join() + JSON.stringify(moulin.logs);
  expect(kept).toContain(moulin.ada.id);
  const interactionTokens = moulin.sandbox.interactions().map((interaction) => interaction.token);
  for (const secret of [token, accessToken, link, "#link=", ...interactionTokens])
    expect(kept).not.toContain(secret);
});

test("a guest's token survives a restart, until it has gone unused for a year", async () => {
  const server = await startServer();
  const token = await server.guestToken("  Ada\n");
  await server.stop();
  await server.start();
  expect((await server.connect({ token })).user).toEqual({
    id: expect.stringMatching(/^guest-/),
    name: "Ada",
    avatar: null,
  });
  for (let visits = 0; visits < 2; visits++) {
    server.clock.skip(300 * DAY_MS);
    await (await server.connect({ token })).createLobby();
  }
  server.clock.skip(365 * DAY_MS);
  await expect(server.connect({ token })).rejects.toMatchObject({ code: "unauthorized" });
});

test("signing out ends the token and its socket, and no other sign-in", async () => {
  const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
  await moulin.ada.launch("general");
  const other = await moulin.activityToken(moulin.ada);
  for (const token of [await moulin.activityToken(moulin.ada), await moulin.guestToken("Bram")]) {
    const states = record(await moulin.connect({ token }), "state");
    await signOut({ url: moulin.url, token });
    await expect.poll(() => states).toMatchObject([{ state: "closed", error: { code: "signed-out" } }]);
    await expect(moulin.connect({ token })).rejects.toMatchObject({ code: "unauthorized" });
    await signOut({ url: moulin.url, token });
  }
  expect((await moulin.connect({ token: other })).user.id).toBe(moulin.ada.id);
});

test("a backend withdraws the tokens that it minted for one user", async () => {
  const server = await startWithBackend();
  const [first, second, bram] = [
    await server.mint("ada"),
    await server.mint("ada"),
    await server.mint("bram"),
  ];
  const states = record(await server.connect({ token: first }), "state");
  expect((await server.admin("DELETE", "/users/ada/tokens")).status).toBe(204);
  await expect.poll(() => states).toMatchObject([{ state: "closed", error: { code: "signed-out" } }]);
  await expect(server.connect({ token: second })).rejects.toMatchObject({ code: "unauthorized" });
  expect((await server.connect({ token: bram })).user.id).toBe("bram");
});

test("callers who name no live instance spend nothing that players need, and get no call refused by Discord", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, sandbox } = moulin;
  const card = await play(ada);
  await ada.click(card.id, "Join");
  const flood = Array.from({ length: 650 }, (_, index) =>
    signIn(moulin, { code: "wrong", instanceId: `i-${index}` }),
  );
  await moulin.activityToken(ada);
  expect(new Set((await Promise.all(flood)).map(codeOf))).toEqual(
    new Set(["instance-not-found", "discord-rate-limited"]),
  );
  await bram.launch("voice");
  await Promise.all(Array.from({ length: 20 }, () => moulin.activityToken(bram)));
  expect(sandbox.traffic.filter(({ status }) => [401, 403, 429].includes(status))).toEqual([]);
  expect(sandbox.traffic.filter(({ path }) => path === "/oauth2/token")).toHaveLength(21);
});

test("forged access tokens stop well short of a ban, and leave room for a real code", async () => {
  const moulin = await startWithDiscord({ limits: { discordSignInsPerMinute: 10 } });
  const { instanceId } = await moulin.ada.launch("general");
  const codes = [];
  for (let tries = 0; tries < 15; tries++)
    codes.push(codeOf(await signIn(moulin, { accessToken: "forged", instanceId })));
  expect(codes.at(-1)).toBe("discord-rate-limited");
  expect(codes.filter((code) => code === "unauthorized").length).toBeLessThan(10);
  await moulin.activityToken(moulin.ada);
});

test.each([
  ['{"name":" "}', 400, "A guest needs a name"],
  ['{"name":7}', 400, "name: Invalid input"],
  ["{name", 400, "not JSON"],
  [JSON.stringify({ name: "x".repeat(5000) }), 413, "too large"],
])("a bad sign-in body is refused with its cause (%#)", async (body, status, cause) => {
  const { url } = await startServer();
  const response = await fetch(`${url}/api/sign-in/guest`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
});

test("a short 429 is waited out", async () => {
  const moulin = await startWithDiscord();
  await moulin.ada.launch("general");
  moulin.sandbox.failNext({ path: "activity-instances", status: 429, retryAfterMs: 200 });
  expect((await moulin.enter(moulin.ada)).user.id).toBe(moulin.ada.id);
});

test("a guest's token stops working when guests are turned off", async () => {
  const env = { ALLOW_GUESTS: "true" };
  const server = await startServer({ env });
  const token = await server.guestToken("Ada");
  await server.stop();
  env.ALLOW_GUESTS = "false";
  await server.start();
  await expect(server.connect({ token })).rejects.toMatchObject({ code: "unauthorized" });
});

test("someone who comes through the App Launcher has their server nickname", async () => {
  const moulin = await startWithDiscord();
  await moulin.cleo.launch("general");
  expect((await moulin.enter(moulin.cleo)).user.name).toBe("Captain Cleo");
});
