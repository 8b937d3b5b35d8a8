import { expect, test } from "vitest";
import { cardHandle, clickFor, secretIn } from "../support/cards.ts";
import { skipToNoon } from "../support/daily.ts";
import { watchMatches } from "../support/matches.ts";
import { startWithDiscord } from "../support/moulin.ts";

async function daily(person, channel = "general") {
  const { originalId } = await person.command(channel, "daily");
  return cardHandle(person, channel, originalId);
}

async function setupIn({ launchLobby }) {
  const watcher = watchMatches(launchLobby);
  await launchLobby.matchRequest({ action: "start" });
  await expect.poll(() => watcher.match).not.toBeNull();
  return watcher.match.setup;
}

test("/daily gives a server one maze, in the Activity or a browser, and shows only its own times", async () => {
  const { ada, bram, cleo, enter, connect, db, clock } = await startWithDiscord();
  skipToNoon(clock);
  async function inBrowser(person, message, channel) {
    const link = secretIn(await clickFor(person, message, "Play in browser", channel));
    return connect({ link });
  }
  const message = await daily(ada);
  expect(message.message().ephemeral).toBe(true);
  expect(message.embed().description).toContain("Nobody has finished yet");
  await ada.click(message.id, "Run today's maze");
  const adas = await enter(ada);
  const first = await setupIn(adas);
  expect(first.daily.isPractice).toBe(false);
  expect(await setupIn(await inBrowser(bram, await daily(bram), "general"))).toEqual(first);

  await cleo.command("general", "play");
  expect(adas.launchLobby.channelIds).toEqual([]);

  await db()
    .updateTable("daily_runs")
    .set({ time_ms: 61_500, user_name: "*@here*" })
    .where("user_id", "=", ada.id)
    .execute();
  await ada.click(message.id, "Refresh times");
  expect(message.embed().description).toContain("**1st** `1:01.50` \\*\\@here\\*");
  expect(message.embed().description).toContain("1 day (best: 1 day)");
  expect(message.embed().description).not.toContain("Your first attempt counts");

  const elsewhere = await daily(ada, "elsewhere");
  expect(elsewhere.embed().description).toContain("Nobody has finished yet");
  const other = await setupIn(await inBrowser(ada, elsewhere, "elsewhere"));
  expect(other.daily.isPractice).toBe(false);
  expect(other.seed).not.toBe(first.seed);
});
