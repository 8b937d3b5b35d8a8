import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { describeInBrowser } from "../support/browser.ts";
import { startServer } from "../support/moulin.ts";
import {
  afterCountdown,
  button,
  choose,
  hostAsGuest,
  SMOOTH,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";

const SMALL = { viewport: { width: 640, height: 400 }, reducedMotion: "reduce" };
const PHONE = { ...SMALL, hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

/** Walk right to score, and left to lose. */
const DASH = {
  name: "<b>Dash</b>",
  screen: { width: 400, height: 400, color: "navy" },
  scoreboard: { position: "bottom", size: 18, font: "Courier", color: "yellow" },
  actors: [
    {
      name: "runner",
      components: { size: 4 },
      spawn: { type: "unique", positions: [{ x: 0, y: 120 }], colors: ["#ff00ff"] },
      behaviors: {
        inputs: [
          { key: "j", action: "strife_left", param: 10 },
          { key: "l", action: "strife_right", param: 10 },
        ],
      },
    },
  ],
  rules: [
    {
      trigger: "position",
      actor1: "runner",
      x_pos: 100,
      x_cond: "greater",
      consequences: [{ name: "point" }, { name: "move_to", x: 0, y: 120 }],
    },
    {
      trigger: "position",
      actor1: "runner",
      x_pos: -50,
      x_cond: "lesser",
      consequences: [{ name: "game_over" }],
    },
  ],
};

async function pixelsOf(page, colour) {
  const { data } = PNG.sync.read(await page.getByTestId("board").screenshot());
  const wanted = Number.parseInt(colour.slice(1), 16);
  return data.filter((_, offset) => offset % 4 === 0 && data.readUIntBE(offset, 3) === wanted).length;
}

/** Puts a real finger on each of these buttons, and gives a way to lift them all. */
async function touch(page, ...names) {
  const session = await page.context().newCDPSession(page);
  const boxes = await Promise.all(names.map((name) => button(page, name).boundingBox()));
  const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describeInBrowser("Arcade", () => {
  const open = usePages(SMOOTH);

  async function startPair(pickMap) {
    const { url } = await startServer();
    const ada = await open(url, SMALL);
    const bram = await open(`${url}/#join=${await hostAsGuest(ada)}`, PHONE);
    await signInAsGuest(bram, "Bram");
    await ada.getByText("2 players").waitFor();
    await choose(ada, "Arcade");
    await pickMap(ada);
    await button(ada, "Start").click();
    await Promise.all([ada, bram].map((page) => page.getByTestId("score").waitFor()));
    return [ada, bram];
  }

  test("two race on a brought map, with keys and touch, and the first out watches the other", async () => {
    const [ada, bram] = await startPair(async (host) => {
      await button(host, "Play your own map").click();
      const buffer = Buffer.from(JSON.stringify(DASH));
      await host
        .locator("input[type=file]")
        .setInputFiles({ name: "dash.json", mimeType: "text/plain", buffer });
      await button(host, "Use this map").click();
    });
    const scoreOf = async (page, name) =>
      Number(await page.getByRole("listitem").filter({ hasText: name }).locator("b").textContent());
    await expect.poll(() => pixelsOf(bram, "#ff00ff")).toBeGreaterThan(1000);
    expect(await ada.locator("h2", { hasText: DASH.name }).count()).toBe(1);
    await afterCountdown(ada);

    await ada.keyboard.down("ArrowRight");
    const lift = await touch(bram, "Right");
    await expect.poll(() => scoreOf(bram, "Ada")).toBeGreaterThan(1);
    await expect.poll(() => scoreOf(ada, "Bram")).toBeGreaterThan(1);
    await lift();
    await ada.keyboard.up("ArrowRight");
    await expect.poll(() => ada.match.state.held).toEqual([[], []]);

    await ada.keyboard.down("j");
    await ada.getByText(/Watching.*Bram/).waitFor();
    expect(await ada.getByTestId("score").textContent()).toBe(String(ada.match.state.runs[1].score));
  });

  test("two archers share a screen, and each steers only their own, by gamepad and by touch", async () => {
    const { name, actors } = BUILT_IN_MAPS.duo;
    const [ada, bram] = await startPair((host) => choose(host, name));
    const all = (kind) => ada.match.state.runs[0].actors[actors.findIndex((actor) => actor.name === kind)];
    for (const { spawn } of actors.slice(-2))
      await expect.poll(() => pixelsOf(bram, spawn.colors[0])).toBeGreaterThan(10);
    await afterCountdown(ada);

    await ada.evaluate(() => {
      Object.assign(navigator, { getGamepads: () => [{ axes: [-1, 0], buttons: [] }] });
    });
    await touch(bram, "Right", "Fire");
    await expect.poll(() => [all("red_archer")[0].x, all("blue_archer")[0].x]).toEqual([-280, 280]);
    await expect.poll(() => all("arrow").length).toBeGreaterThan(0);
    expect(all("arrow").every(({ x }) => x > 0)).toBe(true);
  });
});
