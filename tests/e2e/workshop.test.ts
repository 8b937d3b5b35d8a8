import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { ORCHARD } from "../support/maps.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import {
  activityIn,
  afterCountdown,
  button,
  choose,
  hostAsGuest,
  launchFromApps,
  paneUrl,
  usePages,
} from "../support/pages.ts";

const field = (scope, name) => scope.getByLabel(name, { exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });

async function enterWorkshop(discord) {
  const activity = await launchFromApps(discord);
  await choose(activity, "Arcade");
  await button(activity, "Workshop").click();
  return activity;
}

async function walkRightUntil(page, outcome) {
  await page.keyboard.down("d");
  await outcome.waitFor();
  await page.keyboard.up("d");
}

describeInBrowser("the Workshop", () => {
  const open = usePages();

  test("a game is made in the forms, tested, found after a reload and published, and a friend plays it with /play", async () => {
    const moulin = await startWithDiscord();
    const adasDiscord = await open(paneUrl(moulin, { users: "ada" }), {
      viewport: { width: 900, height: 600 },
      reducedMotion: "reduce",
    });
    const ada = await enterWorkshop(adasDiscord);
    await button(ada, "A blank field").click();
    await field(ada, "Name of the game").fill("Apple run");

    // A number out of range becomes the nearest that fits, and says so. The whole run is one step.
    await field(ada, "Screen width").clear();
    await field(ada, "Screen width").pressSequentially("5000");
    await field(ada, "Screen width").blur();
    await expect.poll(() => field(ada, "Screen width").inputValue()).toBe("4000");
    await ada.getByText(/from 100 to 4000. It is now .?4000/).waitFor();
    await adasDiscord.keyboard.press("Control+z");
    await expect.poll(() => field(ada, "Screen width").inputValue()).toBe("600");

    await button(ada, "Add apples").click();
    // A name that is taken leaves the old one, not the letters typed on the way.
    await field(ada, "Name of the actor").clear();
    await field(ada, "Name of the actor").pressSequentially("player");
    await field(ada, "Name of the actor").blur();
    const board = await ada.getByTestId("board").boundingBox();
    await button(ada, "apple, point 1: x 0, y 180").hover();
    await adasDiscord.mouse.down();
    await adasDiscord.mouse.move(board.x + board.width * 0.75, board.y + (board.height * 5) / 6, {
      steps: 3,
    });
    await adasDiscord.mouse.up();
    await button(ada, "Undo").click();
    await button(ada, "apple, point 1: x 0, y 180").waitFor();
    await button(ada, "Redo").click();
    await button(ada, "apple, point 1: x 150, y -200").press("ArrowLeft");
    await button(ada, "apple, point 1: x 140, y -200").waitFor();

    await button(ada, "Add the rule").click();
    await button(ada, "Add a win").click();
    await field(group(ada, "Rule 2"), "Score").fill("4");
    await ada.getByText("Only 3 points can be scored").waitFor();
    await field(group(ada, "Rule 2"), "Score").fill("1");

    await button(ada, "Test").click();
    await walkRightUntil(adasDiscord, ada.getByText("Victory, with 1 point!"));
    await button(ada, "Stop").click();

    await adasDiscord.reload();
    await enterWorkshop(adasDiscord);
    expect(await field(ada, "Name of the game").inputValue()).toBe("Apple run");
    await button(ada, "JSON").click();
    expect(JSON.parse(await field(ada, "The map as JSON").inputValue()).rules.slice(0, 2)).toEqual([
      {
        trigger: "collision",
        actor1: "player",
        actor2: "apple",
        consequences: [{ name: "point" }, { name: "remove_actor" }],
      },
      { trigger: "score", win_score: 1, consequences: [{ name: "game_won" }] },
    ]);
    await button(ada, "Share").click();
    await button(ada, "Publish").click();
    await ada.getByText(/Apple run.* is published as version 1/).waitFor();
    await adasDiscord.goto("about:blank");

    const bramsDiscord = await open(paneUrl(moulin, { users: "bram" }), { reducedMotion: "reduce" });
    await bramsDiscord.getByRole("combobox", { name: "Message" }).fill("/play map:app");
    await bramsDiscord.getByRole("option", { name: "Apple run, by Ada" }).click();
    await bramsDiscord.keyboard.press("Enter");
    await bramsDiscord.getByRole("article").filter({ hasText: "Apple run" }).waitFor();
    await button(bramsDiscord, "Join").last().click();
    const bram = activityIn(bramsDiscord);
    await button(bram, "Start").click();
    await afterCountdown(bramsDiscord);
    await walkRightUntil(bramsDiscord, bram.getByRole("heading", { name: "Victory, with 1 point!" }));
  }, 120_000);

  test("on a phone without storage, a map is imported, mended as JSON, exported, refused a second version and played", async () => {
    const server = await startServer({ limits: { publishedPerUser: 1 } });
    const prepare = (page) =>
      page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
    const page = await open(server.url, {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      reducedMotion: "reduce",
      prepare,
    });
    await hostAsGuest(page);
    await choose(page, "Arcade");
    await button(page, "Workshop").click();
    await button(page, "Import a map").click();
    const buffer = Buffer.from(`\ufeff${ORCHARD}`, "utf16le");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "map.json", mimeType: "application/json", buffer });
    await button(page, "Open as a draft").click();
    await page.getByText("This browser cannot keep your draft").waitFor();

    await button(page, "JSON").click();
    const json = field(page, "The map as JSON");
    const good = (await json.inputValue()).replace("Apple Picker", "Pears");
    const wrong = good.replace("forward", "foward");
    await json.fill(wrong);
    await page.getByText(/Line \d+.*actors\[1\].*did you mean "forward"/).waitFor();
    await button(page, "Game").click();
    expect(await field(page, "Name of the game").inputValue()).toBe("Apple Picker");
    expect(await field(page, "Name of the game").isDisabled()).toBe(true);
    await button(page, "JSON has a problem").click();
    expect(await json.inputValue()).toBe(wrong);
    await json.fill(good);

    await button(page, "Share").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      "Pears.json",
      good,
    ]);
    await button(page, "Copy").click();
    await page.getByText("Copied").waitFor();
    await button(page, "Publish").click();
    await page.getByText("is published as version 1").waitFor();
    await button(page, "Close").click();
    await button(page, "Game").click();
    await field(page, "Lives").fill("2");
    await button(page, "Share").click();
    await button(page, "Publish").click();
    await button(page, "Yes, replace it").click();
    await page.getByText("The library has no room").waitFor();
    await button(page, "Play in the lobby").click();
    await page.getByText(/Playing.*Pears/).waitFor();
    await button(page, "Change the map").click();
    expect(await field(page, "Lives").inputValue()).toBe("2");
  }, 60_000);
});
