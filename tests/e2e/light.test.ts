import { relative } from "node:path";
import { build } from "vite";
import { expect, test, vi } from "vitest";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { describeInBrowser } from "../support/browser.ts";
import { sit, startGame } from "../support/matches.ts";
import { countStageFrames, meterTransfers, runningLoops, transferredBefore } from "../support/meters.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import {
  button,
  expectMazeDrawn,
  hostAsGuest,
  launchFromApps,
  paneUrl,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";
import { inEpoch } from "../support/playing.ts";
import { pinnedPath } from "../support/replays.ts";

/** What the lobby's cards are painted and worded from, beside each game's manifest and cover. */
const FOR_CARDS =
  /\/rules\/(budget|maps\/titles|targets|board|level|levels\/granary)\.ts$|snake\/rules\/(world|snake)\.ts$/;

/** For each script of the bundle, the sources in it. A second build gives the same names, which are hashes. */
async function sourcesByScript() {
  vi.stubEnv("NODE_ENV", "production");
  const { output } = await build({ mode: "activity", build: { write: false } }).finally(vi.unstubAllEnvs);
  return new Map(
    output.map(({ fileName, moduleIds }) => [`/${fileName}`, moduleIds?.map((id) => relative(".", id))]),
  );
}

describeInBrowser("what is fetched", () => {
  const open = usePages();

  test("the lobby and the maze keep to their budgets, and bring no more of a game than its card", async () => {
    const sources = await sourcesByScript();
    const page = await open((await startServer()).url, { prepare: meterTransfers });
    const gameCode = () =>
      page.transfers
        .filter(({ url }) => url.endsWith(".js"))
        .flatMap(({ url }) =>
          sources.get(new URL(url).pathname).map((source) => source.replaceAll("\\", "/")),
        )
        .map((source) => source.split("?")[0])
        .filter((source) => /^games\/\w+\/(rules|view|workshop)\//.test(source))
        .filter((source) => !/\/(cover|portrait)\.tsx?$/.test(source) && !FOR_CARDS.test(source));
    await hostAsGuest(page);
    expect((await transferredBefore(page, "lobby")).total).toBeLessThanOrEqual(120);
    expect(gameCode()).toEqual([]);

    await button(page, "Start").click();
    expect((await transferredBefore(page, "stage")).total).toBeLessThanOrEqual(400);
    expect(gameCode()).toContain("games/maze/rules/rules.ts");
    expect(gameCode().filter((source) => !source.includes("/maze/"))).toEqual([]);
  });

  test("the browser accepts every font that the build has repacked or made", async () => {
    const page = await open((await startServer()).url);
    await button(page, "Play as a guest").waitFor();
    const states = await page.evaluate(() =>
      Promise.all([...document.fonts].map(async (face) => (await face.load()).status)),
    );
    expect(states).toEqual(Array(7).fill("loaded"));
  });

  test.each([
    ["rules", /\/game-.*\.js$/],
    ["view", /\/view-.*\.js$/],
    ["styles", /\/view-.*\.css$/],
    ["renderer", /\/CanvasRenderer-.*\.js$/],
  ])("a failure to fetch a game's %s is told, and trying again joins the match", async (_part, files) => {
    const page = await open((await startServer()).url, {
      prepare: (fresh) => fresh.route(files, (route) => route.abort()),
    });
    await hostAsGuest(page);
    await button(page, "Start").click();
    await page.getByText("The game did not load").waitFor();
    await page.unroute(files);
    await button(page, "Try again").click();
    await expectMazeDrawn(page);
  });

  test("the menu pauses a solo match whose rules have not come", async () => {
    const page = await open((await startServer()).url, {
      prepare: (fresh) => fresh.route(/\/game-.*\.js$/, () => {}),
    });
    const frames = [];
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(`${payload}`)));
    await hostAsGuest(page);
    await button(page, "Start").click();
    await button(page, "Menu").click();
    await expect.poll(() => frames.join()).toMatch(/paused\W+true/);
  });

  test("a game that tells its own result is waited for, so nothing that can be used is swapped away", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("Ada"));
    await startGame(ada.lobby, "crests", { opponent: "computer" });
    await inEpoch([ada], 1);
    ada.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => ada.night().round.phase).toBe("finished");
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const page = await open(`${server.url}#join=${ada.lobby.code}`, {
      prepare: (fresh) => fresh.route(/\/view-.*\.js$/, (route) => released.then(() => route.continue())),
    });
    await signInAsGuest(page, "Bram");
    await button(page, "Last result").click();
    await button(page, "Menu").waitFor();
    expect(await button(page, "Replay").count()).toBe(0);
    release();
    await button(page.locator(".match"), "Replay").waitFor();
  });

  test("a podium or a replay that does not load says so, and can be tried again", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("Ada"));
    await startGame(ada.lobby, "crests", { opponent: "computer" });
    await inEpoch([ada], 1);
    ada.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => ada.night().evening).toBeDefined();
    await ada.ask("end-evening");
    const files = /\/(podium|view)-.*\.js$/;
    const page = await open(`${server.url}#join=${ada.lobby.code}`, {
      prepare: (fresh) => fresh.route(files, (route) => route.abort()),
    });
    await signInAsGuest(page, "Bram");
    await button(page, "Podium").click();
    await page.getByRole("dialog", { name: "Podium" }).getByText("This did not load").waitFor();
    await page.unroute(files);
    await page.route(/\/view-.*\.js$/, (route) => route.abort());
    await button(page, "Try again").click();
    for (const label of ["Back to the lobby", "More", "Replays"]) await button(page, label).click();
    await page.getByRole("dialog").locator("[type=file]").setInputFiles(pinnedPath("maze-v2"));
    await page.getByText("The game did not load").waitFor();
    await page.unrouteAll();
    await button(page, "Try again").click();
    await page.getByRole("slider", { name: "Position" }).waitFor();
  });

  test("a fetch that stalls is given up, and trying again asks anew", async () => {
    let requests = 0;
    const server = await startServer();
    const page = await open(server.url, {
      async prepare(fresh) {
        await fresh.clock.install();
        await fresh.route(/\/game-.*\.js$/, (route) => requests++ > 0 && route.continue());
      },
    });
    // The jump in time may make the socket seem silent, and a drop would pause a match for one.
    await (await server.guest("Bram")).joinLobby(await hostAsGuest(page));
    await button(page, "Start").click();
    await button(page, "Menu").waitFor();
    await expect.poll(() => requests).toBe(1);
    await page.clock.fastForward(30_000);
    await button(page, "Try again").click();
    await expectMazeDrawn(page);
  });
});

describeInBrowser("what is drawn", () => {
  const open = usePages();

  test("an idle lobby comes to rest, until somebody joins", async () => {
    const server = await startServer();
    const page = await open(server.url, { frameMs: null, viewport: { width: 360, height: 400 } });
    const code = await hostAsGuest(page);
    await expect.poll(() => page.evaluate(runningLoops)).toBe(0);
    await (await server.guest("Bram")).joinLobby(code);
    await expect.poll(() => page.evaluate(runningLoops)).toBeGreaterThan(0);
  });

  test("a hot phone skips frames, until it has cooled", async () => {
    const page = await open(paneUrl(await startWithDiscord(), { users: "ada", layout: "phone" }), {
      frameMs: null,
      viewport: { width: 900, height: 800 },
      prepare: (fresh) => fresh.addInitScript(countStageFrames),
    });
    const activity = await launchFromApps(page);
    await button(activity, "Start").click();
    await activity.getByRole("timer").waitFor();
    /** Of thirty frames that the browser offers. */
    const skippedFrames = () =>
      page
        .frames()
        .at(-1)
        .evaluate(async () => {
          await new Promise(requestAnimationFrame);
          let skipped = 0;
          for (let frame = 0; frame < 30; frame++) {
            const before = window.stageFrames;
            await new Promise(requestAnimationFrame);
            if (window.stageFrames === before) skipped++;
          }
          return skipped;
        });
    expect(await skippedFrames()).toBe(0);
    await button(page, "Hot phone").click();
    await expect.poll(skippedFrames).toBeGreaterThan(0);
    await button(page, "Hot phone").click();
    await expect.poll(skippedFrames).toBe(0);
  });
});
