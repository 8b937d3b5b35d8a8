import { expect } from "vitest";
import { cardHandle } from "./cards.ts";

/** Opens /moulin. Each use of it resolves once the panel has been drawn again. */
export async function openPanel(manager, channel = "general") {
  const { originalId: id } = await manager.command(channel, "moulin");
  const handle = cardHandle(manager, channel, id);
  async function use(action) {
    const before = handle.message().embeds;
    await action();
    await expect.poll(() => handle.message().embeds).not.toBe(before);
  }
  const click = (label) => use(() => manager.click(id, label));
  const pick = (menu, ...picks) => use(() => manager.pick(id, menu, picks));
  return {
    ...handle,
    click,
    pick,
    help: () => handle.message().embeds[1].description,
    /** A section of the overview, as it is when its page is opened now. */
    read: (page) => click(page).then(() => handle.field(page)),
    allowGames: (...ids) => click("Games").then(() => pick("Games that are on", ...ids)),
    allowChannels: (...keys) => click("Channels").then(() => pick("Allowed channels", ...keys)),
    postDailyIn: (key) => click("Daily post").then(() => pick("Channel to post in", key)),
    pingRole: (name) => click("Daily post").then(() => pick("Role to ping (optional)", name)),
    async planNight(eventId, key) {
      // The bot may not have heard of the event yet.
      await expect
        .poll(() => click("Game nights").then(() => JSON.stringify(handle.message().options)))
        .toContain(eventId);
      await pick("Event", eventId);
      await pick("Channel to post in", key);
    },
  };
}

/** What the bot has posted unasked. */
export const postsIn = (viewer, channel = "general") =>
  viewer
    .messages(channel)
    .filter(({ author, ephemeral, command }) => author === "bot" && !ephemeral && !command);
