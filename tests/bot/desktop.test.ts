// A game that runs outside Discord signs in with /link, and its friends join through the card that /invite posts.
import { expect, test } from "vitest";
import { signOut } from "../../server/node-client.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { ADMIN_KEY, adminOf } from "../support/admin.ts";
import { clickFor, endLobby, play, privateAnswer } from "../support/cards.ts";
import { askForCode, codeIn, connectGame, linkedToken, postCard, startGame } from "../support/desktop.ts";
import { post, record, startWithDiscord } from "../support/moulin.ts";

const redeem = ({ url }, code) => post(`${url}/api/sign-in/code`, { code });
const refusalOf = async (moulin, code) => (await redeem(moulin, code)).body.error?.code;
const answerTo = async (person, name, options = {}, channel = "general") =>
  (await privateAnswer(person, channel, () => person.command(channel, name, options))).content;
const UNAUTHORIZED = { code: "unauthorized" };

async function hosted(options = {}) {
  const moulin = await startWithDiscord({ env: { ADMIN_KEY, ALLOW_GUESTS: "true" } });
  const host = await startGame(moulin, moulin.ada);
  const lobby = await host.relay.createLobby(options);
  return { ...moulin, admin: adminOf(moulin), host, lobby, card: await postCard(moulin.ada) };
}

test("a code from /link is private, forgives typing, works once, and ends with time or the next", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  const earlier = codeIn(await askForCode(ada));
  const answer = await askForCode(ada);
  const code = codeIn(answer);
  expect(answer.content).toContain("Never give it to anybody");
  expect(bram.messages("general")).toEqual([]);
  expect(JSON.stringify(await moulin.db().selectFrom("credentials").selectAll().execute())).not.toContain(
    code,
  );
  expect(await refusalOf(moulin, earlier)).toBe("link-expired");
  await expect(moulin.connect({ token: code })).rejects.toMatchObject(UNAUTHORIZED);
  await expect(moulin.connect({ link: code })).rejects.toMatchObject({ code: "link-expired" });

  const typed = ` ${code.toLowerCase().replace("-", "").replace("-", " ")}\n`;
  const answers = await Promise.all([redeem(moulin, typed), redeem(moulin, typed)]);
  expect(answers.map(({ body }) => body.user?.id ?? body.error.code).sort()).toEqual([
    ada.id,
    "link-expired",
  ]);

  const late = codeIn(await askForCode(bram));
  moulin.clock.skip(5 * 60_000);
  expect(await refusalOf(moulin, late)).toBe("link-expired");
  expect(await refusalOf(moulin, 7)).toBe("bad-request");
});

test("wrong codes are limited, even when sent at once, and right ones cost nothing", async () => {
  const moulin = await startWithDiscord({ limits: { wrongCodesPerMinute: 2 } });
  for (const _ of [1, 2, 3]) await linkedToken(moulin, moulin.ada);
  const code = codeIn(await askForCode(moulin.ada));
  const refusals = await Promise.all(["", "a", "b"].map((wrong) => refusalOf(moulin, wrong)));
  expect(refusals.sort()).toEqual(["link-expired", "link-expired", "rate-limited"]);
  expect(await refusalOf(moulin, code)).toBe("rate-limited");
  moulin.clock.skip(60_000);
  expect((await moulin.connect({ code })).user.id).toBe(moulin.ada.id);
});

test("/link and /invite obey ALLOWED_GUILDS", async () => {
  const { ada } = await startWithDiscord({ env: { ALLOWED_GUILDS: "1200000000000000099" } });
  for (const name of ["link", "invite"]) expect(await answerTo(ada, name)).toContain("only for the servers");
});

test("the sign-in is renewed by use, and expires without it", async () => {
  const moulin = await startWithDiscord({ limits: { desktopSignInDays: 10 } });
  const token = await linkedToken(moulin, moulin.ada);
  for (const _ of [1, 2]) {
    moulin.clock.skip(9 * DAY_MS);
    (await moulin.connect({ token })).close();
  }
  moulin.clock.skip(11 * DAY_MS);
  await expect(moulin.connect({ token })).rejects.toMatchObject(UNAUTHORIZED);
});

test("signing out ends one sign-in, the button all of a user's games, and /forget-me everything", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, url } = moulin;
  const tokens = [];
  for (const person of [ada, ada, ada, bram]) tokens.push(await linkedToken(moulin, person));
  await signOut({ url, token: tokens[0] });
  await expect(moulin.connect({ token: tokens[0] })).rejects.toMatchObject(UNAUTHORIZED);
  await ada.launch("general");
  const activityToken = await moulin.activityToken(ada);

  const states = record(await moulin.connect({ token: tokens[1] }), "state");
  const answer = await askForCode(ada);
  await ada.click(answer.id, "Sign out all my desktop games");
  await expect.poll(() => states.at(-1)?.error.code).toBe("signed-out");
  await expect.poll(() => ada.messages("general").at(-1).content).toContain("are signed out");
  await expect(moulin.connect({ token: tokens[2] })).rejects.toMatchObject(UNAUTHORIZED);
  expect(await refusalOf(moulin, codeIn(answer))).toBe("link-expired");
  await moulin.connect({ token: activityToken });

  await moulin.connect({ token: tokens[3] });
  const question = await privateAnswer(bram, "general", () => bram.command("general", "forget-me"));
  await bram.click(question.id, question.buttons[0].label);
  const rows = moulin.db().selectFrom("credentials").selectAll().where("user_id", "=", bram.id);
  await expect.poll(() => rows.execute()).toEqual([]);
});

test("Join on the card reaches a running game, opens no Activity, and seats nobody", async () => {
  const moulin = await hosted({ metadata: { "card.secret": "open sesame" } });
  const { bram, lobby, card } = moulin;
  expect(card.embed().title).toBe("Desktop game");
  expect(card.buttons()).toEqual(["Join", "Invite friends", "End lobby"]);
  expect(JSON.stringify(card.message())).not.toContain("sesame");

  const { relay, joins } = await startGame(moulin, bram);
  expect((await clickFor(bram, card, "Join")).content).toContain("Sent to your game");
  await expect
    .poll(() => joins)
    .toEqual([{ name: "join", lobbyId: lobby.id, code: lobby.code, role: "player", secret: "open sesame" }]);
  expect([bram.activity(), relay.state, lobby.members.length]).toEqual([null, "connected", 1]);

  await relay.joinLobby(joins[0].code);
  await lobby.update({
    metadata: { "card.title": "Maze", "card.description": "Run!", "card.state": "Level 2" },
  });
  await expect.poll(card.embed).toMatchObject({ title: "Maze", description: "Run!" });
  expect([card.field("State"), card.field("Players")]).toEqual(["Level 2", expect.stringContaining("Bram")]);
  expect((await clickFor(bram, card, "Join")).content).toContain("already in that lobby");

  await endLobby(moulin.ada, card);
  await expect.poll(card.buttons).toEqual([]);
  expect([card.embed().title, joins.length]).toEqual(["Maze", 1]);
});

test("with no game running, the click waits a few minutes for one, and is delivered once", async () => {
  const moulin = await hosted();
  const { bram, cleo, lobby, card } = moulin;
  for (const person of [bram, cleo])
    expect((await clickFor(person, card, "Join")).content).toContain(`MOULIN_JOIN=${lobby.code}`);
  const first = await startGame(moulin, bram);
  await expect.poll(() => first.joins).toMatchObject([{ code: lobby.code }]);
  expect(first.relay.lobbies).toEqual([]);

  const second = await startGame(moulin, bram);
  moulin.clock.skip(5 * 60_000);
  const late = await startGame(moulin, cleo);
  await Promise.all([second.relay.ping(), late.relay.ping()]);
  expect([second.joins, late.joins]).toEqual([[], []]);
});

test("a game that is restarted is not given its seat, and takes it back after a click", async () => {
  const moulin = await hosted({ capacity: 1 });
  const { relay, joins } = await startGame(moulin, moulin.ada);
  expect(relay.lobbies).toEqual([]);
  await clickFor(moulin.ada, moulin.card, "Join");
  await expect.poll(() => joins).toHaveLength(1);
  expect((await relay.joinLobby(joins[0].code)).ownerId).toBe(moulin.ada.id);
});

test("/join takes either code, and a full lobby, a lock and a ban are explained", async () => {
  const moulin = await hosted({ capacity: 1 });
  const { bram, cleo, lobby, card } = moulin;
  const { joins } = await startGame(moulin, bram);
  expect((await clickFor(bram, card, "Join")).content).toBe("That lobby is full.");
  await answerTo(bram, "join", { code: lobby.spectatorCode });
  await expect.poll(() => joins).toMatchObject([{ code: lobby.spectatorCode, role: "spectator" }]);
  expect(await answerTo(cleo, "join", { code: lobby.spectatorCode })).toContain(`=${lobby.spectatorCode}`);
  await lobby.update({ capacity: 2, locked: true });
  expect(await answerTo(bram, "join", { code: lobby.code })).toContain("locked");
  await lobby.ban(bram.id);
  expect((await clickFor(bram, card, "Join")).content).toContain("banned");
  expect(joins).toHaveLength(1);
});

test("the Activity and a desktop game are never led into each other's lobbies", async () => {
  const moulin = await hosted();
  const { ada, bram, cleo, lobby, card } = moulin;
  await clickFor(bram, card, "Join");
  for (const person of [bram, ada]) {
    await person.launch("general");
    const { lobbies } = await moulin.enter(person);
    expect(lobbies).toHaveLength(1);
    expect(lobbies[0].id).not.toBe(lobby.id);
  }

  const ours = await play(ada);
  const running = await startGame(moulin, cleo);
  expect((await cleo.click(ours.id, "Join")).callback).toBe(12);
  await running.relay.ping();
  const started = await startGame(moulin, cleo);
  await started.relay.ping();
  for (const { relay, joins } of [running, started]) expect([relay.lobbies, joins]).toEqual([[], []]);
  expect((await moulin.enter(cleo)).launchLobby.code).toBe(ours.code());
});

test("/invite posts the lobby entered last, Moulin's own too, and none for a spectator", async () => {
  const moulin = await hosted();
  const { ada, bram, cleo, host, lobby } = moulin;
  const second = await host.relay.createLobby();
  expect((await postCard(ada)).code()).toBe(second.code);

  expect(await answerTo(bram, "invite")).toContain("not in a lobby");
  await (await startGame(moulin, bram)).relay.joinLobby(lobby.spectatorCode);
  expect(await answerTo(bram, "invite")).toContain("only watching");

  await cleo.launch("general");
  const { launchLobby } = await moulin.enter(cleo);
  const card = await postCard(cleo, "voice");
  expect([card.code(), card.buttons()]).toEqual([
    launchLobby.code,
    expect.arrayContaining(["Play in browser"]),
  ]);
});

test("an invitation to a desktop lobby offers only Join, and no new lobby once it has ended", async () => {
  const { ada, bram, lobby, card } = await hosted();
  await ada.pickUsers((await clickFor(ada, card, "Invite friends")).id, ["bram"]);
  const invitation = () => bram.messages("general").find(({ content }) => content.includes("invites you"));
  await expect.poll(() => invitation()?.buttons.map(({ label }) => label)).toEqual(["Join"]);
  await lobby.leave();
  const answer = await clickFor(bram, invitation(), "Join");
  expect([answer.content, answer.buttons]).toEqual([expect.stringContaining("has ended"), []]);
});

test("only the latest ten cards of a lobby are kept up to date", async () => {
  const moulin = await hosted();
  const stored = async () =>
    (await moulin.db().selectFrom("cards").selectAll().execute()).map((row) => row.message_id).sort();
  const ids = [];
  while (ids.length < 10) ids.push((await postCard(moulin.ada)).id);
  await expect.poll(stored).toEqual(ids);
});

test("a backend's lobby and tokens work with desktop: true, and all of it outlasts a restart", async () => {
  const moulin = await startWithDiscord({ env: { ADMIN_KEY } });
  const { ada, bram } = moulin;
  const admin = adminOf(moulin);
  const { id: lobbyId, code } = (await admin("POST", "/lobbies", {})).body;
  const mint = async ({ id, name }, more = {}) =>
    (await admin("POST", "/tokens", { userId: id, name, ...more })).body.token;
  const token = await mint(ada, { lobbyId });
  const host = await connectGame(moulin, { token }, true);
  await expect.poll(() => host.joins).toEqual([{ name: "join", lobbyId, code, role: "player" }]);
  expect(host.relay.lobbies).toEqual([]);
  await host.relay.joinLobby(code);
  const card = await postCard(ada);
  await clickFor(bram, card, "Join");
  await expect.poll(() => moulin.db().selectFrom("cards").selectAll().execute()).toHaveLength(1);

  await moulin.restart();
  const friend = await connectGame(moulin, { token: await mint(bram) }, true);
  await expect.poll(() => friend.joins).toMatchObject([{ code }]);
  expect((await clickFor(bram, card, "Join")).content).toContain("Sent to your game");
  await friend.relay.joinLobby(code);
  await expect.poll(() => card.field("Players")).toContain("Bram");
  await expect.poll(() => host.relay.state).toBe("connected");
  await host.relay.ping();
  expect(host.joins).toHaveLength(1);

  await admin("DELETE", `/lobbies/${lobbyId}`);
  expect((await connectGame(moulin, { token }, true)).relay.launchError.code).toBe("lobby-not-found");
});

test("a socket that is not a desktop game's is never sent join", async () => {
  const moulin = await hosted();
  const { bram, card, admin } = moulin;
  const { token } = (await admin("POST", "/tokens", { userId: bram.id, name: "Bram" })).body;
  const { relay, joins } = await connectGame(moulin, { token });
  expect((await clickFor(bram, card, "Join")).content).toContain("not connected");
  await relay.ping();
  expect([joins, relay.lobbies]).toEqual([[], []]);
});

test("a backend can ask whose token it has been shown", async () => {
  const moulin = await startWithDiscord({ env: { ADMIN_KEY, ALLOW_GUESTS: "true" } });
  const { ada, url } = moulin;
  const check = (token, key = ADMIN_KEY) => adminOf(moulin, key)("POST", "/tokens/check", { token });
  const token = await linkedToken(moulin, ada);
  expect((await check(token)).body).toEqual({
    user: expect.objectContaining({ id: ada.id }),
    via: "code",
    guildId: expect.any(String),
    channelId: ada.channelId("general"),
    lobbyId: null,
  });
  expect((await check(await moulin.guestToken("Gus"))).body).toMatchObject({ via: "guest", guildId: null });
  expect((await check(token, "wrong")).status).toBe(401);
  expect((await check(undefined)).status).toBe(400);
  await signOut({ url, token });
  for (const refused of [token, "", codeIn(await askForCode(ada))])
    expect(await check(refused)).toMatchObject({ status: 404, body: { error: { code: "token-not-found" } } });
});
