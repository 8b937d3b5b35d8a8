import { Events } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { stayConnected } from "../../bot/gateway.ts";
import { systemClock } from "../../shared/clock.ts";
import { ENTRY_POINT, openSandbox, PLAY } from "../sandbox/stage.ts";
import { play } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";

// With room for all to identify at once, discord.js does not leave 5 s between them.
const THREE = { recommended: 3, required: 3, maxConcurrency: 16 };

test("a bot that must be sharded answers once, in a guild and in a direct message", async () => {
  const moulin = await startWithDiscord({ before: (sandbox) => sandbox.setSharding(THREE) });
  await moulin.botReady();
  const card = await play(moulin.ada);
  expect((await moulin.bram.click(card.id, "Join")).callback).toBe(12);
  await moulin.cleo.command("dm", "play");
  expect(moulin.sandbox.interactions().map(({ answers }) => answers)).toEqual([1, 1, 1]);
});

test("each event comes by its own shard, and the bot is ready only while all of them are", async () => {
  const { sandbox, api, ada } = await openSandbox();
  const { DISCORD_API_URL, DISCORD_BOT_TOKEN, DISCORD_CLIENT_ID } = sandbox.settings;
  await api("PUT", `/applications/${DISCORD_CLIENT_ID}/commands`, [PLAY, ENTRY_POINT]);
  sandbox.setSharding(THREE);
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const [story, heard] = [[], []];
  void stayConnected({
    token: DISCORD_BOT_TOKEN,
    rest: { api: DISCORD_API_URL },
    clock: systemClock,
    signal: closing.signal,
    report: ({ state }) => story.at(-1) === state || story.push(state),
    onClient: (client) =>
      client
        .prependListener(Events.ShardReady, () => story.push("shard"))
        .prependListener(Events.ShardResume, () => story.push("shard"))
        .on(
          Events.Raw,
          ({ t, d }, shardId) => t === "INTERACTION_CREATE" && heard.push([shardId, d.guild_id]),
        ),
  });
  await expect.poll(() => story).toEqual(["shard", "shard", "shard", "ready"]);

  void ada.command("general", "play");
  void ada.command("dm", "play");
  await expect
    .poll(() => heard.toSorted())
    .toEqual([
      [0, undefined],
      [1, "1200000000000000001"],
    ]);

  story.length = 0;
  sandbox.dropGateway(4000, 0);
  sandbox.dropGateway(4000, 2);
  await expect.poll(() => story).toEqual(["connecting", "shard", "shard", "ready"]);
});

test("too few shards show on /healthz, and the bot asks for the new number", async () => {
  const moulin = await startWithDiscord({ before: (sandbox) => sandbox.setSharding({ required: 3 }) });
  await expect
    .poll(async () => (await moulin.health()).bot)
    .toEqual({ state: "connecting", problem: expect.stringContaining("4011") });
  moulin.sandbox.setSharding(THREE);
  await moulin.botReady();
  expect(moulin.sandbox.botOnline()).toBe(true);
});
