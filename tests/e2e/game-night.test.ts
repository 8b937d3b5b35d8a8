import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, linkIn, play } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { afterCountdown, button, choose, fromMore, players, usePages, walkOut } from "../support/pages.ts";

const DESKTOP = { viewport: { width: 800, height: 600 } };
const PHONE = { viewport: { width: 360, height: 640 } };
const A_WHOLE_MATCH = { timeout: 90_000 };

const ballot = (page) => page.getByRole("group", { name: "Vote on the next game" });
const playing = (page, gameId) => expect.poll(() => page.match?.setup.gameId).toBe(gameId);

async function totals(page) {
  const words = await page.getByRole("list", { name: "Stars" }).locator("bdi, b").allTextContents();
  return Object.fromEntries(
    words.flatMap((word, at) => (at % 2 === 0 ? [[word, Number(words[at + 1])]] : [])),
  );
}

describeInBrowser("a game night", () => {
  const open = usePages({ frameMs: 500 });

  test("three people, one of them late, play three games to the podium, and one scrubs a replay", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    const arrive = async (person, device) =>
      open(linkIn(await clickFor(person, card, "Play in browser")), device);
    const ada = await arrive(moulin.ada, DESKTOP);
    const bram = await arrive(moulin.bram, PHONE);
    await expect.poll(async () => (await players(ada)).sort()).toEqual(["Ada", "Bram"]);

    await choose(ada, "Small", "None");
    await button(ada, "Start").click();
    await afterCountdown(ada);
    const cleo = await arrive(moulin.cleo, PHONE);
    await cleo.getByRole("combobox", { name: "Whom to watch" }).selectOption("1");
    await expect.poll(() => cleo.getByTestId("watching").textContent()).toContain("Bram");
    await cleo.keyboard.press("5");
    await ada.getByRole("log", { name: "Reactions" }).getByRole("img", { name: "Love" }).waitFor();
    await Promise.all([walkOut(ada), walkOut(bram)]);
    await button(ada, "Rematch").waitFor();

    // The guests outvote the game on the table, and the latecomer has a seat in the next.
    for (const guest of [bram, cleo]) await choose(ballot(guest), "Orchard Snake");
    await button(ada, "Back to the lobby").click();
    await choose(ada, "Walls", "Fast");
    await button(ada, "Start").click();
    await playing(cleo, "snake");
    expect(cleo.match.seat).not.toBeNull();
    await button(ada, "Rematch").waitFor(A_WHOLE_MATCH);
    await button(ada, /^The evening's stars/).click();
    const before = await totals(ada);
    await button(ada, "Close").click();
    expect(Object.keys(before).sort()).toEqual(["Ada", "Bram", "Captain Cleo"]);

    // With the host idle, the countdown starts what was voted for.
    for (const guest of [bram, cleo]) await choose(ballot(guest), "Crests");
    await bram.getByRole("timer", { name: "Time until the next match" }).waitFor();
    moulin.clock.skip(15_000);
    const everyone = { Ada: ada, Bram: bram, "Captain Cleo": cleo };
    for (const page of Object.values(everyone)) await playing(page, "crests");
    const [loser, winner] = Object.keys(everyone).filter((name) => everyone[name].match.seats.length > 0);
    await button(everyone[loser], "Resign").click();
    await everyone[loser]
      .getByRole("dialog")
      .getByRole("button", { name: /resign/i })
      .click();

    await button(ada, /^The evening's stars/).click();
    const after = await totals(ada);
    expect([after[winner] - before[winner], after[loser] - before[loser]]).toEqual([10, 2]);
    await button(ada, "End the evening").click();
    await button(ada, "Cancel").click();
    await button(ada, "End the evening").click();
    await button(ada, "Yes, end it").click();
    const [champion] = Object.keys(after);
    for (const page of Object.values(everyone))
      await page.getByRole("region", { name: "Podium" }).getByText(champion).first().waitFor();
    await expect.poll(() => JSON.stringify(card.embed())).toContain(`${after[champion]}`);

    // The host leaves the podium as anyone does, and the others stay.
    await button(ada, "Back to the lobby").click();
    await button(ada, "Start").waitFor();
    await button(cleo, "Back to the lobby").click();
    await bram.getByRole("region", { name: "Podium" }).waitFor();
    await fromMore(cleo, "Replays");
    const recent = cleo.getByRole("list", { name: "Recent replays" }).getByRole("button");
    await expect.poll(() => recent.count()).toBe(3);
    await recent.filter({ hasText: "Windmill Run" }).click();
    await button(cleo, "Pause").click();
    const slider = cleo.getByRole("slider", { name: "Position" });
    const arrivals = () => cleo.getByTestId("arrivals").textContent();
    await slider.press("End");
    await expect.poll(arrivals).toMatch(/^2\/2/);
    const { x, y, width, height } = await slider.boundingBox();
    await cleo.mouse.move(x + width - 8, y + height / 2);
    await cleo.mouse.down();
    await cleo.mouse.move(x + width / 4, y + height / 2, { steps: 4 });
    await cleo.mouse.up();
    await expect.poll(arrivals).toMatch(/^0\/2/);
  }, 240_000);
});
