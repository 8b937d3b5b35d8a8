import { expect, test } from "vitest";
import { libraryOf } from "../../activity/library/requests.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { sit } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, hostAsGuest, usePages } from "../support/pages.ts";

describeInBrowser("the library", () => {
  const open = usePages();

  test("the host searches it and picks another's map, which they may not remove", async () => {
    const server = await startServer();
    const shelf = libraryOf((await sit(await server.guest("Bram"))).lobby, "arcade");
    for (const name of ["<b>Rain</b>", "Hail", "Sleet", "Snow", "Fog", "Mist"])
      await shelf.publish(JSON.stringify({ ...BUILT_IN_MAPS.catcher, name }));
    const page = await open(server.url, { viewport: { width: 360, height: 640 } });
    await hostAsGuest(page);
    await choose(page, "Arcade");
    await button(page, "Library").click();
    await page.getByRole("searchbox").fill("rain");
    const rows = page.getByRole("dialog").getByRole("listitem");
    await expect.poll(() => rows.locator("bdi").allTextContents()).toEqual(["<b>Rain</b>"]);
    expect(await rows.getByRole("button", { name: /^Remove/ }).count()).toBe(0);
    await rows.getByText(BUILT_IN_MAPS.catcher.goal).waitFor();
    await rows.locator("canvas").waitFor();
    await button(page, "Play <b>Rain</b>").click();
    await page.getByText(/Playing.*<b>Rain<\/b>/).waitFor();
  });
});
