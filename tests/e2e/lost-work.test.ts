import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { play } from "../support/cards.ts";
import { skipToNoon } from "../support/daily.ts";
import { sit, startGame } from "../support/matches.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import {
  activityIn,
  button,
  choose,
  fromMore,
  hostAsGuest,
  launchFromApps,
  newTab,
  paneUrl,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";

const nameField = (page) => page.getByLabel("Name of the game", { exact: true });

describeInBrowser("nothing is lost unasked", () => {
  const open = usePages();

  test("a host who looks at the daily maze keeps the lobby and its crown, through a reload too", async () => {
    const server = await startServer();
    const page = await open(server.url);
    const code = await hostAsGuest(page);
    await fromMore(page, "Daily maze");
    await button(page, "Start my run").waitFor();
    await page.reload();
    await button(page, "Start my run").waitFor();
    const { lobby } = await sit(await server.guest("Bram"), code);
    server.clock.skip(11_000);
    await button(page, "Back").click();
    await button(page, "Start").waitFor();
    expect(lobby.members.find(({ id }) => id === lobby.ownerId).name).toBe("Ada");
  });

  test("a click on Join asks before it spends a counted daily run", async () => {
    const moulin = await startWithDiscord();
    skipToNoon(moulin.clock);
    const card = await play(moulin.bram);
    const discord = await open(paneUrl(moulin, { users: "ada" }), { viewport: { width: 900, height: 600 } });
    await launchFromApps(discord);
    const ada = activityIn(discord);
    for (const label of ["More", "Daily maze", "Start my run"]) await button(ada, label).click();
    await ada.getByRole("timer").waitFor();
    await moulin.ada.click(card.id, "Join");
    await ada.getByText("Give up today's run?").waitFor();
    await button(ada, "Cancel").click();
    await ada.getByRole("timer").waitFor();
  });

  test("leaving in mid-match asks first", async () => {
    const server = await startServer();
    const bram = await sit(await server.guest("Bram"));
    const page = await open(`${server.url}#join=${bram.lobby.code}`);
    await signInAsGuest(page, "Ada");
    await button(page, "Invite").waitFor();
    await startGame(bram.lobby, "crests");
    for (const label of ["Menu", "Leave the lobby", "Cancel"]) await button(page, label).click();
    expect(bram.lobby.members).toHaveLength(2);
    for (const label of ["Leave the lobby", "Yes, leave"]) await button(page, label).click();
    await expect.poll(() => bram.lobby.members).toHaveLength(1);
  });

  test("the Workshop is there again after a match", async () => {
    const server = await startServer();
    const bram = await sit(await server.guest("Bram"));
    await bram.ask("choose", { gameId: "arcade", options: {} });
    const page = await open(`${server.url}#join=${bram.lobby.code}`);
    await signInAsGuest(page, "Ada");
    for (const label of ["Workshop", "A blank field"]) await button(page, label).click();
    await nameField(page).fill("Pears");
    await startGame(bram.lobby, "crests");
    await button(page, "Resign").waitFor();
    await bram.ask("stop");
    expect(await nameField(page).inputValue()).toBe("Pears");
  });

  test("two tabs that edit one draft keep both, and a second game under one name asks before it replaces the first", async () => {
    const server = await startServer();
    const first = await open(server.url);
    await hostAsGuest(first);
    await choose(first, "Arcade");
    for (const label of ["Workshop", "A blank field", "Share", "Publish"]) await button(first, label).click();
    await first.getByText("is published as version 1").waitFor();
    await button(first, "Close").click();

    const second = await newTab(first, server.url);
    await button(first, "Play as another guest").click();
    await signInAsGuest(first, "Bram");
    for (const tab of [first, second]) await button(tab, "Workshop").click();
    await nameField(second).waitFor();
    await nameField(first).fill("Pears");
    await second.getByLabel("Lives", { exact: true }).fill("2");
    await second.getByText("you are working on a copy").waitFor();
    for (const label of ["Share", "Publish"]) await button(second, label).click();
    await second.getByText(/^Replace “.?My game/).waitFor();
    for (const label of ["Cancel", "Close", "Drafts"]) await button(second, label).click();
    expect(await second.getByRole("dialog").textContent()).toMatch(/My game.*Pears/);
  });
});
