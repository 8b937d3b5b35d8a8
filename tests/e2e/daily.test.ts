import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { enterDaily, skipToNoon, sprints } from "../support/daily.ts";
import { sit } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, fromMore, hostAsGuest, usePages } from "../support/pages.ts";

describeInBrowser("the daily maze", () => {
  const open = usePages();

  test("is run once from the lobby, then practised against the ghost, and leads back to the friends", async () => {
    const server = await startServer({ games: sprints([{ timeMs: 41_250 }, { timeMs: 52_000 }]) });
    skipToNoon(server.clock);
    await (await enterDaily(await server.guest("<b>Bram"))).run();
    const page = await open(server.url);
    const code = await hostAsGuest(page);
    await sit(await server.guest("Cleo"), code);

    await fromMore(page, "Daily maze");
    await button(page, "Start my run").click();
    await button(page, "Practise").waitFor();
    expect(await page.getByRole("definition").allTextContents()).toEqual([
      "0:52.00",
      "2nd of 2",
      "1 day",
      "1 day",
    ]);

    await button(page, "Practise").click();
    await expect.poll(() => page.getByTestId("daily").textContent()).toMatch(/^Practice.*<b>Bram.*0:41.25$/);
    await expect.poll(() => page.locator(".maze-ghost-tag").textContent()).toContain("<b>Bram");
    for (const label of ["Menu", "Stop the match", "Yes, quit"]) await button(page, label).click();
    await button(page, "Back").click();
    await expect.poll(() => page.locator(".lobby-code .code").textContent()).toBe(code);
  });
});
