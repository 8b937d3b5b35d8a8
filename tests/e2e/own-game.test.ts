import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { bundled } from "../../server/paths.ts";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, lastMessage, linkIn, play, privateAnswer } from "../support/cards.ts";
import { folderWith } from "../support/cli.ts";
import { projectFrom } from "../support/kit.ts";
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

test("built files are compressed, and only those with a hash in their name are cached", async () => {
  const names = [
    "index-B_x3kQ9a.js",
    "hero-DqA7zPbc.svg",
    "app.3f9a1c2e.css",
    "game-settings.js",
    "hero-idleLeft.svg",
    "level-00000001.json",
  ];
  const folder = folderWith({ "index.html": "" });
  mkdirSync(join(folder, "assets"));
  for (const name of names) writeFileSync(join(folder, "assets", name), "0".repeat(5000));
  const { url } = await startServer({ env: { ACTIVITY_DIR: folder } });
  const answers = await Promise.all(names.map((name) => fetch(`${url}/assets/${name}`)));
  expect(answers.map(({ headers }) => headers.get("cache-control").includes("immutable"))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  for (const { headers } of answers) expect(headers.get("content-encoding")).toMatch(/gzip|br/);
});

test("a dev server must be on this machine, and running", async () => {
  await expect(startServer({ env: { ACTIVITY_DIR: "http://example.com:5173" } })).rejects.toThrow(
    "a dev server on this machine",
  );
  const gone = await startServer();
  await gone.stop();
  await expect(startServer({ env: { ACTIVITY_DIR: gone.url } })).rejects.toThrow("Start it first");
});

describeInBrowser("the example game", () => {
  const open = usePages();

  test("runs from Vite's dev server inside the sandbox, where an edit shows by itself", async () => {
    const root = projectFrom("examples/quick-draw");
    const resolve = { alias: { "moulin/client": bundled("client", "client.js") } };
    const server = { host: "127.0.0.1", port: 0, fs: { strict: false } };
    const vite = await (
      await createServer({
        root,
        resolve,
        server,
        configFile: false,
        cacheDir: scratchFolder(),
        logLevel: "error",
      })
    ).listen();
    onTestFinished(() => vite.close());
    const moulin = await startWithDiscord({
      env: { ACTIVITY_DIR: vite.resolvedUrls.local[0] },
      isStrict: false,
    });
    const page = await open(paneUrl(moulin, { users: "ada" }));
    expect((await play(moulin.ada)).embed().title).toBe("Quick Draw");
    await button(page, "Join").click();
    await button(activityIn(page), "Start").waitFor();
    writeFileSync(
      join(root, "index.html"),
      readFileSync(join(root, "index.html"), "utf8").replace("<h1>Quick", "<h1>Slow"),
    );
    await activityIn(page).getByRole("heading", { name: "Slow Draw" }).waitFor();
    expect((await fetch(`${moulin.url}/privacy`)).headers.get("content-security-policy")).not.toBeNull();
  });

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
        await page.evaluate(() => sessionStorage.setItem(`moulin.token.1 ${location.origin}`, "expired"));
      },
    });
    await button(guest, "Waiting for the host").waitFor();
    await guest.reload();
    await button(guest, "Waiting for the host").waitFor();
    await button(host, "Start").click();
    await button(host, "Draw!").click();
    await guest.getByText(/Guest \d+ wins!/).waitFor();
    expect((await guest.locator("#players").textContent()).split(", ")).toHaveLength(2);
  });
});
