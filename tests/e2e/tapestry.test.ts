import { expect, test } from "vitest";
import { audit } from "../support/access.ts";
import { describeInBrowser } from "../support/browser.ts";
import { moulin } from "../support/cli.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, hostAsGuest, signInAsGuest, usePages } from "../support/pages.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const canvasOf = (page) => page.locator(".tp-frame > canvas");

/** The thread in the middle of the canvas: none, or the first, which is black. */
const isStitched = (page) =>
  canvasOf(page).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return data[3] > 0 && data[0] < 128;
  });

async function across(page) {
  const { x, y, width, height } = await canvasOf(page).boundingBox();
  return [0.2, 0.5, 0.8].map((share) => ({ x: x + share * width, y: y + height / 2 }));
}

async function drawByMouse(page) {
  const [first, ...rest] = await across(page);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function drawByTouch(page) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, point] of (await across(page)).entries())
    await devtools.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [point],
    });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function drawByKeys(page) {
  for (const key of ["Shift+ArrowLeft", "Space", "Shift+ArrowRight", "Shift+ArrowRight", "Space"])
    await canvasOf(page).press(key);
}

async function guess(page, text) {
  await page.getByLabel("Your guess").fill(text);
  await button(page, "Guess").click();
}

describeInBrowser("Tapestry", () => {
  const open = usePages();

  test("is played by mouse, by touch and by keys, through a reload and a kill -9", {
    timeout: 180_000,
  }, async () => {
    const server = moulin(["start"], { SANDBOX: "off" });
    const url = await server.printed(/(http\S+)\/healthz/);
    const ada = await open(url);
    const code = await hostAsGuest(ada);
    const [bram, cleo] = [await open(`${url}/#join=${code}`, PHONE), await open(`${url}/#join=${code}`)];
    await signInAsGuest(bram, "Bram");
    await signInAsGuest(cleo, "Cleo");
    for (const name of ["Bram", "Cleo"]) await ada.getByText(name).waitFor();
    await choose(ada, "Tapestry");
    await button(ada, "Play your own word list").click();
    await ada
      .getByLabel("Text of the word list")
      .fill("crème brûlée, hot-air balloon\n<i>éclair\nowl, fox, elk");
    await button(ada, "Use this word list").click();
    await button(ada, "Remove the word list").waitFor();
    await button(ada, "Start").click();

    const hands = new Map([
      [ada, drawByMouse],
      [bram, drawByTouch],
      [cleo, drawByKeys],
    ]);
    const pages = [...hands.keys()];
    const [drawers, words] = [[], []];
    for (let turn = 1; turn <= 6; turn++) {
      for (const page of pages) await page.getByText(`Picture ${turn} of 6`).waitFor();
      const offers = await Promise.all(pages.map((page) => page.getByText("Choose a word to draw").count()));
      const drawer = pages[offers.indexOf(1)];
      const [first, second] = pages.filter((page) => page !== drawer);
      const offer = drawer.locator(".tp-notice button").first();
      const word = await offer.textContent();
      await offer.click();
      await drawer.getByText("Start drawing").waitFor();
      await hands.get(drawer)(drawer);
      for (const page of pages) await expect.poll(() => isStitched(page)).toBe(true);

      if (turn === 1) {
        await guess(first, "<b>a line</b>");
        await second.getByText("<b>a line</b>").waitFor();
        await first.reload();
        await expect.poll(() => isStitched(first)).toBe(true);
      } else if (turn === 2) {
        server.child.kill("SIGKILL");
        for (const page of pages) await page.getByText("Connection lost").waitFor();
        moulin(["start"], { cwd: server.cwd, SANDBOX: "off", PORT: new URL(url).port });
        for (const page of pages) await page.getByText("Connection lost").waitFor({ state: "hidden" });
        for (const page of pages) expect(await isStitched(page)).toBe(true);
      } else if (turn === 3) {
        await audit(drawer, "the drawer's screen");
      } else if (turn === 4) {
        await audit(first, "a guesser's screen");
        await guess(first, `${word}q`);
        await first.getByText("is close!").waitFor();
      }
      await guess(first, word.normalize("NFD").replace(/\W/g, "").toUpperCase());
      await first.getByRole("heading", { name: word }).waitFor();
      await second.getByText("got it!").waitFor();
      expect(await second.locator(".tapestry").textContent()).not.toContain(word);
      await guess(second, word);
      drawers.push(pages.indexOf(drawer));
      words.push(word);
    }
    expect(drawers.toSorted()).toEqual([0, 0, 1, 1, 2, 2]);
    expect(new Set(words).size).toBe(6);

    const gallery = ada.getByRole("list", { name: "The gallery" });
    await expect.poll(() => gallery.locator("bdi").allTextContents()).toEqual(words);
    await button(ada, "Replay").click();
    await ada.getByRole("slider", { name: "Position" }).waitFor();
    await expect.poll(() => isStitched(ada)).toBe(true);
  });

  test("keeps the drawing and the field in view above a phone's keyboard", async () => {
    const { url } = await startServer();
    const ada = await open(url, PHONE);
    const bram = await open(`${url}/#join=${await hostAsGuest(ada)}`, PHONE);
    await signInAsGuest(bram, "Bram");
    await ada.getByText("Bram").waitFor();
    await choose(ada, "Tapestry");
    await button(ada, "Start").click();
    for (const page of [ada, bram]) await page.getByText("Picture 1 of 6").waitFor();
    const guesser = (await ada.getByLabel("Your guess").isVisible()) ? ada : bram;
    await guesser.getByLabel("Your guess").tap();
    // As on iOS, the keyboard covers the page and does not resize it.
    await guesser.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 340 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    const bottomOf = (part) => part.boundingBox().then(({ y, height }) => y + height);
    await expect.poll(() => bottomOf(guesser.getByLabel("Your guess"))).toBeLessThanOrEqual(340);
    expect(await bottomOf(canvasOf(guesser))).toBeLessThan(340);
    expect((await canvasOf(guesser).boundingBox()).width).toBeGreaterThan(220);
  });
});
