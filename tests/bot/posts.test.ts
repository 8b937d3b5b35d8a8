import { describe, expect, test } from "vitest";
import { OTHER_GUILD } from "../../sandbox/cast.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { cardHandle, clickFor, secretIn } from "../support/cards.ts";
import { enterDaily, skipToNoon, sprints } from "../support/daily.ts";
import { nightOf } from "../support/matches.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { allLinked } from "../support/nodes.ts";
import { openPanel, postsIn } from "../support/panel.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";

const POSTING = { method: "POST", path: /^\/channels\/\d+\/messages$/ };

async function start(options) {
  const moulin = await startWithDiscord(options);
  skipToNoon(moulin.clock);
  return { ...moulin, panel: await openPanel(moulin.cleo, "council") };
}

const statesIn = async ({ db }) =>
  (await db().selectFrom("guild_posts").select("note").execute()).map(({ note }) => JSON.parse(note).state);
const allSent = (moulin) => expect.poll(() => statesIn(moulin)).toEqual(["sent"]);

/** Gives the bot a reason to look at what is due, and then the time that several queries and answers take. */
async function settle({ cleo }) {
  const panel = await openPanel(cleo, "council");
  for (let times = 0; times < 2; times++) await panel.allowChannels();
}

describe("the daily post", () => {
  test("has yesterday's podium and picture, pings the chosen role, and is left alone by its buttons", async () => {
    const times = [61_500, 59_000, 70_000].map((timeMs) => ({ timeMs }));
    const moulin = await start({ games: sprints(times) });
    const { ada, bram, dov, clock, panel, db } = moulin;
    async function run(person) {
      await person.launch("voice");
      const relay = await moulin.enter(person);
      await (await enterDaily(relay)).run();
      relay.close();
    }
    await Promise.all([run(ada), run(bram)]);
    await expect.poll(() => db().selectFrom("results").selectAll().execute()).toHaveLength(2);
    await db()
      .updateTable("daily_runs")
      .set({ user_name: "*@here*" })
      .where("time_ms", "=", 61_500)
      .execute();
    await panel.pingRole("Players");
    clock.skip(DAY_MS);
    await run(dov);
    expect(postsIn(ada)).toEqual([]);

    await (await openPanel(moulin.cleo)).postDailyIn("general");
    await expect.poll(() => postsIn(ada), { timeout: 20_000 }).toHaveLength(1);
    const [post] = postsIn(ada);
    expect(post.pinged).toEqual(["ada", "bram"]);
    expect(post.embeds[0].description).toMatch(
      /\*\*1st\*\* `0:59.00` \w+\n\*\*2nd\*\* `1:01.50` \\\*\\@here\\\*\n\nServer streak: 1 day$/,
    );
    const [picture] = post.attachments;
    expect(post.embeds[0].image.url).toBe(picture.url);
    expect(picture.description).toMatch(/Yesterday's podium.*0:59.00.*1:01.50/);
    expect(picture.description).not.toContain("Dov");

    expect((await clickFor(ada, post, "Today's times")).embeds[0].description).toContain("`1:10.00` Dov");
    await ada.click(post.id, "Run today's maze");
    expect((await moulin.enter(ada)).launchLobby.metadata["moulin.daily"]).toBe("1");
    expect(postsIn(ada)).toMatchObject([{ editedAt: null, embeds: post.embeds }]);
  });

  test("comes once a day, stops after three days with no player, and wakes the day after a run", async () => {
    const moulin = await start({ games: sprints([{ timeMs: 5000 }]) });
    const { ada, clock, panel, sandbox } = moulin;
    sandbox.setPermissions("general", "bot", { deny: ["AttachFiles"] });
    await panel.pingRole("Council");
    await panel.postDailyIn("general");
    await allSent(moulin);
    await moulin.restart();
    for (const count of [1, 2, 3, 3]) {
      await settle(moulin);
      await expect.poll(() => postsIn(ada)).toHaveLength(count);
      clock.skip(DAY_MS);
    }
    await ada.launch("voice");
    await (await enterDaily(await moulin.enter(ada))).run();
    await settle(moulin);
    expect(postsIn(ada).map(({ content }) => content)).toEqual(["", "", ""]);
    clock.skip(DAY_MS);
    await expect.poll(() => postsIn(ada)[3]?.embeds[0].description).toContain("`0:05.00` Ada");
  });

  test.each([
    ["by its nonce", ["ReadMessageHistory"], 0],
    ["in the channel's history", [], 3_600_000],
    ["or not at all, and then dropped", ["ReadMessageHistory"], 3_600_000],
  ])("is not repeated after a crash: it is found %s", async (_, deny, downMs) => {
    const moulin = await start();
    const { ada, clock, panel, sandbox } = moulin;
    sandbox.setPermissions("general", "bot", { deny });
    const gate = sandbox.holdNext(POSTING);
    await panel.postDailyIn("general");
    await gate.reached;
    await moulin.crash();
    gate.open();
    await expect.poll(() => postsIn(ada)).toHaveLength(1);
    clock.skip(downMs);
    await moulin.start();
    await allSent(moulin);
    expect(postsIn(ada)).toHaveLength(1);
  });

  test("is made later after an outage, and a refusal is named to the manager", async () => {
    const moulin = await start();
    const { ada, clock, panel, sandbox, logs } = moulin;
    sandbox.failNext({ ...POSTING, code: 200000 });
    await panel.postDailyIn("general");
    await expect.poll(() => panel.read("Daily post")).toContain("refused the last post: Message was blocked");

    const recover = sandbox.failNext({ ...POSTING, status: 503, times: Infinity });
    clock.skip(3_600_000);
    await expect.poll(() => logs.filter(({ msg }) => msg.includes("daily post"))).toHaveLength(2);
    recover();
    clock.skip(3_600_000);
    await allSent(moulin);
    expect(postsIn(ada)).toHaveLength(1);
  });
});

describe("a game night", () => {
  test("opens a lobby when its event starts, which the first to arrive hosts, and again each week", async () => {
    const moulin = await start();
    const { ada, bram, cleo, clock, panel } = moulin;
    const eventId = cleo.createEvent("Friday <@1100000000010000001>", { isWeekly: true });
    await panel.allowGames("snake");
    await panel.planNight(eventId, "general");
    expect(postsIn(ada)).toEqual([]);

    clock.skip(3_600_000);
    await allSent(moulin);
    const card = cardHandle(ada, "general", postsIn(ada)[0].id);
    expect(card.message()).toMatchObject({ content: expect.stringContaining("has started"), pinged: [] });
    expect(card.field("Host")).toBe("whoever joins first");
    await moulin.restart();
    await bram.click(card.id, "Join");
    const { launchLobby } = await moulin.enter(bram);
    expect([launchLobby.ownerId, nightOf(launchLobby).gameId]).toEqual([bram.id, "snake"]);
    await expect.poll(() => card.field("Host")).toBe("Bram");
    expect(postsIn(ada)).toHaveLength(1);

    cleo.endEvent(eventId);
    cleo.startEvent(eventId);
    await expect.poll(() => postsIn(ada)).toHaveLength(2);
    await allSent(moulin);

    // The bot sees neither this end nor this start.
    await moulin.stop();
    cleo.endEvent(eventId);
    clock.skip(7 * DAY_MS);
    cleo.startEvent(eventId);
    await moulin.start();
    await expect.poll(() => postsIn(ada)).toHaveLength(3);
  });

  test("in a voice channel waits to be started, survives a crash with one card, and leaves the panel when it is over", async () => {
    const moulin = await start();
    const { ada, cleo, clock, panel, sandbox } = moulin;
    const eventId = cleo.createEvent("Quiz", { where: "voice", startsInMs: 0 });
    await panel.planNight(eventId, "voice");
    const gate = sandbox.holdNext(POSTING);
    cleo.startEvent(eventId);
    await gate.reached;
    await moulin.crash();
    gate.open();
    await expect.poll(() => postsIn(ada, "voice")).toHaveLength(1);
    clock.skip(5 * 60_000);
    await moulin.start();
    await allSent(moulin);

    await ada.launch("voice");
    await moulin.enter(ada);
    await expect
      .poll(() => postsIn(ada, "voice").map(({ embeds }) => embeds[0].fields[0].value))
      .toEqual(["Ada"]);
    expect((await moulin.health()).lobbies).toBe(1);
    cleo.endEvent(eventId);
    await expect.poll(() => panel.read("Game nights")).toBe("None");
  });

  test("in a voice channel's chat waits for the Connect permission, which is named to the manager", async () => {
    const moulin = await start();
    const { ada, cleo, panel, sandbox } = moulin;
    sandbox.setPermissions("voice", "bot", { deny: ["Connect"] });
    const eventId = cleo.createEvent("Quiz", { where: "voice" });
    await panel.planNight(eventId, "voice");
    expect(panel.field("Game nights")).toContain("Moulin needs the **Connect** permission in");
    cleo.startEvent(eventId);
    await settle(moulin);
    expect(await statesIn(moulin)).toEqual([]);

    sandbox.setPermissions("voice", "bot", {});
    await settle(moulin);
    await expect.poll(() => postsIn(ada, "voice")).toHaveLength(1);
  });

  test("and the daily post stop in a server that ALLOWED_GUILDS leaves out", async () => {
    const moulin = await start();
    const { ada, cleo, clock, panel, sandbox, dataDir } = moulin;
    const eventId = cleo.createEvent("Quiz", { where: "voice" });
    await panel.planNight(eventId, "general");
    await panel.postDailyIn("general");
    await allSent(moulin);
    await moulin.stop();
    clock.skip(DAY_MS);
    cleo.startEvent(eventId);
    const closed = await startServer({
      env: { ...sandbox.settings, ALLOWED_GUILDS: OTHER_GUILD.id },
      clock,
      dataDir,
    });
    await expect.poll(async () => (await closed.health()).bot).toEqual({ state: "ready" });
    await cleo.command("council", "moulin");
    expect(cleo.messages("council").at(-1).content).toContain("only for the servers");
    await closed.stop();
    expect(postsIn(ada)).toHaveLength(1);
    await moulin.start();
    await expect.poll(() => postsIn(ada)).toHaveLength(3);
  });
});

describe.skipIf(!hasPostgres)("on two nodes", () => {
  const postgres = usePostgres();

  test("a choice holds on the node without the bot, which does not post again when it takes over", async () => {
    const env = { DATABASE_URL: await postgres.newDatabase() };
    const first = await start({ env });
    const { ada, bram, cleo, clock, panel, sandbox } = first;
    const second = await startServer({ env: { ...sandbox.settings, ...env }, clock });
    await allLinked([first, second]);
    await ada.launch("general");
    const token = await first.activityToken(ada);
    const relay = await second.connect({ token });
    const own = await relay.createLobby();
    await own.matchRequest({ action: "choose", gameId: "crests", options: {} });
    await panel.allowGames("maze", "snake");
    await expect.poll(() => nightOf(own).gameId).not.toBe("crests");

    await panel.allowChannels("council");
    await expect(relay.createLobby()).rejects.toMatchObject({ code: "channel-not-allowed" });
    await panel.allowChannels("general");
    const card = { id: (await bram.command("thread", "play")).originalId };
    const link = secretIn(await clickFor(bram, card, "Play in browser", "thread"));
    expect((await second.connect({ link })).launchLobby).toBeDefined();

    await panel.postDailyIn("general");
    await allSent(second);
    await first.stop();
    await expect
      .poll(async () => (await second.health()).bot, { timeout: 15_000 })
      .toEqual({ state: "ready" });
    await settle({ cleo });
    expect(postsIn(ada)).toHaveLength(1);
    clock.skip(DAY_MS);
    await expect.poll(() => postsIn(ada)).toHaveLength(2);
  });
});
