import { expect, test } from "vitest";
import { plain } from "../../bot/markdown.ts";
import { parseMarkdown } from "../../sandbox/page/chat/markdown.ts";
import { isLegible, typeset } from "../../server/pictures/text/typeset.ts";
import { describeInBrowser } from "../support/browser.ts";
import { play } from "../support/cards.ts";
import { watchMatches } from "../support/matches.ts";
import { autopilot, startMaze } from "../support/maze.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { AWKWARD_NAMES } from "../support/names.ts";
import { paneUrl, players, signInAsGuest, usePages } from "../support/pages.ts";

const NAMES = AWKWARD_NAMES.map(([, shown]) => shown);
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}]/u;
const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);
const glyphsOf = (text) => typeset(text).glyphs.map(({ glyph }) => glyph);
const leftToRight = (text) => String.fromCodePoint(...glyphsOf(text).flatMap(({ codePoints }) => codePoints));

test.each(NAMES)("%s is plain text in markdown, and fits a picture without a box", (name) => {
  expect(parseMarkdown(plain(name))).toEqual([
    { kind: "plain", spans: [{ kind: "text", text: isolated(name) }] },
  ]);
  expect(isLegible(name)).toBe(!/[\p{Script=Devanagari}\p{Script=Thaana}]/u.test(name));
  expect(typeset(name, 170).width).toBeLessThanOrEqual(170);
  expect(glyphsOf(name).map(({ id }) => id)).not.toContain(0);
  if (/^[ -~]+$/.test(name)) expect(leftToRight(name)).toBe(name);
});

test("in a picture, right-to-left words run from the right, and Arabic letters join", () => {
  expect(leftToRight("שלום (Ada) 12!")).toBe("!12 (Ada) םולש");
  const [alone] = glyphsOf("م");
  const joined = glyphsOf("ممم").map(({ id }) => id);
  expect(new Set([alone.id, ...joined]).size).toBe(4);
  expect(glyphsOf("🦊👩‍👩‍👧🇧🇷")).toHaveLength(3);
});

/** The names in the page that could reorder their neighbours, or that stick out of the screen. */
const strays = (page) =>
  page.evaluate((names) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const name = names.find((each) => data.includes(each));
      const isAlone = parentElement.textContent === name && parentElement.closest("bdi, [dir=auto]");
      if (name && !isAlone && !data.includes(`\u2068${name}\u2069`)) found.push(parentElement.outerHTML);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    const markup = [...document.querySelectorAll('img[src="x"], rect[width="999"]')].map(
      ({ outerHTML }) => outerHTML,
    );
    return [...found, ...markup, ...(scrollWidth > clientWidth ? ["overflow"] : [])];
  }, NAMES);

describeInBrowser("awkward names", () => {
  const open = usePages();

  test("are plain text in a match, its results, the card with its picture, the podium and the lobby", async () => {
    const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
    const card = await play(moulin.ada);
    await moulin.ada.click(card.id, "Join");
    const host = (await moulin.enter(moulin.ada)).launchLobby;
    const lobbies = [host];
    for (const [typed] of AWKWARD_NAMES) lobbies.push(await (await moulin.guest(typed)).joinLobby(host.code));
    const watchers = lobbies.map(watchMatches);
    const page = await open(moulin.url, { viewport: { width: 360, height: 640 } });
    await signInAsGuest(page, "Watcher");
    await startMaze(host);
    await page.locator("input.code").fill(host.code);
    await page.keyboard.press("Enter");
    await page.getByRole("timer").waitFor();
    await expect
      .poll(() => page.locator("bdi").allTextContents())
      .toEqual(expect.arrayContaining([NAMES[0]]));
    expect(await strays(page)).toEqual([]);

    for (const [index, lobby] of lobbies.entries()) autopilot(lobby, watchers[index]);
    await expect.poll(() => watchers[0].round().phase, { timeout: 60_000 }).toBe("finished");
    await expect.poll(() => page.locator("bdi").allTextContents()).toEqual(expect.arrayContaining(NAMES));
    expect(await strays(page)).toEqual([]);

    const chat = await open(paneUrl(moulin, { users: "bram" }));
    const picture = chat.getByRole("img", { name: /^The end of a match of Windmill Run/ });
    await picture.waitFor({ timeout: 0 });
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    const fields = await chat.locator(".embed dd").allTextContents();
    for (const name of NAMES)
      expect(fields.filter((text) => text.includes(isolated(name))).length).toBeGreaterThan(1);
    expect([
      card.message().pinged,
      await chat.locator(".embed dd :is(a, em, u, s, .mention)").count(),
    ]).toEqual([[], 0]);
    expect(card.field("The evening, after 1 match").split("\n")).toHaveLength(6);
    await chat.setViewportSize({ width: 900, height: 1400 });

    await host.matchRequest({ action: "end-evening" });
    await page.getByRole("timer").waitFor({ state: "detached" });
    // Who is among the first six depends on the race.
    const podium = () =>
      [...(card.field("Podium") ?? "").matchAll(/^\S+ \*\*(.*)\*\* · /gm)].map(([, name]) => name);
    await expect.poll(() => podium().length).toBeGreaterThanOrEqual(3);
    expect(["Ada", ...NAMES].map(plain)).toEqual(expect.arrayContaining(podium()));
    expect(await strays(page)).toEqual([]);
    await host.matchRequest({ action: "new-evening" });
    await expect.poll(() => players(page)).toEqual(expect.arrayContaining(NAMES));
    expect(await strays(page)).toEqual([]);
  }, 300_000);
});
