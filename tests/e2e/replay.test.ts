import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyReplay } from "../../shared/replays/verify.ts";
import { describeInBrowser } from "../support/browser.ts";
import { readReplay } from "../support/games.ts";
import { expectFit } from "../support/layout.ts";
import { sit, startGame } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, fromMore, signInAsGuest, usePages } from "../support/pages.ts";
import { pinnedPath } from "../support/replays.ts";

describeInBrowser("Replays", () => {
  const open = usePages();

  test("a result is watched again, scrubbed, exported and opened, until a match seats the viewer", async () => {
    const server = await startServer();
    const host = await sit(await server.guest("Ada"));
    const page = await open(server.url, { hasTouch: true, viewport: { width: 360, height: 640 } });
    await signInAsGuest(page, "Bram");
    await page.getByLabel(/code/i).fill(host.lobby.code);
    await button(page, "Join").click();
    await button(page, "Invite").waitFor();
    await startGame(host.lobby, "crests");
    await button(page, "Resign").click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /resign/i })
      .click();

    const slider = page.getByRole("slider", { name: "Position" });
    const told = () => page.getByTestId("announcement").textContent();
    await button(page, "Replay").click();
    await button(page, "Watch again").waitFor();
    await expect.poll(told).toMatch(/Bram.* resigned/);
    await slider.press("ArrowLeft");
    await expect.poll(told).not.toMatch(/resigned/);

    await button(page, "Export").click();
    await page.getByRole("checkbox").check();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const exported = readReplay(readFileSync(await download.path(), "utf8"));
    expect(verifyReplay(exported).result).toEqual(host.watcher.round().result);
    expect(exported.names).toEqual(["Ada", "Bram"]);
    await page.keyboard.press("Escape");
    await button(page, "Close the replay").click();

    await host.ask("stop");
    await fromMore(page, "Replays");
    await page
      .getByRole("list", { name: "Recent replays" })
      .getByRole("button", { name: /Crests.*Ada.*Bram/ })
      .waitFor();
    await page.getByRole("dialog").getByRole("textbox").fill("[]");
    await page.getByRole("alert").getByText("not a Moulin replay").waitFor();
    await page.getByRole("dialog").locator("[type=file]").setInputFiles(pinnedPath("maze-plain-v2"));

    const arrivals = () => page.getByTestId("arrivals").textContent();
    const watching = () => page.getByTestId("watching").textContent();
    await button(page, "Pause").click();
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: 0.6 * width, y: height / 2 } });
    await expect.poll(arrivals).toMatch(/^1\/3/);
    await slider.press("Home");
    await expect.poll(arrivals).toMatch(/^0\/3/);
    await page.getByRole("combobox", { name: "Whom to watch" }).selectOption("2");
    await expect.poll(watching).toContain("Sir Spelt");
    await page.getByTestId("stage").press("ArrowLeft");
    await expect.poll(watching).toContain("Sir Rye");
    await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
    await page.getByTestId("stage").press("Space");
    await expect.poll(arrivals).toMatch(/^[12]\/3/);

    await slider.press("End");
    const standings = page.getByRole("list", { name: "Final standings" }).getByRole("listitem");
    await expect.poll(() => standings.count()).toBe(3);
    await expectFit(page, "the end of a replay");
    const clock = await page.locator("[role=timer]").textContent();
    const seconds = (text) =>
      text.match(/(\d+):(\d+)/).reduce((sum, part, at) => (at ? 60 * sum + +part : 0), 0);
    // The replay runs on for a moment after the last arrival.
    expect(seconds(await slider.getAttribute("aria-valuetext")) - seconds(clock)).toBeLessThan(3);

    await host.ask("start");
    await button(page, "Resign").waitFor();
    expect(await slider.count()).toBe(0);
  });
});
