import { expect, test } from "vitest";
import { renderCard } from "../../bot/cards/render.ts";
import { builtInGames } from "../../games/server.ts";
import { newGameNight } from "../../shared/game-night/state.ts";
import { cardHandle, clickFor, endLobby, play } from "../support/cards.ts";
import { fastClock } from "../support/clock.ts";
import { games } from "../support/games.ts";
import { startMaze } from "../support/maze.ts";
import { record, startWithDiscord } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";

const MINUTE = 60_000;
const edits = ({ sandbox }) => sandbox.traffic.filter(({ method }) => method === "PATCH");
const choose = (lobby, options) => lobby.matchRequest({ action: "choose", gameId: "maze", options });

async function hosted(channel = "general", clock = fastClock()) {
  const moulin = await startWithDiscord({ clock });
  const card = await play(moulin.ada, channel);
  await moulin.ada.click(card.id, "Join");
  const lobby = (await moulin.enter(moulin.ada)).launchLobby;
  await expect.poll(() => card.field("Players")).toBe("Ada");
  return { moulin, card, lobby };
}

test.each(["general", "voice", "dm", "group", "elsewhere"])(
  "in %s, the card is public and follows its lobby to the end",
  async (channel) => {
    const { moulin, card, lobby } = await hosted(channel);
    expect(card.message().ephemeral).toBe(false);
    expect([card.embed().title, card.field("Host"), card.field("State"), card.code()]).toEqual([
      "Windmill Run",
      "Ada",
      "Waiting to start",
      lobby.code,
    ]);
    await startMaze(lobby);
    await expect.poll(() => card.field("State")).toBe("Playing");
    expect(card.embed().description).toContain("**Small**");

    const events = record(lobby, "delete");
    const question = await clickFor(moulin.ada, card, "End lobby", channel);
    expect(events).toEqual([]);
    await moulin.ada.click(question.id, "End it anyway");
    await expect.poll(card.buttons).toEqual(["New lobby"]);
    expect([card.embed().description, events]).toEqual([
      "The host or a moderator has ended this lobby.",
      [{ name: "delete", reason: "ended" }],
    ]);
  },
);

test("a member cannot end the lobby, and the host is asked first", async () => {
  const { moulin, card } = await hosted();
  expect((await clickFor(moulin.bram, card, "End lobby")).content).toBe(
    "Only the host or a moderator can end the lobby.",
  );
  expect((await clickFor(moulin.ada, card, "End lobby")).content).toContain("stars go with it");
  expect((await moulin.health()).lobbies).toBe(1);
});

test("someone who vanishes is shown away and then dropped, and an empty lobby idles out", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const proxy = await startProxy(moulin.url);
  const card = await play(moulin.ada);
  await moulin.ada.click(card.id, "Join");
  await moulin.enter(moulin.ada, proxy.url);
  proxy.refuse(true);
  proxy.cut();
  await expect.poll(() => card.field("Players")).toBe("Ada (away)");
  moulin.clock.skip(MINUTE);
  await expect.poll(() => card.field("Players")).toContain("Nobody");
  moulin.clock.skip(20 * MINUTE);
  await expect.poll(() => card.embed().description).toBe("This lobby closed after standing empty.");
  await expect.poll(() => moulin.db().selectFrom("cards").selectAll().execute()).toEqual([]);
});

test("at minute 16 the card still updates, through the channel", async () => {
  const { moulin, card, lobby } = await hosted();
  moulin.clock.skip(16 * MINUTE);
  await choose(lobby, { size: "large" });
  await expect.poll(() => card.embed().description).toContain("**Large**");
  expect(edits(moulin).at(-1).path).toMatch(/^\/channels\//);
  expect(edits(moulin).filter(({ status }) => status !== 200)).toEqual([]);
});

test("over three hours, edits are merged, a 30046 is waited out, and the last state wins", async () => {
  const { moulin, card, lobby } = await hosted();
  for (const [hour, last] of ["small", "large", "medium"].entries()) {
    moulin.clock.skip(60 * MINUTE);
    const status = [null, 429, 400][hour];
    if (status)
      moulin.sandbox.failNext({
        method: "PATCH",
        path: "/channels/",
        status,
        code: 30046,
        retryAfterMs: 300,
      });
    for (let change = 0; change < 30; change++)
      await choose(lobby, { mode: change % 2 ? "race" : "together" });
    await choose(lobby, { size: last });
    await expect.poll(() => card.embed().description.toLowerCase()).toContain(`**race** · maze: **${last}**`);
  }
  expect(edits(moulin).length).toBeLessThan(15);
  expect(edits(moulin).filter(({ status }) => status !== 200)).toHaveLength(2);
});

test("after a restart the card goes on following, and its buttons work", async () => {
  const { moulin, card, lobby } = await hosted();
  await moulin.restart();
  await expect.poll(() => choose(lobby, { size: "large" })).toBeUndefined();
  await expect.poll(() => card.embed().description).toContain("**Large**");
  await moulin.bram.click(card.id, "Join");
  expect((await moulin.enter(moulin.bram)).launchLobby.id).toBe(lobby.id);
});

test("where the bot is not a member, a stale card says so, and a click refreshes it", async () => {
  // Its timers stand still once the card is up, so that no edit is on its way when a token expires.
  const clock = fastClock();
  const { moulin, card, lobby } = await hosted("elsewhere", clock);
  clock.after = () => () => {};
  expect(card.embed()).toMatchObject({
    footer: { text: expect.stringContaining("out of date") },
    timestamp: expect.any(String),
  });
  for (const [size, label] of [
    ["Large", "Refresh"],
    ["Small", "Play in browser"],
    ["Medium", "Invite friends"],
  ]) {
    moulin.clock.skip(16 * MINUTE);
    await choose(lobby, { size: size.toLowerCase() });
    await moulin.bram.click(card.id, label);
    await expect.poll(() => card.embed().description).toContain(`**${size}**`);
  }
  expect(edits(moulin).filter(({ path, status }) => status !== 200 || path.startsWith("/channels"))).toEqual(
    [],
  );
});

test("a click on the card of a lobby that ended unseen closes the card and offers a new lobby", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const card = await play(moulin.ada, "elsewhere");
  await moulin.restart();
  moulin.clock.skip(20 * MINUTE);
  await expect.poll(async () => (await moulin.health()).lobbies).toBe(0);

  const offer = await clickFor(moulin.bram, card, "Join", "elsewhere");
  expect([offer.content, card.buttons()]).toEqual([expect.stringContaining("has ended"), ["New lobby"]]);
  const [{ originalId }, second] = await Promise.all(
    [1, 2].map(() => moulin.bram.click(offer.id, "New lobby")),
  );
  expect([second.callback, (await moulin.health()).lobbies]).toEqual([6, 1]);
  expect(cardHandle(moulin.ada, "elsewhere", originalId).field("Host")).toBe("Bram");
});

test("a deleted card is given up, and play goes on", async () => {
  const { moulin, card, lobby } = await hosted();
  moulin.cleo.deleteMessage(card.id);
  await startMaze(lobby);
  await expect.poll(() => moulin.db().selectFrom("cards").selectAll().execute()).toEqual([]);
  expect((await moulin.health()).matches).toBe(1);

  // By the time that a later card has been edited, a retry would have come too.
  await lobby.matchRequest({ action: "stop" });
  const later = await play(moulin.bram);
  await endLobby(moulin.bram, later);
  await expect.poll(later.buttons).toEqual(["New lobby"]);
  expect(edits(moulin).filter(({ status }) => status === 404)).toHaveLength(1);
});

test("an edit that Discord fails is made later", async () => {
  const { moulin, card, lobby } = await hosted();
  moulin.sandbox.failNext({ method: "PATCH", path: "/", status: 500, times: 4 });
  await choose(lobby, { size: "large" });
  await expect.poll(() => card.embed().description).toContain("**Large**");
});

test("names stay text, and a full lobby's card fits Discord's limits", () => {
  const person = (name, id = name) => ({ id, name, avatar: null, metadata: {}, connected: true });
  const fields = (members) => {
    const standings = members.slice(0, 25).map((_, seat) => ({ seat, rank: seat + 1, timeMs: 1000 }));
    const round = {
      phase: "finished",
      roster: members,
      result: { outcome: "ranked", durationMs: 1000, standings },
    };
    const lobby = {
      id: "l",
      code: "C",
      host: members[0],
      members,
      capacity: 100,
      game: { night: { ...newGameNight(games.maze), round } },
    };
    return renderCard(lobby, {
      games: builtInGames,
      language: "en",
      offerVoice: false,
      asOf: null,
    }).embeds[0].fields.map(({ value }) => value);
  };
  expect(fields([person("**x** <@1> @everyone [a](http://b) `c`")])[0]).toBe(
    "\\*\\*x\\*\\* \\<\\@1\\> \\@everyone \\[a\\]\\(http\\://b\\) \\`c\\`",
  );
  const crowded = fields(Array.from({ length: 100 }, (_, id) => person("*".repeat(32), id)));
  expect(Math.max(...crowded.map(({ length }) => length))).toBeLessThanOrEqual(1024);
  expect(crowded[3]).toMatch(/and \d+ more$/);
});

test("a card whose channel refuses the bot for a while catches up afterwards", async () => {
  const { moulin, card, lobby } = await hosted();
  moulin.clock.skip(16 * MINUTE);
  moulin.sandbox.failNext({ method: "PATCH", path: "/channels/", code: 50001 });
  await lobby.delete();
  await expect.poll(card.buttons).toEqual(["New lobby"]);
  expect(moulin.logs).toMatchObject([
    { msg: expect.stringContaining("Could not edit"), err: { code: 50001 } },
  ]);
});
