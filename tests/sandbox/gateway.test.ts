import { on, once } from "node:events";
import { Events } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { APPLICATION, HOME_GUILD } from "../../sandbox/cast.ts";
import { connectBot, openSandbox, openWithBot } from "./stage.ts";

const identify = (more = {}) => ({ op: 2, d: { token: APPLICATION.botToken, intents: 0, ...more } });

async function dial(api) {
  const socket = new WebSocket((await api("GET", "/gateway/bot")).json.url);
  onTestFinished(() => socket.terminate());
  const frames = on(socket, "message");
  const next = async () => JSON.parse((await frames.next()).value[0]);
  expect((await next()).op).toBe(10);
  return { socket, next, send: (frame) => socket.send(JSON.stringify(frame)) };
}

test("discord.js works out the same permissions as the sandbox, and follows changes", async () => {
  const { sandbox, bot, ada, bram, receive } = await openWithBot();
  const council = bot.channels.cache.get(ada.channelId("council"));
  const mayView = async (user) =>
    council.permissionsFor(await council.guild.members.fetch(user.id)).has("ViewChannel");
  expect([await mayView(ada), await mayView(bram), council.viewable]).toEqual([true, false, true]);

  sandbox.setPermissions("council", "bram", { allow: ["ViewChannel"], deny: ["Speak"] });
  await once(bot, Events.ChannelUpdate);
  const { interaction } = await receive(bram.command("council", "play"));
  expect(council.permissionsFor(bram.id).bitfield).toBe(interaction.memberPermissions.bitfield);
  expect(council.permissionsFor(bot.user.id).bitfield).toBe(interaction.appPermissions.bitfield);
});

test("voice states arrive at sign-in and as they change", async () => {
  const { sandbox, ada } = await openSandbox();
  ada.joinVoice();
  const bot = await connectBot(sandbox);
  const states = bot.guilds.cache.get(HOME_GUILD.id).voiceStates.cache;
  expect(states.get(ada.id).channel.name).toBe("Tavern");
  ada.leaveVoice();
  await once(bot, Events.VoiceStateUpdate);
  expect(states.get(ada.id).channel).toBeNull();
});

test("a dropped bot resumes, and hears what it missed", async () => {
  const { sandbox, bot, ada, receive } = await openWithBot();
  const resumed = once(bot, Events.ShardResume);
  sandbox.dropGateway();
  expect(sandbox.botOnline()).toBe(false);
  const { interaction } = await receive(ada.command("general", "play"));
  await resumed;
  expect([interaction.commandName, sandbox.botOnline()]).toEqual(["play", true]);
});

test("heartbeats are answered, intents filter events, and a strange session cannot resume", async () => {
  const { api, ada } = await openSandbox();
  const { send, next } = await dial(api);
  send({ op: 6, d: { token: APPLICATION.botToken, session_id: "strange", seq: 1 } });
  expect(await next()).toMatchObject({ op: 9, d: false });
  send(identify());
  expect(await next()).toMatchObject({ t: "READY", s: 1 });
  ada.joinVoice();
  send({ op: 1, d: 1 });
  expect((await next()).op).toBe(11);
});

test.each([
  ["a bad token", 4004, identify({ token: "wrong" })],
  ["a privileged intent", 4014, identify({ intents: 2 })],
  ["a shard past its count", 4010, identify({ shard: [2, 2] })],
  ["a presence before signing in", 4003, { op: 3, d: {} }],
  ["nonsense", 4002, "nonsense"],
])("%s closes the socket with %i", async (_, code, frame) => {
  const { socket, send } = await dial((await openSandbox()).api);
  send(frame);
  expect((await once(socket, "close"))[0]).toBe(code);
});
