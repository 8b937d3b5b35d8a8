import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { activityIn, button, choose, launchFromApps, paneUrl, usePages } from "../support/pages.ts";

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
    const adasDiscord = await open(paneUrl(moulin, { users: "ada" }), { viewport: { width: 1100, height: 700 } });
    const ada = await enterWorkshop(adasDiscord);
    await button(ada, "A blank field").click();
    await field(ada, "Name of the game").fill("Apple run");

    // On the way to 500, neither 5 nor 50 is a width. The whole run is one step.
    await field(ada, "Screen width").clear();
    await field(ada, "Screen width").pressSequentially("5000");
    await ada.getByText("Use a whole number from 100 to 4000.").waitFor();
    await field(ada, "Screen width").blur();
    await expect.poll(() => field(ada, "Screen width").inputValue()).toBe("500");
    await adasDiscord.keyboard.press("Control+z");
    await expect.poll(() => field(ada, "Screen width").inputValue()).toBe("600");

    await button(ada, "Actors").click();
    await button(ada, "Add an actor").click();
    await field(ada, "Name of the actor").fill("apple");
    const board = await ada.getByTestId("board").boundingBox();
    await button(ada, "apple, point 1: x 0, y 150").hover();
    await adasDiscord.mouse.down();
    await adasDiscord.mouse.move(board.x + board.width * 0.75, board.y + (board.height * 5) / 6, { steps: 3 });
    await adasDiscord.mouse.up();
    await button(ada, "Undo").click();
    await button(ada, "apple, point 1: x 0, y 150").waitFor();
    await button(ada, "Redo").click();
    await button(ada, "apple, point 1: x 150, y -200").press("ArrowLeft");
    await button(ada, "apple, point 1: x 140, y -200").waitFor();

    await button(ada, "Rules").click();
    await button(ada, "Add a rule").click();
    await button(ada, "And also…").click();
    await button(ada, "Add a rule").click();
    const win = group(ada, "Rule 2");
    await field(win, "What happens").selectOption("the score reaches");
    await field(win, "Score").fill("1");

    await button(ada, "Test").click();
    await walkRightUntil(adasDiscord, ada.getByText("Victory, with 1 point!"));
    await button(ada, "Stop").click();

    await adasDiscord.reload();
    await enterWorkshop(adasDiscord);
    expect(await field(ada, "Name of the game").inputValue()).toBe("Apple run");
    await button(ada, "JSON").click();
    expect(JSON.parse(await field(ada, "The map as JSON").inputValue()).rules).toEqual([
      { trigger: "collision", actor1: "player", actor2: "apple", consequences: [{ name: "point" }, { name: "remove_actor" }] },
      { trigger: "score", win_score: 1, consequences: [{ name: "game_won" }] },
    ]);
    await button(ada, "Share").click();
    await button(ada, "Publish").click();
    await ada.getByText(/Apple run.* is published as version 1/).waitFor();
    await adasDiscord.goto("about:blank");

    const bramsDiscord = await open(paneUrl(moulin, { users: "bram" }));
    //PLAY
  }, 120_000);
});
