import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, hostAsGuest, usePages } from "../support/pages.ts";
import { finished, store } from "../support/records.ts";

const NAMES = [
  "<b>Bram</b>",
  "שלום 12",
  "**Cleo** @everyone 🌾",
  "W".repeat(32),
  ..."Dov Edda Finn Gus Hild Ivo Jory".split(" "),
];

describeInBrowser("the records", () => {
  const open = usePages();

  test("open from the lobby, with the player's own place and anyone's stats", async () => {
    const server = await startServer();
    const page = await open(server.url);
    await hostAsGuest(page);
    const { user_id: who } = await server.db().selectFrom("members").select("user_id").executeTakeFirst();
    const seats = [...NAMES.map((name) => ({ who: name })), { who, name: "Ada" }].map((seat, n) => ({
      ...seat,
      timeMs: 41_350 + 2150 * n,
    }));
    for (const some of [seats, seats.slice(0, 1)])
      await store(
        server.db(),
        finished("maze", some, { origin: { guildId: null, channelId: null } }),
        server.clock.now(),
      );

    await button(page, "Records").click();
    const records = page.getByRole("dialog", { name: "Records" });
    await expect.poll(() => records.locator("bdi").allTextContents()).toEqual([...NAMES.slice(0, 10), "Ada"]);
    expect(await records.getByRole("listitem").last().textContent()).toBe("12Adayou1:05.00");
    await records.getByRole("button", { name: "<b>Bram</b>" }).click();
    await records.getByText("2 matches, 1 ranked win").waitFor();
    await choose(records, "Leaderboard");
    await records.getByLabel("Game").selectOption("Crests");
    await records.getByText("No records of Crests here yet").waitFor();
  });
});
