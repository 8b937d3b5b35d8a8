import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { endLobby, play } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { activityIn, button, choose, launchFromApps, paneUrl, players, usePages } from "../support/pages.ts";

describeInBrowser("inside Discord", () => {
  const open = usePages();
  const pane = (moulin, users, more = {}) =>
    open(paneUrl(moulin, { users, ...more }), { viewport: { width: 900, height: 800 } });
  const codeIn = (activity) => activity.locator(".lobby-code .code").textContent();

  test("a friend follows Invite friends into the same lobby", async () => {
    const moulin = await startWithDiscord();
    const [ada, bram] = [await pane(moulin, "ada"), await pane(moulin, "bram")];
    const card = await play(moulin.ada);
    await button(ada, "Invite friends").click();
    await ada.getByRole("button", { name: "Pick friends" }).click();
    await ada.getByRole("checkbox", { name: "Bram" }).check();
    await button(ada, "Confirm").click();
    await button(bram.getByRole("article").filter({ hasText: "Ada invites you" }), "Join").click();
    expect(await codeIn(activityIn(bram))).toBe(card.code());
  });

  test("a friend follows Open in voice from a text channel, and is seen to speak, by nickname", async () => {
    const moulin = await startWithDiscord();
    const [ada, cleo] = [await pane(moulin, "ada"), await pane(moulin, "cleo")];
    const card = await play(moulin.ada);
    await button(ada, "Join voice").click();
    for (const page of [ada, cleo]) {
      await button(page, "Open in voice").click();
      await button(page.getByRole("group", { name: "Activity invite" }), "Join").click();
      expect(await codeIn(activityIn(page))).toBe(card.code());
    }
    expect(moulin.cleo.activity().channel.key).toBe("voice");
    await expect.poll(() => players(activityIn(ada))).toEqual(["Ada", "Captain Cleo"]);

    const cleosRow = activityIn(ada).getByRole("listitem").filter({ hasText: "Captain Cleo" });
    await expect
      .poll(() => cleosRow.locator("img").evaluate((avatar) => avatar.naturalWidth))
      .toBeGreaterThan(0);
    moulin.cleo.speak(true);
    await cleosRow.getByRole("img", { name: "Speaking" }).waitFor();
    moulin.cleo.speak(false);
    await cleosRow.getByRole("img", { name: "Speaking" }).waitFor({ state: "detached" });
    await expect
      .poll(() => moulin.ada.presence())
      .toMatchObject({ details: "Windmill Run", party: { size: [2, 50] } });
  });

  test.each([
    ["general", "the invite dialog", "discord.gg/"],
    ["group", "a share link", "custom_id="],
  ])("in %s, Invite uses %s, which leads to the same lobby", async (channel, _how, address) => {
    const moulin = await startWithDiscord();
    const [ada, bram] = [await pane(moulin, "ada", { channel }), await pane(moulin, "bram", { channel })];
    const code = await codeIn(await launchFromApps(ada));
    await button(activityIn(ada), "Invite").click();
    await ada
      .getByRole("dialog")
      .getByRole("button", { name: channel === "group" ? /Send to.*Friends/ : "Send to #general" })
      .click();
    await expect.poll(() => moulin.bram.messages(channel).at(-1).content).toContain(address);
    await expect.poll(() => bram.getByRole("group", { name: "Activity invite" }).count()).toBe(2);
    await button(bram.getByRole("group", { name: "Activity invite" }).last(), "Join").click();
    expect(await codeIn(activityIn(bram))).toBe(code);
  });

  test("a host that ignores the handshake is explained within ten seconds", async () => {
    const moulin = await startWithDiscord();
    moulin.sandbox.setFaults({ ignoreHandshake: true });
    const page = await open(paneUrl(moulin, { users: "ada" }), { prepare: (blank) => blank.clock.install() });
    const sdkLoaded = page.waitForResponse(/assets\/discord-/);
    const activity = await launchFromApps(page);
    await sdkLoaded;
    await expect
      .poll(() => page.clock.runFor(1000).then(() => activity.getByRole("alert").allTextContents()))
      .toEqual([expect.stringContaining("Discord is not answering")]);
  });

  test.each([
    ["wrongSecret", "The server's secret is wrong"],
    ["missingRedirect", "The application has no redirect"],
    ["refuseConsent", "Moulin needs your permission"],
    ["rateLimited", "Discord is asking us to slow down"],
  ])("%s has a message of its own, and trying again works once it is mended", async (fault, title) => {
    const moulin = await startWithDiscord();
    if (fault === "rateLimited")
      moulin.sandbox.failNext({ path: "/oauth2/token", status: 429, retryAfterMs: 30_000 });
    else moulin.sandbox.setFaults({ [fault]: true });
    const activity = await launchFromApps(await pane(moulin, "ada"));
    await activity.getByRole("heading", { name: title }).waitFor();
    moulin.sandbox.setFaults({ [fault]: false });
    moulin.clock.skip(30_000);
    await button(activity, "Try again").click();
    await expect.poll(() => players(activity)).toEqual(["Ada"]);
  });

  test("without the optional scopes, the game goes on", async () => {
    const moulin = await startWithDiscord();
    moulin.sandbox.setFaults({ refuseRpcScopes: true });
    const activity = await launchFromApps(await pane(moulin, "cleo"));
    await expect.poll(() => players(activity)).toEqual(["Captain Cleo"]);
  });

  test("a restart is announced and healed on one origin, with no reload and the query string kept", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada");
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    page.on("websocket", (socket) => addresses.push(socket.url()));
    const activity = await launchFromApps(page);
    await button(activity, "Start").click();
    await activity.getByRole("timer").waitFor();

    await moulin.stop();
    await activity.getByText("Connection lost").waitFor();
    await moulin.start();
    await activity.getByText("Connection lost").waitFor({ state: "hidden" });
    await expect.poll(() => page.match.epoch).toBe(2);
    await activity.getByRole("timer").waitFor();
    expect(addresses.filter((address) => address.includes("frame_id"))).toEqual([page.frames()[1].url()]);
    expect(new Set(addresses.map((address) => new URL(address).host))).toEqual(
      new Set([new URL(moulin.sandbox.url).host]),
    );
  });

  test("popping out returns to the same seat in the same match", async () => {
    const moulin = await startWithDiscord();
    const page = await pane(moulin, "ada");
    await button(await launchFromApps(page), "Start").click();
    await activityIn(page).getByRole("timer").waitFor();
    const before = page.match;
    await button(page, "Pop out").click();
    await expect.poll(() => page.match === before).toBe(false);
    expect(page.match).toMatchObject({ seat: 0, setup: before.setup });
    await activityIn(page).getByRole("timer").waitFor();
  });

  test("after the lobby is ended, one click brings the channel together again", async () => {
    const moulin = await startWithDiscord();
    const pages = [await pane(moulin, "ada"), await pane(moulin, "bram")];
    const card = await play(moulin.ada);
    for (const page of pages) await button(page, "Join").click();
    await expect.poll(() => players(activityIn(pages[0]))).toHaveLength(2);
    await endLobby(moulin.ada, card);
    for (const page of pages) await button(activityIn(page), "Play in this channel").click();
    await expect.poll(() => players(activityIn(pages[1]))).toHaveLength(2);
  });

  test("it signs in under a host of another origin, as Discord's is", async ({ skip }) => {
    // The SDK trusts no other port from a foreign origin.
    const moulin = await startWithDiscord({ port: 3333 }).catch((error) => {
      if (error.code !== "EADDRINUSE" || process.env.CI === "true") throw error;
      skip("Port 3333 is in use. Stop `npm start` to run this test.");
    });
    const page = await pane(moulin, "ada", { frame: "cross-origin" });
    const activity = await launchFromApps(page);
    await choose(activity, "Large");
    expect(new URL(page.frames()[1].url()).origin).not.toBe(moulin.sandbox.url);
  });
});
