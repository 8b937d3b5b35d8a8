import { once } from "node:events";
import { Client, Events, GatewayIntentBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { guildSource } from "../../bot/servers.ts";
import { HOME_GUILD, OTHER_GUILD } from "../../sandbox/cast.ts";
import { startSandbox } from "../../sandbox/index.ts";
import { Cluster } from "../../server/cluster/cluster.ts";
import { Guilds } from "../../server/launch/guilds.ts";
import { bundled } from "../../server/paths.ts";
import { skippableClock } from "../support/clock.ts";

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
