import { expect, test } from "vitest";
import { cardHandle, play } from "../support/cards.ts";
import { watchMatches } from "../support/matches.ts";
import { startMaze } from "../support/maze.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";

const botOf = async (moulin) => (await moulin.health()).bot;

test("registering twice keeps the Entry Point, and reaches every kind of install", async () => {
  const moulin = await startWithDiscord();
  await moulin.restart();
  const commands = moulin.sandbox.commands();
  expect(commands.map(({ name, type }) => [name, type])).toEqual([
    ["launch", 4],
    ["play", 1],
    ["lobbies", 1],
    ["join", 1],
    ["invite", 1],
    ["link", 1],
    ["forget-me", 1],
    ["unpublish", 1],
    ["leaderboard", 1],
    ["stats", 1],
    ["daily", 1],
    ["moulin", 1],
  ]);
  expect(commands[1]).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
  expect(moulin.sandbox.traffic.filter(({ status }) => status >= 400)).toEqual([]);
});

test("an Entry Point that is left to the bot launches too", async () => {
  const { sandbox, ada } = await startWithDiscord();
  sandbox.setEntryPointHandler(1);
  expect(await ada.launch("general")).not.toBeNull();
});

test("twenty quick clicks on a stalled disk are each answered once, in time", async () => {
  const moulin = await startWithDiscord();
  const people = [moulin.ada, moulin.bram, moulin.cleo, moulin.dov];
  const card = await play(moulin.ada);
  const release = await moulin.stallStorage();
  const labels = ["Join", "Play in browser", "Invite friends", "Join", "Play in browser"];
  const clicks = people.flatMap((person) => labels.map((label) => person.click(card.id, label)));
  const outcomes = await Promise.all([moulin.bram.command("general", "play"), ...clicks]);
  release();

  expect(outcomes.map(({ callback }) => callback)).toEqual([5, ...people.flatMap(() => [12, 5, 4, 12, 5])]);
  for (const person of people)
    await expect.poll(() => person.messages("general").filter(({ loading }) => loading)).toEqual([]);
  expect(cardHandle(moulin.ada, "general", outcomes[0].originalId).field("Host")).toBe("Bram");
  expect(outcomes.map(({ answers }) => answers)).toEqual(Array(21).fill(1));
});

test("an unknown interaction and a dropped gateway harm no match", async () => {
  const moulin = await startWithDiscord();
  const card = await play(moulin.ada);
  await moulin.ada.click(card.id, "Join");
  const lobby = (await moulin.enter(moulin.ada)).launchLobby;
  const watcher = watchMatches(lobby);
  await startMaze(lobby);

  moulin.sandbox.failNext({ path: "/callback", code: 10062 });
  expect((await moulin.bram.click(card.id, "Join")).callback).toBeNull();
  moulin.sandbox.dropGateway();
  await expect.poll(moulin.sandbox.botOnline).toBe(false);
  await expect.poll(moulin.sandbox.botOnline).toBe(true);
  await moulin.botReady();
  expect((await moulin.bram.click(card.id, "Join")).callback).toBe(12);
  expect([watcher.round().phase, watcher.match.stats.resyncs]).toEqual(["playing", 0]);
});

test("when Discord fails at start-up, the server serves, and the bot comes up later", async () => {
  let recover = null;
  const moulin = await startWithDiscord({
    env: { ALLOW_GUESTS: "true" },
    before(sandbox) {
      recover = sandbox.failNext({ path: "/", status: 503, times: Number.POSITIVE_INFINITY });
    },
  });
  await expect
    .poll(() => botOf(moulin))
    .toEqual({ state: "connecting", problem: expect.stringContaining("Could not connect") });
  await startMaze(await (await moulin.guest("Ada")).createLobby());
  recover();
  await moulin.botReady();
  await play(moulin.ada);
});

test("a Discord that cannot be reached at all is reported", async () => {
  const proxy = await startProxy((await startServer()).url);
  proxy.refuse(true);
  const moulin = await startWithDiscord({ env: { DISCORD_API_URL: proxy.url }, before() {} });
  await expect
    .poll(() => botOf(moulin))
    .toEqual({ state: "connecting", problem: expect.stringContaining("Could not connect") });
});

test("a wrong token is named on /healthz", async () => {
  const moulin = await startWithDiscord({ env: { DISCORD_BOT_TOKEN: "wrong" }, before() {} });
  await expect.poll(moulin.health).toMatchObject({
    ok: true,
    bot: { state: "failed", problem: expect.stringContaining("DISCORD_BOT_TOKEN") },
  });
});
