// What the Activity costs a phone: `npm run bench:browser`, or one part with `-- -t "script"`.
// Chromium runs the production bundle against a real server. A missed target fails the run.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { quantile } from "../../shared/netcode/tracking-clock.ts";
import { wayOut } from "../support/maze.ts";
import { heldMemory, meterTransfers, switchGames, trace, transferredBefore } from "../support/meters.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import {
  ARROWS,
  afterCountdown,
  button,
  choose,
  hostAsGuest,
  launchFromApps,
  ownKnight,
  paneUrl,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";
import { drawingIn, framesIn } from "./browser-frames.ts";
import { timeMoves } from "./browser-rival.ts";
import { openTab } from "./browser-tab.ts";

const PHONE = { viewport: { width: 360, height: 640 }, frameMs: null };
const RUN_MS = 20_000;
const WATCH_MS = 3000;
const PRESSES = 20;

function judge(line, isMet) {
  console.log(`${isMet ? "met   " : "MISSED"} ${line}`);
  expect.soft(isMet, line).toBe(true);
}

const listed = (figures, digits) =>
  Object.entries(figures)
    .map(([name, figure]) => `${name} ${figure.toFixed(digits)}`)
    .join(", ");

const spread = (values) => listed({ median: quantile(values, 0.5), p99: quantile(values, 0.99) }, 1);

async function startMaze(url, open, ...options) {
  const page = await open(url, PHONE);
  await hostAsGuest(page);
  await choose(page, ...options);
  await button(page, "Start").click();
  await afterCountdown(page);
  return page;
}

/** Runs in the page. Once the knight and the camera are still, counts frames from the next key press until it moves. */
async function awaitPress() {
  const drawnAt = () => document.querySelector(".stage-tag.own").style.transform;
  // The stage asks for its next frame first, so it has drawn by the time that this resolves.
  const frame = () => new Promise(requestAnimationFrame);
  for (let still = 0, last = drawnAt(); still < 20; last = drawnAt()) {
    await frame();
    still = drawnAt() === last ? still + 1 : 0;
  }
  window.response = new Promise((resolve) => {
    async function count() {
      const [before, startMs] = [drawnAt(), performance.now()];
      let frames = 0;
      for (; drawnAt() === before && frames < 60; frames++) await frame();
      resolve({ frames, ms: performance.now() - startMs });
    }
    addEventListener("keydown", count, { once: true, capture: true });
  });
}

/** Holds the key of the shortest way out, as a player would. */
async function run(page, durationMs) {
  let held = null;
  for (const endMs = Date.now() + durationMs; Date.now() < endMs; await sleep(100)) {
    const key = ARROWS[wayOut(page.match.world, ownKnight(page))];
    if (key === held) continue;
    if (key) await page.keyboard.down(key);
    if (held) await page.keyboard.up(held);
    held = key;
  }
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);

describe.each(["WebGL", "canvas"])("%s", (renderer) => {
  const open = usePages({ webgl: renderer === "WebGL" });

  test.each(["a browser", "Discord"])("bytes in %s", async (way) => {
    const options = { ...PHONE, prepare: meterTransfers };
    const page =
      way === "Discord"
        ? await open(paneUrl(await startWithDiscord(), { users: "ada", layout: "phone" }), {
            ...options,
            viewport: { width: 900, height: 900 },
          })
        : await open((await startServer()).url, options);
    const scope = way === "Discord" ? await launchFromApps(page) : await hostAsGuest(page).then(() => page);
    const lobby = await transferredBefore(page, "lobby");
    judge(`${renderer}, in ${way}, kB before the lobby (120): ${listed(lobby, 1)}`, lobby.total <= 120);
    await button(scope, "Start").click();
    const maze = await transferredBefore(page, "stage");
    judge(
      `${renderer}, in ${way}, kB before the first maze frame (400): ${listed(maze, 1)}`,
      maze.total <= 400,
    );
  });

  test("key press", async () => {
    const proxy = await startProxy((await startServer()).url, { delayMs: () => 100 });
    const page = await startMaze(proxy.url, open, "Large", "None");
    const responses = [];
    while (responses.length < PRESSES) {
      await page.evaluate(awaitPress);
      // Presses fall anywhere in a frame and in a tick.
      await sleep(Math.random() * 50);
      await page.keyboard.press(ARROWS[wayOut(page.match.world, ownKnight(page))], { delay: 60 });
      responses.push(await page.evaluate(() => window.response));
    }
    const prompt = responses.filter(({ frames }) => frames === 1).length;
    const most = Math.max(...responses.map(({ frames }) => frames));
    judge(
      `${renderer}, 200 ms round trip: ${prompt} of ${PRESSES} presses move the knight on the next frame, the slowest on frame ${most}; ms: ${spread(responses.map(({ ms }) => ms))}`,
      prompt === PRESSES,
    );
  });

  // The target is for the slowed run. The other shows how much of that figure comes from Chromium's way of slowing.
  test.each([4, 1])("script time, slowed %i times", async (rate) => {
    const page = await startMaze((await startServer()).url, open, "Large", "A crowd");
    expect(page.match.state.knights).toHaveLength(25);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const frames = framesIn(await trace(page, () => run(page, RUN_MS)));
    const all = (figure) => frames.map((frame) => frame[figure]);
    const figures = `${spread(all("scriptMs"))}; with waits for a core: ${spread(all("scriptWallMs"))}; whole frames, with software raster: ${spread(all("lengthMs"))}; ${Math.round((frames.length * 1000) / RUN_MS)} a second`;
    if (rate === 1)
      console.log(`       ${renderer}, 25 knights, not slowed, ms of script a frame: ${figures}`);
    else
      judge(
        `${renderer}, 25 knights, slowed ${rate} times, ms of script a frame (8 at p99): ${figures}`,
        quantile(all("scriptMs"), 0.99) <= 8,
      );
  });

  test("switches", async () => {
    const page = await open((await startServer()).url, PHONE);
    await hostAsGuest(page);
    await switchGames(page, 25);
    const warm = await heldMemory(page);
    await switchGames(page, 50);
    const after = await heldMemory(page);
    const change = (name, unit = 1) =>
      `${+(warm[name] / unit).toFixed(2)} to ${+(after[name] / unit).toFixed(2)}`;
    judge(
      `${renderer}, fifty game switches: heap ${change("heap", 1e6)} MB (10% more), canvases ${change("canvases")}, WebGL textures ${change("textures")}`,
      after.heap <= warm.heap * 1.1 && after.canvases <= warm.canvases && after.textures <= warm.textures,
    );
  });
});

// On the canvas renderer, since two pages of software WebGL would be timing the rasteriser.
describe("rival", () => {
  const open = usePages();

  test.each([
    [0, 50],
    [60, 110],
    [200, 280],
  ])("round trips of %i ms", async (roundTripMs, targetMs) => {
    const { url } = await startProxy((await startServer()).url, { delayMs: () => roundTripMs / 2 });
    const player = await open(url, PHONE);
    const rival = await open(`${url}/#join=${await hostAsGuest(player)}`, PHONE);
    await signInAsGuest(rival, "Bram");
    await player.getByText("2 players").waitFor();
    await choose(player, "None");
    await button(player, "Start").click();
    await Promise.all([player, rival].map(afterCountdown));
    const { moves, framesPerSecond } = await timeMoves(player, rival, roundTripMs, PRESSES);
    const all = (figure) => moves.map((move) => move[figure]);
    const range = (figure) =>
      listed({ median: quantile(all(figure), 0.5), slowest: Math.max(...all(figure)) }, 0);
    judge(
      `Round trips of ${roundTripMs} ms, ms from a key until a rival sees the knight set off (${targetMs}): ${range("startMs")}; turn back: ${range("turnMs")}, and on the player's own screen: ${range("ownTurnMs")}; ${Math.round(framesPerSecond)} frames a second`,
      quantile(all("startMs"), 0.5) <= targetMs,
    );
  });
});

describe("at rest", () => {
  const open = usePages({ webgl: true });
  const drawing = async (page) => drawingIn(await trace(page, () => sleep(WATCH_MS)));

  test("idle lobby", async () => {
    const page = await open((await startServer()).url, PHONE);
    await hostAsGuest(page);
    const stirred = await drawing(page);
    await sleep(WATCH_MS);
    const idle = await drawing(page);
    judge(
      `Frames and paints in 3 s: ${stirred} as a lobby opens, ${idle} once it has been idle for 6 s`,
      stirred > 0 && idle === 0,
    );
  });

  test("hidden tab", async () => {
    const server = await startServer();
    const tab = await openTab(async (page) => {
      await page.goto(server.url);
      // With company, the match does not pause.
      await (await server.guest("Bram")).joinLobby(await hostAsGuest(page));
      await button(page, "Start").click();
      await page.getByRole("timer").waitFor();
    });
    const shown = drawingIn(await tab.trace(WATCH_MS));
    await tab.hide();
    await sleep(500);
    const hidden = drawingIn(await tab.trace(WATCH_MS));
    judge(
      `Frames and paints in 3 s of a maze: ${shown} in view, ${hidden} in a hidden tab`,
      shown > 0 && hidden === 0,
    );
  });
});
