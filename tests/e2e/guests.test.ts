import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, linkIn, play } from "../support/cards.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import {
  button,
  choose,
  fromMore,
  hostAsGuest,
  newTab,
  pasteLevel,
  players,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";

describeInBrowser("a browser's sign-ins", () => {
  const open = usePages();

  test("a guest finds their seat and their saved puzzle in a new tab, and Continue asks before it drops another level", async () => {
    const server = await startServer();
    const first = await open(server.url);
    await hostAsGuest(first);
    await choose(first, "Haunted Granary", "Puzzle");
    await pasteLevel(first, "#####\n#Poo#\n#####");
    await button(first, "Start").click();
    await first.getByTestId("stage").waitFor();
    await first.keyboard.press("ArrowRight");
    await first.getByText("Saved", { exact: true }).waitFor();

    const second = await newTab(first, server.url);
    await first.close();
    await second.getByTestId("stage").waitFor();
    expect(await second.getByTestId("watching").count()).toBe(0);
    for (const label of ["Menu", "Leave the lobby", "Start a lobby"]) await button(second, label).click();
    await choose(second, "Haunted Granary", "Puzzle");
    await pasteLevel(second, "####\n#Po#\n####");
    await button(second, "Continue").click();
    await second.getByText("The lobby will no longer have").waitFor();
    await button(second, "Yes, continue").click();
    await second.getByTestId("stage").waitFor();
  });

  test("two guests share a computer, and one who signs out is signed out in every tab", async () => {
    const server = await startServer();
    const ada = await open(server.url);
    await hostAsGuest(ada);
    const bram = await newTab(ada, server.url);
    await button(ada, "Play as another guest").click();
    await button(ada, /^Continue as .?Ada/).waitFor();
    await signInAsGuest(ada, "Bram");
    await expect.poll(() => players(bram)).toEqual(["Ada", "Bram"]);

    await bram.reload();
    await button(bram, "Start").waitFor();
    const last = await newTab(ada, server.url);
    for (const label of ["More", "Leave the lobby", "Sign out", "Yes, sign out"])
      await button(last, label).click();
    await button(last, /^Continue as .?Ada/).waitFor();
    expect(await button(last, /^Continue as .?Bram/).count()).toBe(0);
    await button(ada, "Play here instead").click();
    await ada.getByText("You have signed out").waitFor();
    await expect.poll(() => players(bram)).toEqual(["Ada"]);
  });

  test("a link that was used elsewhere leaves someone who is signed in where they were", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    const linkOf = async (person) => linkIn(await clickFor(person, card, "Play in browser"));
    const [adas, brams] = [await linkOf(moulin.ada), await linkOf(moulin.bram)];
    const ada = await open(adas);
    await button(ada, "Start").waitFor();
    await button(await open(brams), "Invite").waitFor();
    const tab = await newTab(ada, brams);
    await expect.poll(() => players(tab)).toEqual(["Ada", "Bram"]);
    await button(tab, "Start").waitFor();
  });

  test("a guest in a Discord lobby is promised neither a record nor that the host can pick their map", async () => {
    const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
    await moulin.ada.launch("general");
    const { launchLobby } = await moulin.enter(moulin.ada);
    await launchLobby.matchRequest({ action: "choose", gameId: "arcade", options: {} });
    const page = await open(`${moulin.url}#join=${launchLobby.code}`);
    await signInAsGuest(page, "Cleo");
    await fromMore(page, "Records");
    await page.getByText("its matches do not add to them").waitFor();
    for (const label of ["Close", "Workshop", "A blank field", "Share", "Publish"])
      await button(page, label).click();
    await page.getByText("is published as version 1").waitFor();
    const told = await page.getByRole("dialog").textContent();
    expect(told).toContain("send them a copy");
    expect(told).not.toContain("/play map");
  });
});
