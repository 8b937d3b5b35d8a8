import { describe, expect, test } from "vitest";
import { HOME_GUILD } from "../../sandbox/cast.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { cardHandle, clickFor, play, privateAnswer, secretIn } from "../support/cards.ts";
import { games } from "../support/games.ts";
import { nightOf, sit } from "../support/matches.ts";
import { post, startServer, startWithDiscord } from "../support/moulin.ts";
import { openPanel } from "../support/panel.ts";

const refusal = (code) => ({ code });
const answerTo = async (person, channel, ...command) =>
  (await privateAnswer(person, channel, () => person.command(channel, ...command))).content;
const linkFor = async (person, card, channel = "general") =>
  secretIn(await clickFor(person, card, "Play in browser", channel));

/** Launches as the App Launcher does, of which the bot hears nothing, and resolves to the sign-in's error. */
async function signInError({ url }, person, channel) {
  const { instanceId } = await person.launch(channel);
  return (await post(`${url}/api/sign-in/discord`, { code: person.authorize(), instanceId })).body.error
    ?.code;
}

describe("/moulin", () => {
  test("is private, for managers in servers, checked at every click, and in the manager's language", async () => {
    const { ada, cleo, sandbox } = await startWithDiscord();
    for (const [person, channel] of [
      [ada, "general"],
      [cleo, "dm"],
      [cleo, "elsewhere"],
    ])
      await expect(person.command(channel, "moulin")).rejects.toMatchObject(refusal("unknown-command"));
    const panel = await openPanel(cleo);
    expect(panel.message().ephemeral).toBe(true);
    expect(panel.embed().fields.map(({ value }) => value)).toEqual([
      "Every game is on.",
      "Every channel",
      "Off",
      "None",
    ]);

    sandbox.setPermissions("general", "cleo", { deny: ["ManageGuild"] });
    const refused = await privateAnswer(cleo, "general", () =>
      cleo.pick(panel.id, "Games that are on", ["snake"]),
    );
    expect(refused.content).toContain("**Manage Server**");
    sandbox.setPermissions("general", "cleo", {});
    expect(await panel.read("Games")).toBe("Every game is on.");

    for (const [locale, title] of [
      ["fr", "Moulin sur ce serveur"],
      ["pt-BR", "Moulin neste servidor"],
    ]) {
      cleo.setLocale(locale);
      const translated = await openPanel(cleo);
      for (const page of translated.buttons()) await translated.click(page);
      expect(translated.embed().title).toBe(title);
    }
  });

  test("a game that is off cannot be opened or joined from that server, after a restart too", async () => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo, dov, enter } = moulin;
    const before = await play(ada);
    const outside = await play(dov, "dm");
    const daily = cardHandle(bram, "general", (await bram.command("general", "daily")).originalId);
    const panel = await openPanel(cleo);
    await panel.allowGames("snake", "crests");
    expect(panel.field("Games")).toContain("Windmill Run");
    await expect.poll(() => before.embed().title).not.toBe("Windmill Run");
    await moulin.restart();

    const off = "This server has turned that game off.";
    expect(await answerTo(ada, "general", "play", { game: "maze" })).toBe(off);
    expect(await answerTo(ada, "general", "daily")).toBe(off);
    expect(await answerTo(ada, "general", "join", { code: outside.code() })).toBe(off);
    expect((await clickFor(bram, daily, "Run today's maze")).content).toBe(off);
    expect((await play(ada)).embed().title).toBe(before.embed().title);
    expect((await play(ada, "elsewhere")).embed().title).toBe("Windmill Run");

    await bram.launch("voice");
    const relay = await enter(bram);
    expect(["snake", "crests"]).toContain(nightOf(relay.launchLobby).gameId);
    await expect(relay.joinLobby(outside.code())).rejects.toMatchObject(refusal("game-turned-off"));
    const own = await sit(relay);
    await expect(own.ask("open-daily")).rejects.toMatchObject(refusal("game-turned-off"));
    await expect(own.ask("choose", { gameId: "maze", options: {} })).rejects.toMatchObject(
      refusal("game-turned-off"),
    );
  });

  test("with more games than a menu holds, each page changes its own, and one stays on", async () => {
    const many = Array.from({ length: 26 }, (_, index) => [
      `snake-${index}`,
      { ...games.snake, id: `snake-${index}` },
    ]);
    const { cleo, db } = await startWithDiscord({ games: Object.fromEntries(many) });
    const panel = await openPanel(cleo);
    await panel.pick("Games that are on");
    await panel.click("More games");
    await panel.pick("Games that are on");
    expect(panel.help()).toContain("At least one game must stay on.");
    const { content } = await db().selectFrom("guild_settings").select("content").executeTakeFirstOrThrow();
    expect(JSON.parse(content).disabledGameIds).toEqual(many.slice(0, 25).map(([id]) => id));
  });

  test("a channel that is not allowed is refused at every way in, and a thread follows its parent", async () => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo, dov, enter, connect } = moulin;
    const old = await play(ada, "council");
    const link = await linkFor(cleo, old, "council");
    await ada.click(old.id, "Join");
    const seated = await enter(ada);
    await dov.launch("voice");
    const token = await moulin.activityToken(dov);
    const panel = await openPanel(cleo, "council");
    await panel.allowChannels("general");

    const notHere = `This server does not allow Moulin in this channel. You can play in <#${ada.channelId("general")}>.`;
    expect(await answerTo(bram, "voice", "play")).toBe(notHere);
    expect((await clickFor(cleo, old, "Join", "council")).content).toBe(notHere);
    expect(await answerTo(bram, "general", "join", { code: old.code() })).toContain(
      "no longer allows Moulin",
    );
    expect(await answerTo(bram, "voice", "forget-me")).toContain("This deletes your records");
    expect(await signInError(moulin, bram, "voice")).toBe("channel-not-allowed");
    await expect(connect({ link })).rejects.toMatchObject(refusal("channel-not-allowed"));

    const card = await play(bram, "thread");
    const inThread = await connect({ link: await linkFor(bram, card, "thread") });
    expect(inThread.launchLobby.code).toBe(card.code());
    const outsider = await connect({ token });
    expect(outsider.launchError).toMatchObject(refusal("channel-not-allowed"));
    const invited = new Promise((resolve) => outsider.on("invite", resolve));
    await inThread.launchLobby.invite(dov.id);
    for (const enters of [
      () => outsider.createLobby(),
      () => outsider.joinLobby(card.code()),
      async () => (await invited).accept(),
    ])
      await expect(enters()).rejects.toMatchObject(refusal("channel-not-allowed"));
    expect(seated.launchLobby.members.map(({ id }) => id)).toEqual([ada.id]);

    bram.joinVoice();
    await panel.allowChannels("general", "voice");
    await expect.poll(card.buttons).toContain("Open in voice");
    await panel.allowChannels("general");
    expect((await clickFor(bram, card, "Open in voice", "thread")).content).toContain(
      "does not allow Moulin in",
    );
    await panel.click("Allow every channel");
    expect((await outsider.joinLobby(card.code())).code).toBe(card.code());
  });

  test("a missing permission, and a channel, role or event that is gone, are named", async () => {
    const { cleo, sandbox } = await startWithDiscord();
    const panel = await openPanel(cleo);
    cleo.letBotPost("news", false);
    await panel.postDailyIn("news");
    expect(panel.field("Daily post")).toContain("Moulin needs the **Send Messages** permission in");
    sandbox.setPermissions("news", "bot", { deny: ["AttachFiles"] });
    await panel.pingRole("Council");
    expect(panel.field("Daily post")).toMatch(/cannot ping <@&\d+>.*\n.*\*\*Attach Files\*\*/);

    const eventId = cleo.createEvent("*Quiz* @everyone");
    await panel.planNight(eventId, "council");
    await panel.allowChannels("general", "news");
    expect(panel.field("Game nights")).toContain("is not an allowed channel");
    cleo.deleteEvent(eventId);
    cleo.deleteRole("Council");
    cleo.deleteChannel("news");
    expect(await panel.read("Channels")).toContain("The channel **notices** has been deleted.");
    expect(await panel.read("Daily post")).toMatch(
      /\*\*notices\*\* has been deleted.*\n.*\*\*Council\*\* has been deleted/,
    );
    expect(await panel.read("Game nights")).toContain(
      "**\\*Quiz\\* \\@everyone**: This event has ended or been deleted",
    );
    await panel.pick("Event", eventId);
    await panel.click("Remove this game night");
    expect(panel.field("Game nights")).toBe("None");
  });

  test("the choices are erased with the server's other data", async () => {
    const { ada, cleo, sandbox, clock, db } = await startWithDiscord();
    clock.skip(1.5 * DAY_MS - (clock.now() % DAY_MS));
    const panel = await openPanel(cleo);
    await panel.postDailyIn("council");
    await panel.allowChannels("council");
    const rows = async (table) => (await db().selectFrom(table).selectAll().execute()).length;
    await expect.poll(() => ada.messages("council")).toHaveLength(1);
    sandbox.setBotMembership("removed");
    await expect
      .poll(async () => (await db().selectFrom("installs").selectAll().execute())[0].left_at)
      .not.toBeNull();
    clock.skip(366 * DAY_MS);
    await expect.poll(async () => (await rows("guild_settings")) + (await rows("guild_posts"))).toBe(0);
    await expect.poll(() => signInError({ url: sandbox.url }, ada, "general")).toBeUndefined();
  });
});

test("ALLOWED_GUILDS turns other servers away, old tokens too, and opens direct messages to those who have played", async () => {
  const open = await startWithDiscord();
  const { ada, bram, dov, sandbox, clock, dataDir } = open;
  const far = await play(bram, "elsewhere");
  const link = await linkFor(bram, far, "elsewhere");
  await bram.click(far.id, "Join");
  const token = await open.activityToken(bram);
  await open.stop();
  const env = { ...sandbox.settings, ALLOWED_GUILDS: HOME_GUILD.id };
  const moulin = await startServer({ env, clock, dataDir });
  await expect.poll(async () => (await moulin.health()).bot).toEqual({ state: "ready" });

  const sorry = "Sorry, this copy of Moulin is only for the servers that its host has chosen.";
  expect(await answerTo(bram, "elsewhere", "play")).toBe(sorry);
  expect((await clickFor(bram, far, "Join", "elsewhere")).content).toBe(sorry);
  expect((await bram.autocomplete("elsewhere", "play", "map", { map: "" })).choices).toMatchObject([
    { name: sorry },
  ]);
  expect(await answerTo(ada, "general", "join", { code: far.code() })).toBe(sorry);
  for (const auth of [{ token }, { link }])
    await expect(moulin.connect(auth)).rejects.toMatchObject(refusal("guild-not-allowed"));
  for (const channel of ["elsewhere", "group"])
    expect(await signInError(moulin, dov, channel)).toBe("guild-not-allowed");
  expect((await post(`${moulin.url}/api/forget-me`, { token })).status).toBe(200);

  expect(await answerTo(ada, "dm", "play")).toContain("play Moulin in one of its host's servers first");
  const { launchLobby } = await moulin.connect({ link: await linkFor(ada, await play(ada)) });
  expect(await signInError(moulin, ada, "group")).toBeUndefined();
  // With her sign-ins gone, it is her match that shows that she has played.
  await launchLobby.matchRequest({ action: "choose", gameId: "crests", options: {} });
  await launchLobby.matchRequest({ action: "start" });
  await moulin.db().deleteFrom("credentials").execute();
  expect((await play(ada, "dm")).buttons()).toContain("Join");

  const question = await privateAnswer(ada, "elsewhere", () => ada.command("elsewhere", "forget-me"));
  await ada.click(question.id, "Yes, forget me");
  await expect.poll(() => cardHandle(ada, "elsewhere", question.id).message().content).toContain("Done.");
  expect(await answerTo(ada, "dm", "play")).toContain("servers first");
});
