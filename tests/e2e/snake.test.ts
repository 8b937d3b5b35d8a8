import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { palette } from "../../assets/art/palette.ts";
import { Direction, moved } from "../../shared/games/grid.ts";
import { describeInBrowser } from "../support/browser.ts";
import { sit, startGame } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import {
  ARROWS,
  button,
  choose,
  hostAsGuest,
  SMOOTH,
  signInAsGuest,
  textsShown,
  usePages,
} from "../support/pages.ts";
import { clockwise } from "../support/snake.ts";

const { up, down, left } = Direction;
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

const own = (page) => page.match.state.snakes[page.match.seat];
const course = (page) => ({ heading: own(page).heading, row: Math.floor(own(page).body[0] / 20) });

async function afterSteps(page, count) {
  const { steps } = page.match.state;
  await expect.poll(() => page.match.state.steps).toBeGreaterThanOrEqual(steps + count);
}

/** All in one task of the page, so that no busy machine can put a step between them. */
const fire = (page, events) =>
  page.getByTestId("stage").evaluate((stage, list) => {
    for (const [name, init] of list)
      stage.dispatchEvent(new (init.code ? KeyboardEvent : PointerEvent)(name, { ...init, bubbles: true }));
  }, events);

/** One drag of a finger, which bends into each direction in turn. */
function drag(...directions) {
  const points = [{ x: 180, y: 300 }];
  for (const way of directions)
    for (let move = 0; move < 6; move++) points.push(moved(points.at(-1), way, 10));
  const name = (index) =>
    index === 0 ? "pointerdown" : index === points.length - 1 ? "pointerup" : "pointermove";
  return points.map(({ x, y }, index) => [name(index), { pointerType: "touch", clientX: x, clientY: y }]);
}

const taps = (...directions) =>
  directions.flatMap((way) => ["keydown", "keyup"].map((name) => [name, { code: ARROWS[way] }]));

/** Makes three turns the same way, asking for the third until the queue has room for it. */
async function biteSelf(page, gesture = taps) {
  while (own(page).crash === null) {
    const [first, second, third] = [1, 2, 3].map((times) => clockwise(own(page).heading, times));
    await fire(page, gesture(first, second));
    const isDone = () => own(page).crash !== null || own(page).heading === third;
    await expect.poll(() => fire(page, gesture(third)).then(isDone)).toBe(true);
  }
}

async function pixelsOf(page, colour) {
  const { data } = PNG.sync.read(await page.getByTestId("board").screenshot());
  const wanted = Number.parseInt(palette[colour].slice(1), 16);
  return data.filter((_, offset) => offset % 4 === 0 && data.readUIntBE(offset, 3) === wanted).length;
}

describeInBrowser("Orchard Snake", () => {
  const open = usePages(SMOOTH);

  async function classic(url, options = {}) {
    const page = await open(url, options);
    await hostAsGuest(page);
    await choose(page, "Orchard Snake", "Slow");
    await button(page, "Start").click();
    await expect.poll(() => page.getByTestId("score").textContent()).toBe("10");
    return page;
  }
  const boxes = (page) =>
    Promise.all(
      [page.getByTestId("board"), page.getByRole("complementary")].map((part) => part.boundingBox()),
    );

  test("the classic with keys, at a round trip of 150 ms", async () => {
    const page = await classic((await startProxy((await startServer()).url, { delayMs: () => 75 })).url);
    const [board, panel] = await boxes(page);
    expect(panel.x).toBeGreaterThan(board.x + board.width);
    await page.getByRole("img", { name: "Orchard Snake" }).waitFor();
    const pointerWidth = await page.getByTestId("stage").evaluate(async (stage) => {
      const image = Object.assign(new Image(), { src: getComputedStyle(stage).cursor.split('"')[1] });
      await image.decode();
      return image.width;
    });
    expect(pointerWidth).toBe(32);
    // The first snake is red, and far larger than the apple.
    expect(await pixelsOf(page, "r")).toBeGreaterThan(500);

    await fire(
      page,
      [up, left].map((way) => ["keydown", { code: ARROWS[way] }]),
    );
    await expect.poll(() => course(page)).toEqual({ heading: left, row: 9 });
    // Up is still held when left is let go, and right is a reversal.
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    await afterSteps(page, 3);
    expect(course(page)).toEqual({ heading: left, row: 9 });
    await page.keyboard.up("ArrowUp");
    await page.keyboard.press("F3");
    await expect
      .poll(() => page.getByTestId("debug").textContent())
      .toMatch(/round trip (1[5-9]\d|[2-9]\d\d) ms/);

    await biteSelf(page);
    await page.getByRole("heading", { name: /Crashed after \d+\sapple/ }).waitFor();
    expect(await page.getByTestId("news").textContent()).toBe("You bit yourself!");
  });

  test("a game for one ends with what became of the snake, for someone who watches", async () => {
    const server = await startServer();
    const ada = await sit(await server.guest("Ada"));
    await startGame(ada.lobby, "snake", { edges: "walls" });
    const page = await open(`${server.url}#join=${ada.lobby.code}`);
    await signInAsGuest(page, "Bram");
    await expect.poll(() => page.getByTestId("news").textContent()).toBe("The snake crashed!");
  });

  test("the classic on a phone, where a drag that bends gives both turns", async () => {
    const page = await classic((await startServer()).url, PHONE);
    const [board, panel] = await boxes(page);
    expect(panel.y).toBeGreaterThan(board.y + board.height);
    expect(panel.y + panel.height).toBeLessThanOrEqual(640);
    expect(await page.getByTestId("hint").textContent()).toContain("Swipe");
    await fire(page, drag(down, left));
    await expect.poll(() => course(page)).toEqual({ heading: left, row: 11 });
  });

  test("two users play three rounds, one with keys and one with touch", async () => {
    const server = await startServer();
    const ada = await open(server.url);
    const bram = await open(`${server.url}/#join=${await hostAsGuest(ada)}`, PHONE);
    await signInAsGuest(bram, "Bram");
    await ada.getByText("2 players").waitFor();
    await choose(ada, "Orchard Snake", "Slow");
    await button(ada, "Start").click();
    await Promise.all([ada, bram].map((page) => page.getByRole("timer").waitFor()));

    const headings = await textsShown(bram, "h1, h2");

    // With no walls the winner runs straight on for as long as the loser needs, however busy the machine.
    for (const [index, [loser, gesture]] of [
      [bram, drag],
      [ada, taps],
      [bram, drag],
    ].entries()) {
      await expect.poll(() => loser.match.state.round).toBe(index + 1);
      // It takes the first apple to be long enough to bite itself.
      await expect.poll(() => own(loser).body.length).toBeGreaterThan(4);
      await biteSelf(loser, gesture);
    }
    await bram.getByRole("heading", { name: /Ada.* wins/ }).waitFor();
    expect(await headings()).toMatch(/Ada. is the last snake.*You are the last snake!/s);
    const [first, second] = ada.match.state.snakes.map(({ score }) => score);
    expect(first).toBeGreaterThanOrEqual(40);
    expect(await ada.locator(".standings > li").allTextContents()).toEqual([
      expect.stringMatching(`Ada.*${first} points`),
      expect.stringMatching(`Bram.*${second} points`),
    ]);
  });
});
