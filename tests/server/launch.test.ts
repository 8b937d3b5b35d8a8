import { expect, test } from "vitest";
import { clickFor, play } from "../support/cards.ts";
import { watchMatches } from "../support/matches.ts";
import { startMaze } from "../support/maze.ts";
import { post, record, startWithDiscord } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";

const landing = async (moulin, person) => (await moulin.enter(person)).launchLobby.code;
const activityLink = (moulin, code) =>
  `https://discord.com/activities/${moulin.sandbox.settings.DISCORD_CLIENT_ID}?custom_id=${code}`;

test.each(["general", "voice", "group", "elsewhere"])(
  "from the App Launcher in %s, people land together",
  async (channel) => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo } = moulin;
    await Promise.all([ada.launch(channel), bram.launch(channel), cleo.launch("council")]);
    const [hers, his, elsewhere] = await Promise.all(
      [ada, bram, cleo].map((person) => landing(moulin, person)),
    );
    expect(his).toBe(hers);
    expect(elsewhere).not.toBe(hers);
  },
);

test("Join leads to that very lobby, among several in one channel", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo, dov } = moulin;
  const [older, newer] = [await play(ada), await play(bram)];
  await cleo.click(older.id, "Join");
  await dov.click(newer.id, "Join");
  expect([await landing(moulin, cleo), await landing(moulin, dov)]).toEqual([older.code(), newer.code()]);
});

test("a later /play does not take the channel from people who are playing", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo } = moulin;
  await ada.launch("general");
  const hers = await landing(moulin, ada);
  await play(bram);
  await cleo.launch("general");
  expect(await landing(moulin, cleo)).toBe(hers);
});

test("a link outranks the channel and an earlier click, but not a click made while its page was loading", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo, dov } = moulin;
  const [linked, clicked] = [await play(ada, "council"), await play(ada, "general")];
  const link = activityLink(moulin, linked.code());
  bram.followLink("general", link);
  await cleo.click(clicked.id, "Join");
  cleo.leaveActivity();
  cleo.followLink("general", link);
  expect([await landing(moulin, bram), await landing(moulin, cleo)]).toEqual([linked.code(), linked.code()]);

  const { instanceId, customId } = dov.followLink("general", link);
  await dov.click(clicked.id, "Join");
  const page = { code: dov.authorize(), instanceId, customId, pageAgeMs: 60_000 };
  const { token } = (await post(`${moulin.url}/api/sign-in/discord`, page)).body;
  expect((await moulin.connect({ token })).launchLobby.code).toBe(clicked.code());
});

test.each(["undefined", "null", "spring-campaign", "x".repeat(200)])(
  "a link's custom_id that is not shaped like a code is no code, and costs no attempt (%#)",
  async (customId) => {
    const moulin = await startWithDiscord({ limits: { wrongCodesPerMinute: 1 } });
    const [card, other] = [await play(moulin.ada), await play(moulin.cleo, "council")];
    moulin.bram.followLink("general", activityLink(moulin, customId));
    const relay = await moulin.enter(moulin.bram);
    expect(relay.launchLobby.code).toBe(card.code());
    expect((await relay.joinLobby(other.code())).code).toBe(other.code());
  },
);

/** Ada makes the voice channel lead to a new lobby of hers. */
async function openInVoice({ ada }) {
  ada.joinVoice();
  const card = await play(ada);
  await expect.poll(card.buttons).toContain("Open in voice");
  return { code: card.code(), invite: (await clickFor(ada, card, "Open in voice")).invitations[0].url };
}

/** Enters by the App Launcher, and closes the Activity again, which keeps the seat for a minute. */
async function comeAndGo(moulin, person, channel) {
  await person.launch(channel);
  const line = await startProxy(moulin.url);
  const { code } = (await moulin.enter(person, line.url)).launchLobby;
  line.refuse(true);
  line.cut();
  person.leaveActivity();
  await expect.poll(async () => (await moulin.health()).sockets).toBe(0);
  return code;
}

test.each([
  ["her invite", (bram, invite) => bram.acceptInvite(invite)],
  ["the App Launcher", (bram) => bram.launch("voice")],
])(
  "after Open in voice, %s leads to the new lobby and not to a seat held from before",
  async (_way, come) => {
    const moulin = await startWithDiscord();
    await comeAndGo(moulin, moulin.bram, "voice");
    const { code, invite } = await openInVoice(moulin);
    await come(moulin.bram, invite);
    expect(await landing(moulin, moulin.bram)).toBe(code);
  },
);

test("a /play that takes an idle channel outranks a seat held from before", async () => {
  const moulin = await startWithDiscord();
  await comeAndGo(moulin, moulin.bram, "general");
  const card = await play(moulin.ada);
  await moulin.bram.launch("general");
  expect(await landing(moulin, moulin.bram)).toBe(card.code());
});

test.each(["general", "voice"])("a voice invite outranks an earlier click on Join in %s", async (channel) => {
  const moulin = await startWithDiscord();
  const { bram, cleo } = moulin;
  await bram.click((await play(cleo, channel)).id, "Join");
  bram.leaveActivity();
  const { code, invite } = await openInVoice(moulin);
  bram.acceptInvite(invite);
  expect(await landing(moulin, bram)).toBe(code);
});

test("someone who pops out in mid-match stays in it, though the channel has just been led elsewhere", async () => {
  const moulin = await startWithDiscord();
  await moulin.bram.launch("voice");
  const lobby = (await moulin.enter(moulin.bram)).launchLobby;
  await startMaze(lobby);
  await openInVoice(moulin);
  moulin.bram.popOut();
  expect(await landing(moulin, moulin.bram)).toBe(lobby.code);
});

test("someone who chose a channel's second lobby is still in it after popping out", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  await ada.launch("general");
  await moulin.enter(ada);
  const card = await play(bram);
  await bram.click(card.id, "Join");
  await moulin.enter(bram);
  bram.popOut();
  expect(await landing(moulin, bram)).toBe(card.code());
});

test("a user of the Activity is told their voice channel, as it changes and after a restart", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  ada.joinVoice();
  await Promise.all([ada.launch("general"), bram.launch("group")]);
  const [hers, his] = [await moulin.enter(ada), await moulin.enter(bram)];
  const channels = () => [hers.voiceChannelId, his.voiceChannelId];
  await expect.poll(channels).toEqual([ada.channelId("voice"), bram.channelId("group")]);
  ada.leaveVoice();
  await expect.poll(() => hers.voiceChannelId).toBeNull();
  await moulin.stop();
  ada.joinVoice("stage");
  await moulin.start();
  await expect.poll(() => hers.voiceChannelId).toBe(ada.channelId("stage"));
});

test("a link to a lobby that has ended says so", async () => {
  const moulin = await startWithDiscord();
  moulin.ada.followLink("general", activityLink(moulin, "XXX-XXX-XXX"));
  const relay = await moulin.enter(moulin.ada);
  expect([relay.launchLobby, relay.launchError.code]).toEqual([undefined, "lobby-not-found"]);
});

test("a click by someone who is connected is pushed to their socket", async () => {
  const moulin = await startWithDiscord();
  await moulin.bram.launch("general");
  const relay = await moulin.enter(moulin.bram);
  const launches = record(relay, "launch");
  const card = await play(moulin.ada);
  await moulin.bram.click(card.id, "Join");
  await expect.poll(() => launches).toMatchObject([{ code: card.code() }]);
});

test("popping out keeps the seat and the match, and another channel cannot claim them", async () => {
  const moulin = await startWithDiscord();
  const { ada } = moulin;
  const { instanceId } = await ada.launch("general");
  const before = (await moulin.enter(ada)).launchLobby;
  await startMaze(before);

  expect(ada.popOut().instanceId).not.toBe(instanceId);
  const after = (await moulin.enter(ada)).launchLobby;
  const watcher = watchMatches(after);
  await expect.poll(() => watcher.match).toMatchObject({ seat: 0, epoch: 1 });
  expect(after.id).toBe(before.id);

  await ada.launch("council");
  const elsewhere = await moulin.enter(ada);
  // The page has the running match too, so that it can ask before leaving it.
  expect(elsewhere.lobbies.map(({ id }) => id)).toEqual([before.id, elsewhere.launchLobby.id]);
});

test("a host who never comes is waited for, and then replaced", async () => {
  const moulin = await startWithDiscord();
  const card = await play(moulin.ada);
  moulin.clock.skip(5 * 60_000);
  await moulin.bram.click(card.id, "Join");
  const lobby = (await moulin.enter(moulin.bram)).launchLobby;
  expect(lobby).toMatchObject({ ownerId: moulin.ada.id, capacity: 50 });
  moulin.clock.skip(30_000);
  await expect.poll(() => [lobby.ownerId, card.field("Host")]).toEqual([moulin.bram.id, "Bram"]);
});

test("after a restart, a host who has yet to come is still waited for, and one who has left is not", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo, dov } = moulin;
  const [left, awaited] = [await play(ada), await play(bram)];
  const ownerOnJoining = async (person, card) => {
    await person.click(card.id, "Join");
    const lobby = (await moulin.enter(person)).launchLobby;
    await lobby.leave();
    return lobby.ownerId;
  };
  expect(await ownerOnJoining(ada, left)).toBe(ada.id);
  await moulin.restart();
  expect([await ownerOnJoining(cleo, left), await ownerOnJoining(dov, awaited)]).toEqual([cleo.id, bram.id]);
});

test("a search stays within the server that was verified at sign-in", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo } = moulin;
  await Promise.all([ada.launch("council"), bram.launch("general"), cleo.launch("elsewhere")]);
  const { code } = await (await moulin.enter(ada)).createLobby({ visibility: "public" });
  expect(await (await moulin.enter(bram)).searchLobbies()).toMatchObject([{ code }]);
  expect(await (await moulin.enter(cleo)).searchLobbies()).toEqual([]);
});

test("joining a private channel's lobby from a public channel does not open it to that channel", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  const card = await play(ada, "council");
  await ada.command("general", "join", { code: card.code() });
  const lobby = (await moulin.enter(ada)).launchLobby;
  expect([lobby.code, lobby.channelIds]).toEqual([card.code(), [ada.channelId("council")]]);
  await bram.launch("general");
  expect(await landing(moulin, bram)).not.toBe(card.code());
});

test("a click that was pushed is forgotten once its lobby has ended", async () => {
  const moulin = await startWithDiscord();
  const { ada } = moulin;
  await ada.launch("general");
  const relay = await moulin.enter(ada);
  const card = await play(ada);
  await ada.click(card.id, "Join");
  await expect.poll(() => relay.launchLobby.code).toBe(card.code());
  await Promise.all(relay.lobbies.map((lobby) => lobby.delete()));
  expect((await moulin.enter(ada)).launchLobby).toBeDefined();
});
