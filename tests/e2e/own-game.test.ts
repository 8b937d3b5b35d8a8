import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { bundled } from "../../server/paths.ts";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, lastMessage, linkIn, play, privateAnswer } from "../support/cards.ts";
import { scratchFolder, startServer, startWithDiscord } from "../support/moulin.ts";
import { activityIn, button, paneUrl, usePages } from "../support/pages.ts";

const EXAMPLE = bundled("..", "examples", "quick-draw");

async function buildExample() {
  const outDir = scratchFolder();
  await build({ root: EXAMPLE, configFile: false, logLevel: "error", build: { outDir } });
  return outDir;
}

test("the example is under 100 lines", () => {
  const source = ["index.html", "game.ts"].map((file) => readFileSync(join(EXAMPLE, file), "utf8")).join("");
  expect(source.split("\n").length).toBeLessThan(100);
});

test("a developer's folder is served in place of ours, without its hidden files, and its words stay text on the card", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), "<TITLE>\n Cat &amp; *Mouse* </TITLE>");
  writeFileSync(join(folder, ".env"), "SECRET=1");
  const moulin = await startWithDiscord({ env: { ACTIVITY_DIR: folder } });
  const status = async (path) => (await fetch(moulin.url + path)).status;
  expect([
    await status("/"),
    await status("/client.js"),
    await status("/.env"),
    await status("/assets/x.js"),
  ]).toEqual([200, 200, 404, 404]);
  expect(moulin.sandbox.commands().find(({ name }) => name === "play").options ?? []).toEqual([]);

  const card = await play(moulin.ada);
  expect([card.embed().title, card.field("State")]).toEqual(["Cat & \\*Mouse\\*", "Open"]);
  await moulin.ada.click(card.id, "Join");
  const lobby = (await moulin.enter(moulin.ada)).launchLobby;
  expect(lobby.metadata).toEqual({});
  await lobby.update({ metadata: { "card.description": "@everyone", "card.result": "*".repeat(4000) } });
  await expect
    .poll(() => [card.embed().description, card.field("Result")])
    .toEqual(["\\@everyone", "\\*".repeat(500)]);
  const list = await privateAnswer(moulin.bram, "general", () => moulin.bram.command("general", "lobbies"));
  expect(list.embeds[0].description).toContain("Cat & \\*Mouse\\*");
});

test("a folder without a page, or with sources, stops start-up with its cause", async () => {
  await expect(startServer({ env: { ACTIVITY_DIR: EXAMPLE } })).rejects.toThrow("holds its sources");
  await expect(startServer({ env: { ACTIVITY_DIR: scratchFolder() } })).rejects.toThrow(
    /ACTIVITY_DIR .* no readable index.html/,
  );
});

describeInBrowser("the example game", () => {
  const open = usePages();

  test("is played from /play, an invitation and a browser link, to a result on the card", async () => {
    const moulin = await startWithDiscord({ env: { ACTIVITY_DIR: await buildExample() } });
    const [adasDiscord, bramsDiscord] = [
      await open(paneUrl(moulin, { users: "ada" })),
      await open(paneUrl(moulin, { users: "bram" })),
    ];
    const card = await play(moulin.ada);
    await button(adasDiscord, "Join").click();
    await moulin.ada.pickUsers((await clickFor(moulin.ada, card, "Invite friends")).id, ["bram"]);
    await expect.poll(() => lastMessage(moulin.bram).content).toContain("invites you to **Quick Draw**");
    await moulin.bram.click(lastMessage(moulin.bram).id, "Join");
    const dov = await open(linkIn(await clickFor(moulin.dov, card, "Play in browser")));
    const [ada, bram] = [activityIn(adasDiscord), activityIn(bramsDiscord)];
    await expect
      .poll(async () => (await ada.locator("#players").textContent()).split(", ").sort())
      .toEqual(["Ada", "Bram", "Dov"]);

    await button(ada, "Start").click();
    await button(bram, "Draw!").click();
    await dov.getByText("Bram wins!").waitFor();
    await dov.reload();
    await dov.getByText("Bram wins!").waitFor();
    await expect.poll(() => card.field("Result")).toBe("Bram wins!");
  });

  test("brings two guests together by itself, after an expired sign-in too", async () => {
    const { url } = await startServer({ env: { ACTIVITY_DIR: await buildExample() } });
    const host = await open(url);
    await button(host, "Start").waitFor();
    const guest = await open(url, {
      prepare: async (page) => {
        await page.goto(`${url}/healthz`);
        await page.evaluate(() => sessionStorage.setItem("token", "expired"));
      },
    });
    await guest.getByText("has expired").waitFor();
    await guest.reload();
    await button(guest, "Waiting for the host").waitFor();
    await button(host, "Start").click();
    await button(host, "Draw!").click();
    await guest.getByText(/Guest \d+ wins!/).waitFor();
    expect((await guest.locator("#players").textContent()).split(", ")).toHaveLength(2);
  });
});
