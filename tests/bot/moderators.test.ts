import { once } from "node:events";
import { Client, Events, GatewayIntentBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { guildSource } from "../../bot/servers.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { HOME_GUILD, OTHER_GUILD } from "../../sandbox/cast.ts";
import { startSandbox } from "../../sandbox/index.ts";
import { Cluster } from "../../server/cluster/cluster.ts";
import { Guilds } from "../../server/launch/guilds.ts";
import { bundled } from "../../server/paths.ts";
import { play } from "../support/cards.ts";
import { skippableClock } from "../support/clock.ts";
import { sit } from "../support/matches.ts";
import { record, startWithDiscord } from "../support/moulin.ts";

async function start() {
  const clock = skippableClock();
  const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock });
  const { DISCORD_API_URL: api, DISCORD_BOT_TOKEN: token } = sandbox.settings;
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
  onTestFinished(async () => {
    await client.destroy();
    await sandbox.close();
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  const guilds = new Guilds(new Cluster({ clock }, { nodeId: null, slot: null, isHeld: true }), null);
  guilds.setSource(guildSource(client, { clock, signal: new AbortController().signal }, new Map()));
  const place = (key) => ({ guildId: HOME_GUILD.id, channelId: key && sandbox.users.ada.channelId(key) });
  const fetches = () => sandbox.traffic.filter(({ path }) => path.includes("/members/")).length;
  return { ...sandbox.users, sandbox, clock, guilds, place, fetches };
}

test("a moderator is known by their roles and by the channel's overwrites, and only in a server with the bot", async () => {
  const { ada, bram, cleo, sandbox, guilds, place } = await start();
  expect(await guilds.isModerator(place("general"), cleo.id)).toBe(true);
  expect(await guilds.isModerator(place(null), cleo.id)).toBe(true);
  expect(await guilds.isModerator(place("general"), ada.id)).toBe(false);
  expect(await guilds.isModerator({ guildId: null, channelId: cleo.channelId("dm") }, cleo.id)).toBe(false);
  expect(await guilds.isModerator({ guildId: OTHER_GUILD.id, channelId: null }, cleo.id)).toBe(false);

  for (const channel of ["council", "general"])
    sandbox.setPermissions(channel, "bram", { allow: ["ManageMessages"] });
  await expect.poll(() => guilds.isModerator(place("general"), bram.id)).toBe(true);
  expect(await guilds.isModerator(place("thread"), bram.id)).toBe(true);
  for (const key of ["voice", "council", null])
    expect(await guilds.isModerator(place(key), bram.id)).toBe(false);
});

test("asking often costs one request, and a Discord that is silent means no", async () => {
  const { cleo, sandbox, clock, guilds, place, fetches } = await start();
  const ask = (userId = cleo.id) => guilds.isModerator(place("general"), userId);
  expect(new Set(await Promise.all(Array.from({ length: 200 }, () => ask())))).toEqual(new Set([true]));
  expect(await ask("guest-abc")).toBe(false);
  expect(fetches()).toBe(1);

  clock.skip(31_000);
  const gate = sandbox.holdNext({ path: "/members/" });
  const held = ask();
  await gate.reached;
  clock.skip(2000);
  expect(await held).toBe(false);
  gate.open();
  clock.skip(5000);
  expect(await ask()).toBe(true);
});

async function lobbyOfThree() {
  const server = await startWithDiscord();
  const card = await play(server.ada);
  const seats = {};
  for (const name of ["ada", "bram", "cleo"]) {
    await server[name].click(card.id, "Join");
    seats[name] = { ...(await sit(await server.enter(server[name]), card.code())), id: server[name].id };
  }
  return { ...seats, card, server };
}

test("a moderator has the host's tools in a lobby, and the host cannot put them out", async () => {
  const { ada, bram, cleo } = await lobbyOfThree();
  expect(await cleo.ask("own-powers")).toEqual({ moderatesLobby: true, moderatesLibrary: true });
  expect(await ada.ask("own-powers")).toEqual({ moderatesLobby: false, moderatesLibrary: false });
  const refused = [bram.lobby.kick(ada.id), bram.lobby.delete(), cleo.lobby.update({ capacity: 9 })];
  await Promise.all(refused.map((each) => expect(each).rejects.toMatchObject({ code: "not-owner" })));
  for (const op of ["kick", "ban"])
    await expect(ada.lobby[op](cleo.id)).rejects.toMatchObject({ code: "is-moderator" });

  await cleo.lobby.ban(ada.id);
  await expect(ada.relay.joinLobby(cleo.lobby.code)).rejects.toMatchObject({ code: "banned" });
  await expect.poll(() => cleo.lobby.ownerId).toBe(bram.id);
  await cleo.lobby.unban(ada.id);
  await cleo.lobby.update({ locked: true });
  await expect(ada.relay.joinLobby(cleo.lobby.code)).rejects.toMatchObject({ code: "lobby-locked" });
  const ends = record(bram.lobby, "delete");
  await cleo.lobby.delete();
  await expect.poll(() => ends.length).toBe(1);
});

test("neither a lock nor a ban keeps a moderator out", async () => {
  const { ada, cleo, card, server } = await lobbyOfThree();
  await cleo.lobby.leave();
  await ada.lobby.ban(cleo.id);
  await ada.lobby.update({ locked: true });
  expect((await server.cleo.click(card.id, "Join")).callback).toBe(12);
  await (await cleo.relay.joinLobby(card.code())).kick(ada.id);
});

test("a moderator removes anybody's map from the library", async () => {
  const { ada, bram, cleo } = await lobbyOfThree();
  const { id } = await ada.ask("publish", {
    gameId: "arcade",
    text: JSON.stringify({ ...BUILT_IN_MAPS.catcher, name: "Rain" }),
  });
  await expect(bram.ask("unpublish", { id })).rejects.toMatchObject({ code: "not-owner" });
  await cleo.ask("unpublish", { id });
  expect(await ada.ask("list-published", { gameId: "arcade" })).toEqual([]);
});
