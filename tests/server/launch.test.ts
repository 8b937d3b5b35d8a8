import { expect, test } from "vitest";
import { play } from "../support/cards.ts";
import { watchMatches } from "../support/matches.ts";
import { startMaze } from "../support/maze.ts";
import { record, startWithDiscord } from "../support/moulin.ts";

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

test("a click outranks a link's code, which outranks the channel", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo } = moulin;
  const [linked, clicked] = [await play(ada, "council"), await play(ada, "general")];
  bram.followLink("general", activityLink(moulin, linked.code()));
  await cleo.click(clicked.id, "Join");
  cleo.followLink("general", activityLink(moulin, linked.code()));
  expect([await landing(moulin, bram), await landing(moulin, cleo)]).toEqual([linked.code(), clicked.code()]);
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
  expect(elsewhere.lobbies.map(({ id }) => id)).toEqual([expect.not.stringContaining(before.id)]);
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
