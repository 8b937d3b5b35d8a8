import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { wayOut } from "../support/maze.ts";
import { startServer } from "../support/moulin.ts";
import { ARROWS, afterCountdown, button, hostAsGuest, ownKnight, usePages } from "../support/pages.ts";

describeInBrowser("a crash", () => {
  const open = usePages();

  test("is announced, and the race counts down and goes on, on the same stage and with a key that was held", async () => {
    const server = await startServer();
    const page = await open(server.url);
    await hostAsGuest(page, "Ada");
    await button(page, "Start").click();
    await afterCountdown(page);
    const stage = await page.getByTestId("stage").elementHandle();
    const start = ownKnight(page);

    await server.crash();
    await page.getByText("Connection lost").waitFor();
    await page.keyboard.down(ARROWS[wayOut(page.match.world, start)]);
    await server.start();
    await expect.poll(() => page.match.epoch).toBe(2);
    await page.getByText("Connection lost").waitFor({ state: "hidden" });
    await expect.poll(() => ownKnight(page)).not.toMatchObject({ x: start.x, y: start.y });
    expect(await stage.evaluate((element) => element.isConnected)).toBe(true);
  });
});
