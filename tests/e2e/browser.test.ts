import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, linkIn, play } from "../support/cards.ts";
import { post, startServer, startWithDiscord } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import {
  afterCountdown,
  button,
  choose,
  fromMore,
  hostAsGuest,
  players,
  signInAsGuest,
  usePages,
  walkOut,
} from "../support/pages.ts";

describeInBrowser("outside Discord", () => {
  const open = usePages();

  test("without guests, the bare address explains how to get a link", async () => {
    const page = await open((await startWithDiscord()).url);
    await expect.poll(() => page.locator("main").textContent()).toContain("Play in browser");
    expect(await page.getByLabel("Your name").count()).toBe(0);
  });

  test("guests gather by link and by code, their names stay text, and the host role passes on", async () => {
    const server = await startServer();
    const ada = await open(server.url);
    const code = await hostAsGuest(ada);
    await button(ada, "Invite").click();
    const bram = await open(await ada.getByLabel("Send them this link").inputValue());
    await button(ada, "Close").click();
    await signInAsGuest(bram, "<img src=x> **Bram**");
    await expect.poll(() => players(bram)).toHaveLength(2);

    const cleo = await open(server.url);
    await signInAsGuest(cleo, "ليلى 🐉");
    await cleo.getByLabel("Or join with a code").fill("wrong");
    await button(cleo, "Join").click();
    await cleo.getByText("That lobby is not open").waitFor();
    await cleo.getByLabel("Or join with a code").fill(`/join ${code.toLowerCase()}`);
    await button(cleo, "Join").click();
    await expect.poll(() => players(ada)).toEqual(["Ada", "<img src=x> **Bram**", "ليلى 🐉"]);

    await choose(ada, "Large");
    await cleo.getByRole("definition").getByText("Large").waitFor();
    await fromMore(ada, "Leave the lobby");
    await button(bram, "Start").click();
    await button(ada, "Go back in").click();
    await ada.getByTestId("watching").waitFor();
  });

  test("a race ends in a ranking, which a reload keeps", async () => {
    const page = await open((await startServer()).url);
    await hostAsGuest(page);
    await choose(page, "Small", "None");
    await button(page, "Start").click();
    await page.getByRole("timer").waitFor();
    await walkOut(page);
    await page.getByRole("heading", { name: "You win!" }).waitFor();
    await page.reload();
    await expect
      .poll(() => page.locator(".standings").getByRole("listitem").allTextContents())
      .toEqual([expect.stringMatching(/^Ada.*0:\d\d\.\d\d\+8$/)]);
    await button(page, "Back to the lobby").click();
    await button(page, "Start").waitFor();
  });

  test("twenty refreshes keep the seat; a spent link and an expired sign-in are explained", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    const link = linkIn(await clickFor(moulin.ada, card, "Play in browser"));
    const page = await open(link);
    await button(page, "Start").click();
    await page.getByRole("timer").waitFor();
    const { setup } = page.match;
    for (let refresh = 0; refresh < 20; refresh++) {
      const before = page.match;
      await page.reload();
      await expect.poll(() => page.match === before).toBe(false);
      expect(page.match).toMatchObject({ seat: 0, setup });
    }
    await (await open(link)).getByText("This link no longer works").waitFor();
    moulin.clock.skip(24 * 3_600_000);
    await page.reload();
    await page.getByText("Your sign-in has expired").waitFor();
  }, 120_000);

  test("a link's sign-in outlives its tab, until the player signs out", async () => {
    const moulin = await startWithDiscord();
    const link = linkIn(await clickFor(moulin.ada, await play(moulin.ada), "Play in browser"));
    const first = await open(link);
    await button(first, "Start").waitFor();
    const second = await first.context().newPage();
    await first.close();
    await second.goto(link);
    await fromMore(second, "Leave the lobby");
    await second.reload();
    await button(second, "Sign out").click();
    await second.reload();
    await expect.poll(() => second.locator("main").textContent()).toContain("Come in through Discord");
  });

  test("a second tab takes the seat, and the first is told and can take it back", async () => {
    const moulin = await startWithDiscord();
    const card = await play(moulin.ada);
    const newTab = async () => open(linkIn(await clickFor(moulin.ada, card, "Play in browser")));
    const first = await newTab();
    await button(first, "Start").waitFor();
    const second = await newTab();
    await first.getByText("You are playing somewhere else").waitFor();
    await expect.poll(() => players(second)).toEqual(["Ada"]);
    await button(first, "Play here instead").click();
    await second.getByText("You are playing somewhere else").waitFor();
    await expect.poll(() => players(first)).toEqual(["Ada"]);
  });

  test("after too long away, the player is told, and can go back in", async () => {
    const server = await startServer();
    const proxy = await startProxy(server.url);
    const page = await open(proxy.url);
    const lobby = await (await server.guest("Bram")).joinLobby(await hostAsGuest(page));
    proxy.refuse(true);
    proxy.cut();
    await expect.poll(() => lobby.members[0].connected).toBe(false);
    server.clock.skip(60_000);
    await expect.poll(() => lobby.members).toHaveLength(1);
    proxy.refuse(false);
    await page.getByText("You were away too long").waitFor();
    await button(page, "Go back in").click();
    await expect.poll(() => players(page)).toEqual(["Bram", "Ada"]);
  });

  test("a tab whose timers and frames have stopped keeps its seat, and is current on its first frame back", async () => {
    // Twelve heartbeats without a timer are what a tab throttled to once a minute goes through.
    const server = await startServer({ limits: { heartbeatMs: 1000 } });
    const page = await open(server.url, { prepare: (blank) => blank.clock.install() });
    const lobby = await (await server.guest("Bram")).joinLobby(await hostAsGuest(page));
    await button(page, "Start").click();
    await page.getByRole("timer").waitFor();
    await afterCountdown(page);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    const { match } = page;
    const hiddenAt = match.state.tick;
    await expect.poll(() => match.state.tick).toBeGreaterThan(hiddenAt + 12 * 20);
    expect([lobby.members[0].connected, page.match === match]).toEqual([true, true]);

    const secondsNow = Math.floor((match.state.tick - match.rules.countdownTicks) / 20);
    await page.clock.runFor(40);
    expect(Number((await page.getByRole("timer").textContent()).split(":")[1])).toBeGreaterThanOrEqual(
      secondsNow - 1,
    );
  });

  test("someone who is forgotten from elsewhere is told so", async () => {
    const server = await startServer();
    const page = await open(server.url);
    const signedIn = page.waitForResponse(/sign-in/);
    await hostAsGuest(page);
    await post(`${server.url}/api/forget-me`, { token: (await (await signedIn).json()).token });
    await page.getByText("Moulin has forgotten you").waitFor();
    await button(page, "Start afresh").click();
    await page.getByLabel("Your name").waitFor();
  });

  test("an outdated client is told to relaunch", async () => {
    const server = await startServer();
    const speakOldProtocol = () => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        send.call(this, data.replace('"version":1', '"version":0'));
      };
    };
    const page = await open(server.url, { prepare: (blank) => blank.addInitScript(speakOldProtocol) });
    await signInAsGuest(page, "Ada");
    await page.getByRole("heading", { name: "Moulin has been updated" }).waitFor();
  });

  test("the library works from /client.js, on a page of another origin", async () => {
    const server = await startServer();
    const elsewhere = createServer((_request, response) => response.end("A game of its own")).listen(
      0,
      "127.0.0.1",
    );
    onTestFinished(() => void elsewhere.close());
    await once(elsewhere, "listening");
    const page = await open(`http://127.0.0.1:${elsewhere.address().port}`);
    const code = await page.evaluate(`import("${server.url}/client.js").then(async ({ connect }) => {
      const relay = await connect({ url: "${server.url}", auth: { guest: "Ada" } });
      return (await relay.createLobby({ metadata: { map: "forest" } })).code;
    })`);
    expect((await (await server.guest("Bram")).joinLobby(code)).metadata).toEqual({ map: "forest" });
  });
});
