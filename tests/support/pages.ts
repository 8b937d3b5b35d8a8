import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { palette } from "../../assets/art/palette.ts";
import { isReactionFrame } from "../../shared/emotes.ts";
import { FrameReader } from "../../shared/netcode/tick-stream.ts";
import { decodePacket } from "../../shared/protocol/packets.ts";
import { launchBrowser } from "./browser.ts";
import { drawSparingly } from "./draw-sparingly.ts";
import { games } from "./games.ts";
import { follow } from "./matches.ts";
import { wayOut } from "./maze.ts";

export const ARROWS = [null, "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** For a game that is steered in real time, or whose pixels are read without polling. */
export const SMOOTH = { frameMs: 66 };

/**
 * Gives the tests of a `describe` a way to open pages. A page fails its test if it throws or breaks the
 * Content Security Policy. `page.match` is its match, overheard on its socket. It draws every `frameMs`,
 * which `open` may set too, or with null at the browser's own rate.
 */
export function usePages({ webgl = false, frameMs: usualFrameMs = 200 } = {}) {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser({ webgl });
  });
  afterAll(() => browser?.close());

  return async function open(url, { prepare = undefined, frameMs = usualFrameMs, ...contextOptions } = {}) {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...contextOptions });
    if (frameMs !== null) await context.addInitScript(drawSparingly, frameMs);
    const page = await context.newPage();
    const faults = [];
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => overhear(page, payload)));
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}

function overhear(page, payload) {
  if (typeof payload === "string") return;
  const { kind, data } = decodePacket(payload);
  if (kind !== "match" || isReactionFrame(data)) return;
  page.reader ??= new FrameReader();
  for (const frame of page.reader.read(data))
    if (!("setup" in frame) || frame.setup.gameId in games)
      page.match = follow("setup" in frame ? null : page.match, frame, () => {}, 0);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Checks each radio button. One that is not on screen is taken to be among the lobby's options. */
export async function choose(scope, ...names) {
  const options = scope.getByTestId("options");
  let isOpen = false;
  for (const name of names) {
    const radio = scope.getByRole("radio", { name, exact: true });
    await radio.or(options).first().waitFor();
    if (!isOpen && (await radio.count()) === 0) {
      await options.click();
      isOpen = true;
    }
    await radio.check();
  }
  if (isOpen) await scope.locator("dialog[open] .primary").click();
}

/** Clicks one of the buttons that the lobby keeps behind More. */
export async function fromMore(scope, name) {
  await scope.getByTestId("more").click();
  await button(scope, name).click();
}

export const activityIn = (page) => page.frameLocator("iframe");
export const paneUrl = ({ sandbox }, query) => `${sandbox.pageUrl}?${new URLSearchParams(query)}`;
export const players = (scope) =>
  scope.getByRole("list", { name: "Players" }).locator("bdi").allTextContents();

export async function type(page, command) {
  await page.getByRole("combobox", { name: "Message" }).fill(command);
  await page.keyboard.press("Enter");
}

export async function launchFromApps(page) {
  await button(page, "App Launcher").click();
  await page.getByRole("button", { name: "Launch Moulin" }).click();
  return activityIn(page);
}

export async function signInAsGuest(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Play as a guest").click();
}

export async function hostAsGuest(page, name = "Ada") {
  await signInAsGuest(page, name);
  await button(page, "Start a lobby").click();
  return page.locator(".lobby-code .code").textContent();
}

/** Another tab of the same browser. */
export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

export async function pasteLevel(page, text) {
  await button(page, "Play your own level").click();
  await page.getByLabel("Text of the level").fill(text);
  await button(page, "Use this level").click();
  await button(page, "Remove the level").waitFor();
}

/** Keeps each text that `selector` shows from now on, so that a busy machine cannot miss a brief one. */
export async function textsShown(page, selector) {
  await page.evaluate((watched) => {
    const seen = new Set();
    globalThis.textsShown = seen;
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(watched)) seen.add(element.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  }, selector);
  return () => page.evaluate(() => [...globalThis.textsShown].join("\n"));
}

export const ownKnight = (page) => page.match.state.knights[page.match.seat];
export const afterCountdown = (page) =>
  expect.poll(() => page.match?.state.tick > page.match?.rules.countdownTicks).toBe(true);

/** Makes one step of the shortest way out with `move(direction)`, and waits for the server to confirm it. */
export async function stepOut(page, move) {
  const before = ownKnight(page);
  await move(wayOut(page.match.world, before));
  await expect.poll(() => ownKnight(page).x !== before.x || ownKnight(page).y !== before.y).toBe(true);
}

export async function walkOut(page) {
  await afterCountdown(page);
  while (wayOut(page.match.world, ownKnight(page)) !== 0)
    await stepOut(page, (direction) => page.keyboard.press(ARROWS[direction]));
}

/** The shares of the stage, as it is on screen, that are grass and rampart. */
export async function drawnShares(scope) {
  const { data } = PNG.sync.read(await scope.getByTestId("stage").screenshot());
  const share = (keys) => {
    const wanted = new Set([...keys].map((key) => Number.parseInt(palette[key].slice(1), 16)));
    let count = 0;
    for (let offset = 0; offset < data.length; offset += 4)
      if (wanted.has(data.readUIntBE(offset, 3))) count++;
    return (count * 4) / data.length;
  };
  return { grass: share("Ggh"), rampart: share("1234") };
}

export async function expectMazeDrawn(scope) {
  await scope.getByRole("timer").waitFor();
  await expect.poll(async () => Math.min(...Object.values(await drawnShares(scope)))).toBeGreaterThan(0.05);
}
