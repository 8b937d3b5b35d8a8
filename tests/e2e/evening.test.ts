import { describe, expect, test } from "vitest";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { sit, startGame } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, players, signInAsGuest, usePages } from "../support/pages.ts";
import { inEpoch } from "../support/playing.ts";

describe("an evening in Chromium", () => {
  const open = usePages();

  test("a guest's vote starts a game without the host, and its points reach the podium", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("<i>Ada</i>"));
    await ada.ask("choose", { gameId: "maze", options: {} });
    const page = await open(`${server.url}#join=${ada.lobby.code}`, {
      viewport: { width: 360, height: 640 },
    });
    await signInAsGuest(page, "Bram");
    await choose(page, "Crests");
    await page.getByRole("img", { name: /1 vote: .Bram/ }).waitFor();
    await page.getByText("Crests starts in").first().waitFor();
    server.clock.skip(15_000);
    await inEpoch([ada], 1);
    ada.watcher.match.play(CrestsMove.resign);

    // Until the board has loaded, the plain results stand in, and their dialog would go with them.
    await page.getByTestId("board").waitFor();
    await button(page, /^The evening's stars/).click();
    const points = page.getByRole("list", { name: "Stars" });
    await expect
      .poll(() => points.locator("bdi, b").allTextContents())
      .toEqual(["Bram", "10", "<i>Ada</i>", "2"]);
    await ada.ask("end-evening");
    await page.getByRole("heading", { name: "You win the evening!" }).waitFor();
    await page.keyboard.press("5");
    await page.getByRole("log", { name: "Reactions" }).getByRole("img", { name: "Love" }).waitFor();
    await button(page, "Back to the lobby").click();
    await page.getByRole("group", { name: "Vote on the next game" }).waitFor();
  });

  test("a newcomer finds the lobby, and in a replay is offered the match that begins without them", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("Ada"));
    await startGame(ada.lobby, "crests", { opponent: "computer" });
    await inEpoch([ada], 1);
    ada.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => ada.night().round.phase).toBe("finished");
    const page = await open(`${server.url}#join=${ada.lobby.code}`);
    await signInAsGuest(page, "Bram");
    // Whoever comes after a match sees who is here, and its result only on asking.
    await expect.poll(() => players(page)).toEqual(["Ada", "Bram"]);
    for (const label of ["Last result", "Back to the lobby", "Last result", "Replay"])
      await button(page, label).click();
    expect(ada.night().round.phase).toBe("finished");
    await page.getByRole("slider", { name: "Position" }).waitFor();
    expect(await button(page, "Watch live").count()).toBe(0);

    await ada.ask("start");
    await page.getByText("Crests has begun.").waitFor();
    await button(page, "Watch live").click();
    await button(page, "Menu").waitFor();
    await page.getByRole("slider", { name: "Position" }).waitFor({ state: "detached" });
  });

  test("someone who arrives after a match and inherits the lobby gets another game's options", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("Ada"));
    await startGame(ada.lobby, "crests");
    await inEpoch([ada], 1);
    ada.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => ada.night().round.phase).toBe("finished");
    const page = await open(`${server.url}#join=${ada.lobby.code}`, {
      viewport: { width: 360, height: 490 },
    });
    await signInAsGuest(page, "Bram");
    await button(page, "Last result").waitFor();
    await ada.lobby.leave();
    await button(page, "Start").waitFor();
    await choose(page, "Arcade");
    await button(page, "Workshop").waitFor();
    expect(await players(page)).toEqual(["Bram"]);
  });
});
