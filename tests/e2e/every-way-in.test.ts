import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startWithDiscord } from "../support/moulin.ts";
import {
  activityIn,
  button,
  choose,
  launchFromApps,
  paneUrl,
  players,
  type,
  usePages,
  walkOut,
} from "../support/pages.ts";

describeInBrowser("every way in", () => {
  const open = usePages({ frameMs: 500 });

  test("four people play to the card's result: by Join, the App Launcher, a voice invite and a thread's link", async () => {
    const moulin = await startWithDiscord({ isStrict: false });
    const viewport = { width: 480, height: 560 };
    const pane = (users, more = {}) =>
      open(paneUrl(moulin, { users, consent: "ask", ...more }), { viewport });
    const [ada, bram, cleo] = [await pane("ada"), await pane("bram"), await pane("cleo")];
    const dovsDiscord = await pane("dov", { channel: "thread" });

    moulin.ada.joinVoice();
    await type(ada, "/play");
    await button(ada, "Join").click();
    await button(ada, "Authorize").click();
    const code = await activityIn(ada).locator(".lobby-code .code").textContent();

    await launchFromApps(bram);
    await button(bram, "Authorize").click();

    await button(cleo, "Open in voice").click();
    await button(
      cleo.getByRole("group", { name: "Activity invite" }).filter({ hasText: "Tavern" }),
      "Join",
    ).click();
    await button(cleo, "Authorize").click();

    await type(dovsDiscord, `/join ${code}`);
    const dov = await open(
      await dovsDiscord.getByRole("link", { name: "Open the game" }).getAttribute("href"),
      { viewport },
    );

    const names = ["Ada", "Bram", "Captain Cleo", "Dov"];
    await expect.poll(async () => (await players(dov)).sort()).toEqual(names);
    await choose(activityIn(ada), "Together", "Small", "None");
    await button(activityIn(ada), "Start").click();
    for (const scope of [...[ada, bram, cleo].map(activityIn), dov]) await scope.getByTestId("stage").click();
    await Promise.all([ada, bram, cleo, dov].map(walkOut));

    const result = () =>
      moulin.dov.messages("general")[0].embeds[0].fields.find(({ name }) => name === "Result")?.value;
    await expect.poll(result).toContain("Everyone made it in");
    for (const name of names) expect(result()).toContain(name);
  }, 240_000);
});
