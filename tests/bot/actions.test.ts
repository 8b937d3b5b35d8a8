import { describe, expect, test } from "vitest";
import { game as maze } from "../../games/maze/game.ts";
import { mazeRules } from "../../games/maze/rules/index.ts";
import { clickFor, lastMessage, linkIn, play, privateAnswer, secretIn } from "../support/cards.ts";
import { startGame, watchMatches } from "../support/matches.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { ticksOn } from "../support/playing.ts";

const ask = (person, channel, name, options = {}) =>
  privateAnswer(person, channel, () => person.command(channel, name, options));
const landing = async (moulin, person) => (await moulin.enter(person)).launchLobby.code;

describe("commands", () => {
  test("/join takes a code as people type it, from anywhere", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    const typed = ` ${card.code().toLowerCase().replaceAll("-", " ")} `;
    expect((await moulin.bram.command("dm", "join", { code: typed })).callback).toBe(12);
    expect(await landing(moulin, moulin.bram)).toBe(card.code());
    expect((await ask(moulin.cleo, "general", "join", { code: "nope" })).content).toContain(
      "No open lobby has that code",
    );
  });

  test("/lobbies lists what the asker may see in this server, with a way in", async () => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo, dov } = moulin;
    expect((await ask(bram, "general", "lobbies")).content).toBe("There is no open lobby here.");
    await play(ada, "council");
    await play(dov, "elsewhere");
    const open = await play(dov, "voice");
    const hosts = (list) =>
      [...list.embeds[0].description.matchAll(/hosted by (\w+)/g)].map(([, host]) => host);
    expect(hosts(await ask(cleo, "general", "lobbies"))).toEqual(["Dov", "Ada"]);
    const his = await ask(bram, "general", "lobbies");
    expect(hosts(his)).toEqual(["Dov"]);
    await bram.click(his.id, "Join 1");
    expect(await landing(moulin, bram)).toBe(open.code());
  });

  test("/lobbies leaves out a lobby that everyone has left, or that nobody came to", async () => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo } = moulin;
    const listed = async () => (await ask(cleo, "general", "lobbies")).embeds[0]?.description ?? "";
    await ada.click((await play(ada)).id, "Join");
    const { launchLobby: lobby } = await moulin.enter(ada);
    await play(bram);
    moulin.clock.skip(121_000);
    expect((await listed()).match(/hosted by \w+/g)).toEqual(["hosted by Ada"]);
    await lobby.leave();
    expect(await listed()).toBe("");
  });

  test("a sixth /play closes the host's oldest empty lobby", async () => {
    const moulin = await startWithDiscord();
    const oldest = await play(moulin.ada);
    for (let more = 0; more < 5; more++) await play(moulin.ada);
    await expect.poll(oldest.buttons).toEqual(["New lobby"]);
    expect((await moulin.health()).lobbies).toBe(5);
  });

  test("whoever meets a full lobby can watch, by the Activity or by a link", async () => {
    const moulin = await startWithDiscord({ limits: { discordCapacity: 1, spectators: 2 } });
    const { ada, bram, cleo, dov } = moulin;
    const card = await play(ada);
    await ada.click(card.id, "Join");
    const { launchLobby: lobby } = await moulin.enter(ada);
    const offer = await clickFor(bram, card, "Join");
    expect(offer.content).toBe("That lobby is full, but you can watch.");
    await bram.click(offer.id, "Watch");
    await moulin.enter(bram);
    await dov.launch("general");
    const dovs = await moulin.enter(dov);
    await expect.poll(() => card.field("Players")).toBe("Ada, Bram (watching), Dov (watching)");

    const hers = await ask(cleo, "general", "join", { code: card.code() });
    expect((await clickFor(cleo, hers, "Watch")).content).toBe("That lobby is full.");
    const link = secretIn(await clickFor(cleo, hers, "Watch in browser"));
    await Promise.all([lobby.leave(), dovs.launchLobby.leave()]);
    const { launchLobby: watched } = await moulin.connect({ link });
    expect(watched.members.map(({ role }) => role)).toEqual(["spectator", "spectator"]);
  });

  test("a moderator is asked before ending a lobby, and does not forfeit its match", async () => {
    const underWay = { ...maze, rules: () => ({ ...mazeRules, countdownTicks: -200 }) };
    const moulin = await startWithDiscord({ games: { maze: underWay } });
    const { ada, cleo, db } = moulin;
    const card = await play(ada);
    const relays = [];
    for (const person of [ada, cleo]) {
      await person.click(card.id, "Join");
      relays.push(await moulin.enter(person));
    }
    const { launchLobby: lobby } = relays[0];
    const watcher = watchMatches(lobby);
    await startGame(lobby, "maze", { size: "small", computers: "none" });
    await ticksOn({ watcher }, 1);
    const question = await clickFor(cleo, card, "End lobby");
    expect(question.content).toBe("A match is being played. End the lobby for everyone?");
    await cleo.click(question.id, "End it anyway");
    await expect.poll(card.buttons).toEqual(["New lobby"]);
    expect(await db().selectFrom("results").select("result").execute()).toEqual([]);
  });
});

describe("Invite friends", () => {
  test.each(["general", "elsewhere", "group"])(
    "in %s, mentions the chosen people, who follow into the same lobby",
    async (channel) => {
      const moulin = await startWithDiscord();
      const { ada, bram } = moulin;
      const card = await play(ada, channel);
      await play(moulin.dov, channel);
      const picker = await clickFor(ada, card, "Invite friends", channel);
      await ada.pickUsers(picker.id, ["ada", "bram", "cleo"]);
      await expect.poll(() => lastMessage(bram, channel).pinged).toEqual(["bram", "cleo"]);

      await bram.click(lastMessage(bram, channel).id, "Join");
      expect(await landing(moulin, bram)).toBe(card.code());
      expect(bram.messages("dm")).toEqual([]);
    },
  );

  test("says who cannot see the channel, and how to reach them", async () => {
    const { ada, bram } = await startWithDiscord();
    const card = await play(ada, "council");
    await ada.pickUsers((await clickFor(ada, card, "Invite friends", "council")).id, ["bram"]);
    expect(lastMessage(ada, "council").content).toContain(`<@${bram.id}> cannot see this channel`);
    expect(lastMessage(ada, "council").content).toContain(`/join ${card.code()}`);
  });
});

describe("Open in voice", () => {
  async function hostInVoice() {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    expect(card.buttons()).toEqual(["Join", "Invite friends", "Play in browser", "End lobby"]);
    moulin.ada.joinVoice();
    await expect.poll(card.buttons).toContain("Open in voice");
    return { moulin, card };
  }

  test("is a short-lived invite that leads anyone in the call to the card's lobby", async () => {
    const { moulin, card } = await hostInVoice();
    const { bram, cleo, dov } = moulin;
    await dov.launch("voice");
    expect(await landing(moulin, dov)).not.toBe(card.code());

    const [{ url }] = (await clickFor(bram, card, "Open in voice")).invitations;
    expect(moulin.sandbox.traffic.find(({ path }) => path.endsWith("/invites")).body).toMatchObject({
      max_age: 300,
      target_type: 2,
    });
    expect(cleo.acceptInvite(url).channel.key).toBe("voice");
    bram.acceptInvite(url);
    expect([await landing(moulin, cleo), await landing(moulin, bram)]).toEqual([card.code(), card.code()]);

    moulin.ada.leaveVoice();
    await expect.poll(card.buttons).not.toContain("Open in voice");
  });

  test.each([
    ["bot", "CreateInstantInvite", "Moulin needs the **Create Invite**"],
    ["ada", "CreateInstantInvite", "The host needs the **Create Invite**"],
    ["bram", "Connect", "You need the **Connect**"],
  ])("names what %s lacks: %s", async (who, permission, words) => {
    const { moulin, card } = await hostInVoice();
    moulin.sandbox.setPermissions("voice", who, { deny: [permission] });
    const answer = await clickFor(moulin.bram, card, "Open in voice");
    expect([answer.content, linkIn(answer)]).toEqual([
      expect.stringContaining(words),
      expect.stringContaining("#link="),
    ]);
  });
});

describe("a launch that cannot happen", () => {
  test.each([
    ["general", "UseEmbeddedActivities", "Use Activities"],
    ["general", "SendMessages", "Send Messages"],
    ["elsewhere", "UseExternalApps", "Use External Apps"],
  ])("in %s without %s, names it privately, with a link that works", async (channel, permission, name) => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada, channel);
    moulin.sandbox.setPermissions(channel, "bram", { deny: [permission] });
    const answer = await clickFor(moulin.bram, card, "Join", channel);
    expect(answer.content).toContain(`**${name}**`);
    expect(moulin.ada.messages(channel)).toHaveLength(1);
    expect((await moulin.connect({ link: secretIn(answer) })).launchLobby.code).toBe(card.code());
  });

  test("for a reason of Discord's own, still ends in a link", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    moulin.sandbox.failNext({ path: "/callback", code: 50013 });
    expect(linkIn(await clickFor(moulin.bram, card, "Join"))).toContain("#link=");
  });
});
