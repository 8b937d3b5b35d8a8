// What a page costs, as Chromium counts it. The browser benchmark and the tests of its budgets share these.
import { expect } from "vitest";
import { button, choose } from "./pages.ts";

/** Runs in each frame, before its scripts. Notes when the lobby, and a stage with a canvas, are first drawn. */
function markMilestones() {
  window.milestones = {};
  const selectors = { lobby: ".lobby .game-cards", stage: "canvas[data-renderer]" };
  const observer = new MutationObserver(() => {
    for (const [name, selector] of Object.entries(selectors)) {
      if (!document.querySelector(selector)) continue;
      delete selectors[name];
      requestAnimationFrame(() => (window.milestones[name] = Date.now()));
    }
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** For `open`'s `prepare`. Then `page.transfers` lists every answer with its headers, and every socket message. */
export async function meterTransfers(page) {
  const devtools = await page.context().newCDPSession(page);
  const requests = new Map();
  page.transfers = [];
  await page.addInitScript(markMilestones);
  devtools.on("Network.requestWillBeSent", ({ requestId, request, type, wallTime, documentURL }) => {
    // The sandbox's own page stands for Discord.
    if (new URL(documentURL).pathname.startsWith("/sandbox")) return;
    const transfer = { url: request.url, type, atMs: wallTime * 1000, bytes: null };
    requests.set(requestId, transfer);
    page.transfers.push(transfer);
  });
  const finish = ({ requestId, encodedDataLength = 0 }) => {
    if (requests.has(requestId)) requests.get(requestId).bytes = encodedDataLength;
  };
  devtools.on("Network.loadingFinished", finish);
  devtools.on("Network.loadingFailed", finish);
  page.on("websocket", (socket) => {
    if (new URL(socket.url()).pathname.startsWith("/sandbox")) return;
    socket.on("framereceived", ({ payload }) =>
      page.transfers.push({ url: "", type: "Socket", atMs: Date.now(), bytes: Buffer.byteLength(payload) }),
    );
  });
  await devtools.send("Network.enable");
}

/** All that was asked for before a milestone, and the fonts and pictures that it then shows, in kB by kind. */
export async function transferredBefore(page, milestone) {
  const frame = () => page.frames().at(-1);
  await expect.poll(() => frame().evaluate((name) => window.milestones?.[name], milestone)).toBeTruthy();
  const atMs = await frame().evaluate((name) => document.fonts.ready.then(() => milestones[name]), milestone);
  const counted = page.transfers.filter((each) => each.atMs <= atMs || ["Font", "Image"].includes(each.type));
  await expect.poll(() => counted.filter(({ bytes }) => bytes === null)).toEqual([]);
  const kB = { total: 0, scripts: 0, styles: 0, fonts: 0, other: 0 };
  for (const { url, bytes } of counted) {
    const kind = { js: "scripts", css: "styles", woff2: "fonts" }[url.split(".").at(-1)] ?? "other";
    kB[kind] += bytes / 1000;
    kB.total += bytes / 1000;
  }
  return kB;
}

export const TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame", "v8.execute"];

/** The trace of the whole browser while `during` runs. */
export async function trace(page, during) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: TRACED });
  await during();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}

/** Runs in a page. The CSS animations that would go on for ever. */
export const runningLoops = () =>
  document
    .getAnimations()
    .filter(({ playState, effect }) => playState === "running" && effect.getTiming().iterations === Infinity)
    .length;

/** Runs in each frame, before its scripts. Counts the stage's frames, which either renderer begins by clearing. */
export function countStageFrames() {
  window.stageFrames = 0;
  const clears = [
    [CanvasRenderingContext2D, "clearRect"],
    [WebGL2RenderingContext, "clear"],
  ];
  for (const [{ prototype }, name] of clears) {
    const clear = prototype[name];
    prototype[name] = function (...values) {
      if (this.canvas.dataset?.renderer) window.stageFrames++;
      return clear.apply(this, values);
    };
  }
}

/** After a collection. Every texture is backed by a canvas, and under WebGL by one of its textures too. */
export async function heldMemory(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  async function count(kind) {
    const { result } = await devtools.send("Runtime.evaluate", { expression: `${kind}.prototype` });
    const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
    await devtools.send("Runtime.releaseObject", { objectId: objects.objectId });
    return Number(/\d+/.exec(objects.description));
  }
  const [canvases, textures] = [await count("HTMLCanvasElement"), await count("WebGLTexture")];
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return { heap, canvases, textures };
}

const GAME_NAMES = ["Windmill Run", "Orchard Snake", "Haunted Granary", "Crests", "Arcade"];

/** Starts the games in turn, lets each draw, and stops it. */
export async function switchGames(page, switches) {
  for (let index = 1; index <= switches; index++) {
    const name = GAME_NAMES[index % GAME_NAMES.length];
    await choose(page, name);
    await page.getByRole("region", { name }).waitFor();
    await button(page, "Start").dispatchEvent("click");
    await page.locator("canvas[data-renderer]").waitFor();
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    await button(page, "Menu").dispatchEvent("click");
    await page.getByRole("dialog").getByRole("button", { name: "Stop the match" }).dispatchEvent("click");
    await button(page, "Start").waitFor();
  }
}
