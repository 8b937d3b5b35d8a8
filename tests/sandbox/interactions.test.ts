import { MessageFlags } from "discord.js";
import { describe, expect, test } from "vitest";
import { HOME_GUILD, OTHER_GUILD } from "../../sandbox/cast.ts";
import { button, MINUTE, openWithBot, row } from "./stage.ts";

const refusedWith = (promise, code) => expect(promise).rejects.toMatchObject({ code });

describe("the first response", () => {
  test("a command reaches discord.js with its options, its member and its permissions", async () => {
    const { cleo, bram, receive } = await openWithBot();
    const { interaction, outcome } = await receive(cleo.command("general", "play", { game: "maze" }));
    expect(interaction.options.getString("game")).toBe("maze");
    expect(interaction.member.displayName).toBe("Captain Cleo");
    expect(interaction.memberPermissions.has("UseEmbeddedActivities")).toBe(true);
    expect(interaction.appPermissions.has("CreateInstantInvite")).toBe(true);
    expect(interaction.authorizingIntegrationOwners[0]).toBe(HOME_GUILD.id);

    const embed = { title: "Lobby", color: 1, fields: [{ name: "a", value: "b" }], footer: { text: "c" } };
    const components = [row(button("Join", { emoji: { name: "🎮" } }))];
    const { resource } = await interaction.reply({ embeds: [embed], components, withResponse: true });
    expect(await outcome).toMatchObject({ callback: 4, answers: 1, originalId: resource.message.id });
    expect(bram.messages("general")).toMatchObject([{ embeds: [embed], command: { user: "cleo" } }]);
  });

  test("the client refuses what was never registered, before the bot hears of it", async () => {
    const { sandbox, ada, bram } = await openWithBot();
    await refusedWith(ada.command("general", "dance"), "unknown-command");
    await refusedWith(ada.command("general", "play", { game: "chess" }), "bad-option");
    await refusedWith(bram.command("council", "play"), "missing-permission");
    expect(sandbox.interactions()).toEqual([]);
  });

  test("after three seconds it is too late, and the token is dead", async () => {
    const { ada, clock, receive } = await openWithBot();
    const { interaction, outcome } = await receive(ada.command("general", "play"));
    clock.skip(3001);
    expect((await outcome).callback).toBeNull();
    await refusedWith(interaction.reply("late"), 10062);
    await refusedWith(interaction.webhook.send("late"), 10015);
  });

  test("there is only one, and every attempt is counted", async () => {
    const { ada, api, receive } = await openWithBot();
    const { interaction, outcome } = await receive(ada.command("general", "play"));
    await interaction.deferReply();
    const { id, token } = await outcome;
    expect((await api("POST", `/interactions/${id}/${token}/callback`, { type: 12 })).code).toBe(40060);
    expect(await outcome).toMatchObject({ callback: 5, answers: 2 });
  });

  test("a deferral fixes who sees the answer", async () => {
    const { ada, bram, receive } = await openWithBot();
    const { interaction } = await receive(ada.command("general", "play"));
    await interaction.deferReply({ flags: MessageFlags.Ephemeral, withResponse: true });
    expect(ada.messages("general")).toMatchObject([{ loading: true }]);
    await interaction.followUp("done");
    expect(ada.messages("general")).toMatchObject([{ content: "done", ephemeral: true, loading: false }]);
    expect(bram.messages("general")).toEqual([]);
  });

  test("a click may update its message, at once or later, but a command may not", async () => {
    const { ada, bram, api, receive, postCard } = await openWithBot();
    const { card } = await postCard(ada, "general");
    const first = await receive(bram.click(card.id, "Join"));
    expect(first.interaction.message.content).toBe("card");
    await first.interaction.update({ content: "now", withResponse: true });
    const second = await receive(bram.click(card.id, "id:Join"));
    await second.interaction.deferUpdate({ withResponse: true });
    await second.interaction.editReply("later");
    expect(ada.messages("general")).toMatchObject([{ content: "later", buttons: [{ label: "Join" }] }]);

    const { id, token } = (await receive(ada.command("general", "play"))).interaction;
    expect((await api("POST", `/interactions/${id}/${token}/callback`, { type: 6 })).code).toBe(50035);
  });

  test("a user select carries its people, and a disabled button cannot be clicked", async () => {
    const { ada, cleo, receive, postCard } = await openWithBot();
    const select = { type: 5, custom_id: "who", max_values: 2 };
    const { card } = await postCard(ada, "general", [row(select), row(button("No", { disabled: true }))]);
    const { interaction } = await receive(ada.pickUsers(card.id, ["cleo", "dov"]));
    expect(interaction.users.map((user) => user.username)).toEqual(["cleo", "dov"]);
    expect(interaction.members.get(cleo.id).nickname).toBe("Captain Cleo");
    await refusedWith(ada.pickUsers(card.id, ["bram", "cleo", "dov"]), "bad-option");
    await refusedWith(ada.click(card.id, "No"), "unknown-component");
  });

  test("a launch names its instance, and leaves no original message", async () => {
    const { ada, receive } = await openWithBot();
    const { interaction } = await receive(ada.command("general", "play"));
    const { resource } = await interaction.launchActivity({ withResponse: true });
    expect(resource.activityInstance.id).toBe(ada.activity().instanceId);
    await refusedWith(interaction.fetchReply(), 10008);
    expect((await interaction.followUp("launched")).content).toBe("launched");
  });

  test("a launch is refused to someone without the permission, who can still be told why", async () => {
    const { sandbox, ada, receive } = await openWithBot();
    sandbox.setPermissions("general", "ada", { deny: ["UseEmbeddedActivities"] });
    const { interaction, outcome } = await receive(ada.command("general", "play"));
    await refusedWith(interaction.launchActivity(), 50013);
    await interaction.reply("You may not.");
    expect(ada.activity()).toBeNull();
    expect((await outcome).callback).toBe(4);
  });

  test("the App Launcher asks the bot under handler 1 only", async () => {
    const { sandbox, ada, bram, receive } = await openWithBot();
    const { instanceId } = await ada.launch("general");
    expect(sandbox.interactions()).toEqual([]);
    sandbox.setEntryPointHandler(1);
    const { interaction, outcome } = await receive(bram.launch("general"));
    expect(interaction.isPrimaryEntryPointCommand()).toBe(true);
    await interaction.launchActivity();
    expect(await outcome).toMatchObject({ instanceId, participants: ["ada", "bram"] });
  });
});

describe("the token", () => {
  test("works for fifteen minutes, after which only the channel route does", async () => {
    const { ada, clock, postCard } = await openWithBot();
    const { interaction, card } = await postCard(ada, "general");
    clock.skip(15 * MINUTE);
    await interaction.editReply("in time");
    clock.skip(1);
    await refusedWith(interaction.editReply("too late"), 50027);
    await interaction.channel.messages.edit(card.id, "by channel");
    expect(ada.messages("general")[0].content).toBe("by channel");
  });

  test("reaches its own messages, while they exist, and no others", async () => {
    const { ada, cleo, postCard } = await openWithBot();
    const other = await postCard(ada, "general");
    const { interaction, card } = await postCard(ada, "general");
    const secret = await interaction.followUp({ content: "secret", flags: MessageFlags.Ephemeral });
    await refusedWith(interaction.webhook.editMessage(other.card.id, "mine"), 10008);
    await refusedWith(interaction.channel.messages.edit(secret.id, "public"), 10008);
    await interaction.deleteReply(secret.id);
    expect(() => ada.deleteMessage(card.id)).toThrow("ManageMessages");
    cleo.deleteMessage(card.id);
    await refusedWith(interaction.editReply("gone"), 10008);
    expect(ada.messages("general").map(({ id }) => id)).toEqual([other.card.id]);
  });
});

describe("where the bot is absent", () => {
  test.each([
    ["elsewhere", 0, OTHER_GUILD.id],
    ["group", 2, null],
  ])("in %s it has five follow-ups and no channel route", async (channel, context, guildId) => {
    const { ada, api, clock, postCard } = await openWithBot();
    const { interaction, card } = await postCard(ada, channel);
    expect(interaction).toMatchObject({ context, guildId, guild: null });
    expect(interaction.authorizingIntegrationOwners[0]).toBeFalsy();
    const path = `/channels/${ada.channelId(channel)}/messages/${card.id}`;
    expect((await api("PATCH", path, { content: "x" })).code).toBe(50001);
    const codes = [];
    for (let count = 0; count < 6; count++) {
      clock.skip(2000);
      const webhook = `/webhooks/${interaction.applicationId}/${interaction.token}`;
      codes.push((await api("POST", webhook, { content: "more" })).code);
    }
    expect(codes).toEqual([...Array(5).fill(undefined), 40094]);
  });

  test("answers turn ephemeral for a user who may not use external apps", async () => {
    const { sandbox, ada, postCard } = await openWithBot();
    sandbox.setPermissions("elsewhere", "ada", { deny: ["UseExternalApps"] });
    expect((await postCard(ada, "elsewhere")).card.ephemeral).toBe(true);
  });
});

test("each user has a DM of their own with the bot", async () => {
  const { ada, bram, postCard } = await openWithBot();
  const { interaction } = await postCard(ada, "dm");
  expect(interaction).toMatchObject({ context: 1, guildId: null, channelId: ada.channelId("dm") });
  expect(bram.messages("dm")).toEqual([]);
});
