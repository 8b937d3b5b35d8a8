// The Activity under what Discord's client really does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { play } from "../support/cards.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { button, choose, launchFromApps, paneUrl, players, type, usePages } from "../support/pages.ts";

const DAY_MS = 24 * 3_600_000;

describeInBrowser("in Discord's client", () => {
  const open = usePages();
  const pane = (moulin, users, more = {}, options = {}) =>
    open(paneUrl(moulin, { users, ...more }), { viewport: { width: 900, height: 800 }, ...options });
  const isIn = (activity, name = "Ada") => expect.poll(() => players(activity)).toEqual([name]);
  const codesExchanged = ({ sandbox }) =>
    sandbox.traffic.filter(({ path }) => path === "/oauth2/token").length;

  test("after Forget me, the player starts afresh on the same page", async () => {
    const moulin = await startWithDiscord();
    const activity = await launchFromApps(await pane(moulin, "ada"));
    for (const name of ["More", "Privacy", "Forget me"]) await button(activity, name).click();
    await activity
      .getByRole("dialog")
      .getByRole("button", { name: /forget me/i })
      .click();
    await button(activity, "Start afresh").click();
    await isIn(activity);
    expect(codesExchanged(moulin)).toBe(1);
  });

  test("an expired token is renewed unasked, until Discord's own has expired too", async () => {
    const moulin = await startWithDiscord();
    const activity = await launchFromApps(await pane(moulin, "ada"));
    await isIn(activity);
    const code = () => activity.locator(".lobby-code .code").textContent();
    const before = await code();
    moulin.clock.skip(DAY_MS);
    await moulin.restart();
    await expect
      .poll(() => moulin.sandbox.traffic.filter(({ path }) => path === "/oauth2/@me"))
      .toHaveLength(2);
    expect([await code(), codesExchanged(moulin)]).toEqual([before, 1]);

    moulin.clock.skip(7 * DAY_MS);
    await moulin.restart();
    await activity.getByText("Close the Activity, and open it again.").waitFor();
    expect(await button(activity, "Try again").count()).toBe(0);
  });

  test("a slow authenticate keeps nobody out, and presence follows once it is answered", async () => {
    const moulin = await startWithDiscord();
    moulin.sandbox.setFaults({ slowAuthenticate: true });
    await isIn(await launchFromApps(await pane(moulin, "ada")));
    moulin.sandbox.setFaults({ slowAuthenticate: false });
    await expect.poll(() => moulin.ada.presence()).toMatchObject({ details: "Windmill Run" });
  });

  test("a retry under the open dialog waits for that dialog", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada", { consent: "ask" }, { prepare: (blank) => blank.clock.install() });
    const activity = await launchFromApps(page);
    await button(page, "Authorize").waitFor();
    await page.clock.fastForward(120_000);
    await button(activity, "Try again").dispatchEvent("click");
    await button(page, "Authorize").click();
    await isIn(activity);
  });

  test("a sign-in that fails after the code was spent can be tried again", async () => {
    const moulin = await startWithDiscord();
    moulin.sandbox.failNext({ path: "/oauth2/@me", status: 500 });
    const activity = await launchFromApps(await pane(moulin, "ada"));
    await button(activity, "Try again").click();
    await isIn(activity);
  });

  test.each([
    ["general", {}, ["applications.commands", "rpc.activities.write", "rpc.voice.read"]],
    ["group", {}, ["applications.commands", "rpc.activities.write", "rpc.voice.read"]],
    ["elsewhere", {}, ["applications.commands", "rpc.activities.write"]],
    ["general", { refuseRpcScopes: true }, ["applications.commands"]],
  ])("in %s with %j, it is granted %j", async (channel, faults, scopes) => {
    const moulin = await startWithDiscord();
    moulin.sandbox.setFaults(faults);
    await isIn(await launchFromApps(await pane(moulin, "ada", { channel })));
    expect(moulin.ada.scopes()).toEqual(["identify", ...scopes]);
  });

  test("after a launch from a text channel, speaking marks follow the player from one voice channel to the next", async () => {
    const moulin = await startWithDiscord();
    const { ada, bram } = moulin;
    const activity = await launchFromApps(await pane(moulin, "ada"));
    await bram.launch("general");
    await moulin.enter(bram);
    const marks = () => activity.getByRole("img", { name: "Speaking" }).count();
    for (const channel of ["voice", "stage"]) {
      for (const person of [ada, bram]) person.joinVoice(channel);
      // He keeps starting to speak, since the page may not be listening yet.
      let isSpeaking = false;
      await expect
        .poll(
          () => {
            isSpeaking = !isSpeaking;
            bram.speak(isSpeaking);
            return marks();
          },
          { interval: 200 },
        )
        .toBe(1);
      bram.speak(true);
      ada.leaveVoice();
      await expect.poll(marks).toBe(0);
    }
  });

  test("Discord's Reduced Motion stills the page, whatever the device says", async () => {
    const moulin = await startWithDiscord();
    const running = async (users, more) => {
      const activity = await launchFromApps(await pane(moulin, users, more, { frameMs: null }));
      await button(activity, "Invite").waitFor();
      return activity.locator("body").evaluate(() => document.getAnimations().length);
    };
    expect(await running("ada", { motion: "reduced" })).toBe(0);
    expect(await running("bram", {})).toBeGreaterThan(0);
  });

  test("a phone keeps its orientation while a match runs, and turns in the lobby and in a pause", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada", { layout: "phone" });
    const activity = await launchFromApps(page);
    const isShown = (orientation) =>
      expect.poll(() => page.locator(".activity").getAttribute("data-orientation")).toBe(orientation);
    await isIn(activity);
    await button(page, "Turn the phone").click();
    await isShown("landscape");
    await button(activity, "Start").click();
    await activity.getByRole("timer").waitFor();
    await button(page, "Turn the phone").click();
    await page.locator("[aria-label='Turn the phone'][aria-pressed=false]").waitFor();
    await isShown("landscape");
    await button(activity, "Menu").click();
    await isShown("portrait");
  });

  test("Download has Discord open a short-lived address, since the frame cannot save a file", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada");
    const activity = await launchFromApps(page);
    await choose(activity, "Arcade");
    for (const name of ["Workshop", "A blank field", "Share"]) await button(activity, name).click();
    const shown = await activity.getByRole("dialog").locator("textarea").inputValue();
    // The socket stays open, and the token in the page has expired.
    moulin.clock.skip(DAY_MS);
    await button(activity, "Download").click();
    const address = await page.getByRole("dialog", { name: "Open a link" }).locator("code").textContent();
    const tab = await page.context().newPage();
    const [download] = await Promise.all([tab.waitForEvent("download"), tab.goto(address).catch(() => {})]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      "My game.json",
      shown,
    ]);
  });

  test("a French user types /jouer, with its option in French", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada", { locale: "fr" });
    await page.getByRole("combobox", { name: "Message" }).fill("/jou");
    await page.getByRole("option", { name: /^\/jouer Ouvrir/ }).waitFor();
    await type(page, "/jouer jeu:Arcade");
    await expect.poll(() => moulin.ada.messages("general")[0]?.embeds[0]?.title).toBe("Arcade");
  });

  test("a launch that Discord refuses to someone who is no tester ends in the game, by the link that follows", async () => {
    const moulin = await startWithDiscord();
    moulin.sandbox.setFaults({ unverified: true });
    await play(moulin.ada);
    const page = await pane(moulin, "bram");
    await button(page, "Join").click();
    await page.getByText("You do not have access to this Activity.").waitFor();
    const link = page.getByRole("link", { name: "Open the game" });
    await expect.poll(() => moulin.clock.skip(1000) ?? link.count()).toBe(1);
    await isIn(await open(await link.getAttribute("href")), "Bram");
  });

  test.each([
    ["toSorted", () => delete Array.prototype.toSorted],
    ["AbortSignal.timeout", () => delete AbortSignal.timeout],
  ])("a device without %s is told that it is too old, in its language", async (_feature, remove) => {
    const page = await open((await startServer()).url, {
      locale: "fr",
      prepare: (blank) => blank.addInitScript(remove),
    });
    await expect
      .poll(() => page.locator("body").innerText())
      .toMatch(/^Cet appareil est trop ancien .*iOS 16, Chrome 110[^\n]*$/);
  });
});
