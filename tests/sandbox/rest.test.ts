import { describe, expect, test } from "vitest";
import { APPLICATION, channelOf, HOME_GUILD, OTHER_GUILD } from "../../sandbox/cast.ts";
import { hasOpenApi, openApiProblems } from "../support/openapi.ts";
import { button, ENTRY_POINT, MINUTE, openSandbox, openWithBot, PLAY, row } from "./stage.ts";

const MESSAGES = `/channels/${channelOf("bot", "general").id}/messages`;
const COMMANDS = `/applications/${APPLICATION.id}/commands`;
const long = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));

test("the bot's routes want its token and a DiscordBot user agent", async () => {
  const { api } = await openSandbox();
  const as = (headers) => api("GET", "/applications/@me", undefined, headers);
  expect((await as({ authorization: "Bot wrong" })).status).toBe(401);
  expect((await as({ "user-agent": "node" })).code).toBe(40333);
  expect((await as({})).json).toMatchObject({ id: APPLICATION.id, flags: 131_072 });
  expect((await api("GET", "/users/@me")).json).toMatchObject({ id: APPLICATION.id, bot: true });
});

test("a bot is shown the scheduled events that it may see, and a recurring one comes round again", async () => {
  const { api, sandbox, ada, cleo } = await openSandbox();
  const list = async () => (await api("GET", `/guilds/${HOME_GUILD.id}/scheduled-events`)).json;
  expect(() => ada.createEvent("Mine")).toThrow("missing-permission");
  const ids = [cleo.createEvent("Weekly", { isWeekly: true }), cleo.createEvent("Once", { where: "voice" })];
  cleo.createEvent("Hidden", { where: "stage" });
  sandbox.setPermissions("stage", "bot", { deny: ["ViewChannel"] });
  for (const id of ids) cleo.startEvent(id);
  const running = await list();
  expect(running.map(({ id, status }) => [id, status])).toEqual(ids.map((id) => [id, 2]));
  for (const id of ids) cleo.endEvent(id);
  const next = new Date(Date.parse(running[0].scheduled_start_time) + 7 * 24 * 60 * MINUTE).toISOString();
  expect(await list()).toMatchObject([{ id: ids[0], status: 1, scheduled_start_time: next }]);
});

test("a nonce is enforced for a few minutes, and only a mentionable role that is allowed is pinged", async () => {
  const { api, clock, ada, cleo } = await openSandbox();
  const [council, players] = ["1240000000000000002", "1240000000000000004"];
  const content = `<@&${council}> <@&${players}>`;
  const body = {
    content,
    nonce: "once",
    enforce_nonce: true,
    allowed_mentions: { roles: [council, players] },
  };
  await api("POST", MESSAGES, body);
  await api("POST", MESSAGES, body);
  clock.skip(5 * MINUTE);
  await api("POST", MESSAGES, { ...body, allowed_mentions: { parse: [] } });
  expect(ada.messages("general").map(({ pinged }) => pinged)).toEqual([["ada", "bram"], []]);
  cleo.deleteChannel("general");
  expect((await api("POST", MESSAGES, body)).code).toBe(10003);
});

describe("commands", () => {
  test("an overwrite must carry the Entry Point along, and keeps ids", async () => {
    const { api } = await openSandbox();
    expect((await api("PUT", COMMANDS, [PLAY])).code).toBe(50240);
    const existing = (await api("GET", `${COMMANDS}?with_localizations=true`)).json;
    const first = await api("PUT", COMMANDS, [PLAY, ...existing]);
    expect(first.json).toMatchObject([PLAY, { id: existing[0].id, type: 4, handler: 2 }]);
    expect((await api("PUT", COMMANDS, [PLAY, ...existing])).json).toEqual(first.json);
  });

  test.each([
    ["a capital in a name", { ...PLAY, name: "Play" }],
    ["a long description", { ...PLAY, description: long(101) }],
    [
      "a required option last",
      { ...PLAY, options: [...PLAY.options, { ...PLAY.options[0], required: true }] },
    ],
    ["a second Entry Point", { ...ENTRY_POINT, name: "again" }],
  ])("%s is refused", async (_, command) => {
    const { api } = await openSandbox();
    expect((await api("PUT", COMMANDS, [command, ENTRY_POINT])).code).toBe(50035);
  });

  test("a command for guild installs is not offered where the bot is absent", async () => {
    const { api, ada } = await openSandbox();
    await api("PUT", COMMANDS, [{ ...PLAY, integration_types: [0] }, ENTRY_POINT]);
    await expect(ada.command("elsewhere", "play")).rejects.toMatchObject({ code: "unknown-command" });
  });
});

describe("messages", () => {
  const link = (length) => ({
    type: 2,
    style: 5,
    label: "a",
    url: "https://example.com/".padEnd(length, "x"),
  });

  test.each([
    ["content", 2000, (n) => ({ content: long(n) })],
    ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    ["a title", 256, (n) => ({ embeds: [{ title: long(n) }] })],
    ["a description", 4096, (n) => ({ embeds: [{ description: long(n) }] })],
    ["fields", 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: "v" })) }] })],
    ["a field's value", 1024, (n) => ({ embeds: [{ fields: [{ name: "n", value: long(n) }] }] })],
    ["all embeds", 6000, (n) => ({ embeds: [{ description: long(4000) }, { description: long(n - 4000) }] })],
    ["rows", 5, (n) => ({ components: many(n, (label) => row(button(label))) })],
    ["a row", 5, (n) => ({ components: [row(...many(n, button))] })],
    ["a label", 80, (n) => ({ components: [row(button(long(n)))] })],
    ["a custom id", 100, (n) => ({ components: [row(button("a", { custom_id: long(n) }))] })],
    ["a link", 512, (n) => ({ components: [row(link(n))] })],
  ])("the limit on %s is %i", async (_, limit, bodyOf) => {
    const { api } = await openSandbox();
    expect((await api("POST", MESSAGES, bodyOf(limit))).status).toBe(200);
    expect((await api("POST", MESSAGES, bodyOf(limit + 1))).code).toBe(50035);
  });

  test.each([
    ["nothing at all", 50006, {}],
    ["a repeated custom id", 50035, { components: [row(button("a")), row(button("a"))] }],
    ["a link with a custom id", 50035, { components: [row({ ...link(30), custom_id: "a" })] }],
    ["a word as an emoji", 50035, { components: [row(button("a", { emoji: { name: "smile" } }))] }],
    ["a select beside a button", 50035, { components: [row(button("a"), { type: 5, custom_id: "b" })] }],
    ["two ways to name users", 50035, { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
  ])("%s is refused with %i", async (_, code, body) => {
    const { api } = await openSandbox();
    expect((await api("POST", MESSAGES, body)).code).toBe(code);
  });

  test("only allowed mentions ping", async () => {
    const { api, ada, bram, cleo } = await openSandbox();
    const content = `<@${ada.id}> <@${bram.id}> \\<@${cleo.id}>`;
    for (const allowed_mentions of [undefined, { parse: [] }, { users: [bram.id] }]) {
      await api("POST", MESSAGES, { content, allowed_mentions });
    }
    expect(ada.messages("general").map(({ pinged }) => pinged)).toEqual([["ada", "bram"], [], ["bram"]]);
  });

  test.each([
    ["ViewChannel", 50001],
    ["SendMessages", 50013],
    ["EmbedLinks", 50013],
  ])("without %s a card is refused with %i", async (permission, code) => {
    const { sandbox, api } = await openSandbox();
    const post = () => api("POST", MESSAGES, { embeds: [{ title: "card" }] });
    sandbox.setPermissions("general", "bot", { deny: [permission] });
    expect((await post()).code).toBe(code);
    sandbox.setPermissions("general", "bot", {});
    expect((await post()).status).toBe(200);
  });

  test("the bot edits and deletes only its own", async () => {
    const { api, ada } = await openSandbox();
    ada.say("general", "mine");
    const theirs = `${MESSAGES}/${ada.messages("general")[0].id}`;
    expect((await api("PATCH", theirs, { content: "ours" })).code).toBe(50005);
    expect((await api("DELETE", theirs)).code).toBe(50013);
    const own = `${MESSAGES}/${(await api("POST", MESSAGES, { content: "a" })).json.id}`;
    expect((await api("DELETE", own)).status).toBe(204);
    expect((await api("GET", own)).code).toBe(10008);
  });
});

describe("rate limits", () => {
  test("a channel's bucket counts down, refuses, and refills", async () => {
    const { api, clock } = await openSandbox();
    const post = (path = MESSAGES) => api("POST", path, { content: "a" });
    for (const remaining of "43210")
      expect((await post()).headers.get("x-ratelimit-remaining")).toBe(remaining);
    clock.skip(1500);
    const refused = await post();
    expect(refused).toMatchObject({ status: 429, json: { retry_after: 3.5, global: false } });
    expect(refused.headers.get("retry-after")).toBe("4");
    expect((await post(`/channels/${channelOf("bot", "voice").id}/messages`)).status).toBe(200);
    clock.skip(3500);
    expect((await post()).status).toBe(200);
  });

  test("fifty requests a second is the most in all", async () => {
    const { api } = await openSandbox();
    const answers = await Promise.all(many(51, () => api("GET", "/gateway/bot")));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ json: { global: true } }]);
  });

  test("edits to a message over an hour old are throttled harder", async () => {
    const { api, clock } = await openSandbox();
    const { id } = (await api("POST", MESSAGES, { content: "a" })).json;
    async function fourEdits() {
      const answers = await Promise.all(many(4, (content) => api("PATCH", `${MESSAGES}/${id}`, { content })));
      return answers.flatMap(({ code }) => code ?? []);
    }
    expect(await fourEdits()).toEqual([]);
    clock.skip(61 * MINUTE);
    expect(await fourEdits()).toEqual([30046]);
  });
});

describe("invites", () => {
  const terms = { targetType: 2, targetApplication: APPLICATION.id, maxAge: 60 };

  test("one to the Activity takes its guests into voice, until it expires", async () => {
    const { bot, api, clock, ada, bram, cleo } = await openWithBot();
    const voice = bot.channels.cache.get(ada.channelId("voice"));
    const { url } = await voice.createInvite(terms);
    expect((await voice.createInvite(terms)).url).toBe(url);
    expect((await voice.createInvite({ ...terms, unique: true })).url).not.toBe(url);
    expect(ada.acceptInvite(url).instanceId).toBe(bram.acceptInvite(url).instanceId);
    const state = await api("GET", `/guilds/${HOME_GUILD.id}/voice-states/${bram.id}`);
    expect(state.json.channel_id).toBe(voice.id);
    clock.skip(MINUTE);
    expect(() => cleo.acceptInvite(url)).toThrow("invite-expired");
  });

  test("it needs a voice channel and the permission", async () => {
    const { sandbox, bot, ada } = await openWithBot();
    const invite = (channel) => bot.channels.cache.get(ada.channelId(channel)).createInvite(terms);
    await expect(invite("general")).rejects.toMatchObject({ code: 50024 });
    sandbox.setPermissions("voice", "bot", { deny: ["CreateInstantInvite"] });
    await expect(invite("voice")).rejects.toMatchObject({ code: 50013 });
  });
});

test("members and voice states are known in the bot's guild only", async () => {
  const { api, cleo } = await openSandbox();
  expect((await api("GET", `/guilds/${HOME_GUILD.id}/members/${cleo.id}`)).json.nick).toBe("Captain Cleo");
  expect((await api("GET", `/guilds/${HOME_GUILD.id}/voice-states/${cleo.id}`)).code).toBe(10065);
  expect((await api("GET", `/guilds/${OTHER_GUILD.id}/members/${cleo.id}`)).code).toBe(10004);
  expect((await api("GET", `/channels/${cleo.channelId("dm")}`)).json.recipients[0].id).toBe(cleo.id);
});

describe("interference", () => {
  test("a failure answers the matching requests, which then have no effect", async () => {
    const { sandbox, api, ada } = await openSandbox();
    sandbox.failNext({ method: "POST", path: /messages$/, code: 50013, times: 2 });
    sandbox.failNext({ path: "/messages" });
    for (const content of "abcd") await api("POST", MESSAGES, { content });
    expect(sandbox.traffic.map(({ status }) => status)).toEqual([403, 403, 500, 200]);
    expect(ada.messages("general")).toMatchObject([{ content: "d" }]);
  });

  test("discord.js waits out an injected 429", async () => {
    const { sandbox, bot } = await openWithBot();
    sandbox.failNext({ path: MESSAGES, status: 429, retryAfterMs: 10 });
    await bot.rest.post(MESSAGES, { body: { content: "a" } });
    expect(sandbox.traffic.slice(-2).map(({ status }) => status)).toEqual([429, 200]);
  });

  test("a gate holds a request until it is opened", async () => {
    const { sandbox, api, ada } = await openSandbox();
    const gate = sandbox.holdNext({ path: MESSAGES });
    const held = api("POST", MESSAGES, { content: "held" });
    await gate.reached;
    await api("POST", MESSAGES, { content: "free" });
    gate.open();
    await held;
    expect(ada.messages("general").map(({ content }) => content)).toEqual(["free", "held"]);
  });
});

test.skipIf(!hasOpenApi)("the OpenAPI check finds what is wrong", () => {
  const exchange = { method: "POST", path: MESSAGES, query: { a: "1" }, status: 200, response: {}, at: 0 };
  const problems = openApiProblems([
    { ...exchange, body: { content: 1 } },
    { ...exchange, path: "/nowhere" },
  ]);
  expect(problems).toEqual(
    ["unknown query parameter a", "request/content", "response must have", "no such route"].map((part) =>
      expect.stringContaining(part),
    ),
  );
});
