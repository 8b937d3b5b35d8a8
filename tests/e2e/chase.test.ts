import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { palette } from "../../assets/art/palette.ts";
import { Direction, moved } from "../../shared/games/grid.ts";
import { describeInBrowser } from "../support/browser.ts";
import { startServer } from "../support/moulin.ts";
import {
  button,
  choose,
  hostAsGuest,
  SMOOTH,
  signInAsGuest,
  textsShown,
  usePages,
} from "../support/pages.ts";

const { left, right, down } = Direction;
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
/** Colours that nothing else on a board has. */
const INKS = { grain: "y", hunter: "P", redMouse: "r", blueMouse: "a" };
const PATIENCE = { timeout: 15_000 };

const walled = (...rows) => {
  const wall = "#".repeat(rows[0].length);
  return [wall, ...rows, wall].join("\n");
};
const expectText = (page, id, text) =>
  expect.poll(() => page.getByTestId(id).first().textContent(), PATIENCE).toContain(text);
const expectState = (page, state) => expect.poll(() => page.match?.state, PATIENCE).toMatchObject(state);

/** For each of `INKS`, how many of the board's pixels show it, and their mean x. */
async function drawn(page) {
  const { data, width } = PNG.sync.read(await page.getByTestId("board").screenshot());
  const measure = (key) => {
    const colour = Number.parseInt(palette[key].slice(1), 16);
    let [pixels, sum] = [0, 0];
    for (let offset = 0; offset < data.length; offset += 4) {
      if (data.readUIntBE(offset, 3) === colour) [pixels, sum] = [pixels + 1, sum + ((offset / 4) % width)];
    }
    return { pixels, x: sum / pixels / width };
  };
  return Object.fromEntries(Object.entries(INKS).map(([name, key]) => [name, measure(key)]));
}

/** Real touches: a finger that goes down in the middle, and is dragged this way and that. */
async function drag(page, ...directions) {
  const session = await page.context().newCDPSession(page);
  // The finger rests before it lifts. Otherwise Chromium sees a fling, and spends the next tap on stopping it.
  const timestampOf = (type) => Date.now() / 1000 - (type === "touchEnd" ? 0 : 0.2);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: timestampOf(type) });
  let finger = { x: 180, y: 320 };
  const touches = [touch("touchStart", finger)];
  for (const direction of directions) {
    finger = moved(finger, direction, 60);
    touches.push(touch("touchMove", finger));
  }
  return () => Promise.all([...touches, touch("touchEnd")]);
}
const swipe = async (page, ...directions) => (await drag(page, ...directions))();

describeInBrowser("Haunted Granary", () => {
  const open = usePages(SMOOTH);

  async function start(mode, level, hostDevice = {}, guestDevice = null) {
    const { url } = await startServer();
    const host = await open(url, hostDevice);
    const code = await hostAsGuest(host);
    const guest = guestDevice && (await open(`${url}/#join=${code}`, guestDevice));
    if (guest) {
      await signInAsGuest(guest, "Bram");
      await host.getByText("2 players").waitFor();
    }
    await choose(host, "Haunted Granary", mode);
    await button(host, "Play your own level").click();
    await host.getByLabel("Text of the level").fill(level);
    await button(host, "Use this level").click();
    await button(host, "Remove the level").waitFor();
    await button(host, "Start").click();
    for (const page of guest ? [host, guest] : [host]) await page.getByTestId("grain").waitFor();
    return [host, guest];
  }

  test("Co-op with keys: a life is lost, and a lantern turns the tables", async () => {
    const [page] = await start("Co-op", walled("#oF  P+#"));
    await expectText(page, "banner", "Get ready!");
    await page.keyboard.press("ArrowLeft");
    await expectText(page, "lives", "2 lives");
    await expectState(page, { phase: "ready" });
    await page.keyboard.press("ArrowRight");
    await page.getByTestId("lantern").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.getByRole("heading", { name: "Every grain is eaten!" }).waitFor();
    await expectText(page, "score", "260");
  });

  test("Co-op together: one mouse with keys and one with touch", async () => {
    const [ada, bram] = await start(
      "Co-op",
      walled("#ooo P oo#"),
      { viewport: { width: 640, height: 360 } },
      PHONE,
    );
    await expectState(ada, { phase: "playing" });
    await ada.keyboard.press("ArrowRight");
    await expectText(bram, "grain", "3 grains left");
    const { redMouse, blueMouse } = await drawn(bram);
    expect(redMouse.x).toBeGreaterThan(0.7);
    expect(blueMouse.x).toBeCloseTo(0.45, 1);
    // Crumbs have the colour of grain, until they settle.
    await expect.poll(async () => (await drawn(bram)).grain.x).toBeLessThan(0.4);
    await swipe(bram, left);
    await ada.getByRole("heading", { name: "Every grain is eaten!" }).waitFor();
    expect(await ada.getByTestId("score").allTextContents()).toEqual(["20", "30"]);
  });

  test("Versus: each is told their part, and steers both a mouse and a spook", async () => {
    // The spooks have further to go than a round lasts, so none ends a round before the test has steered.
    const [lane, wall] = [" ".repeat(58), "#".repeat(58)];
    const bend = [`###${wall} #`, `## ${lane} #`, `## ${wall}##`, `## ${lane} #`];
    const level = walled(`#oP${lane} #`, ...bend, ...bend, `###${wall} #`, `## F F ${lane.slice(3)}#`);
    const [ada, bram] = await start("Versus", level, { viewport: { width: 640, height: 360 } }, PHONE);
    const banners = await textsShown(bram, "[data-testid=banner]");
    await expectText(ada, "hint", "You are the mouse!");
    await expectText(bram, "hint", "You are Burlap!");
    await expectState(bram, { phase: "playing" });
    await swipe(bram, right);
    await expect.poll(() => ada.match.state.ghosts[0], PATIENCE).toMatchObject({ seat: 1, facing: right });
    await ada.keyboard.press("ArrowLeft");
    await expect.poll(banners, PATIENCE).toContain("You are the mouse!");
    await expectText(ada, "hint", "You are Sifter!");
    await expectText(ada, "round", "Round 2/3");
    await expectState(ada, { round: 1, phase: "playing" });
    await ada.keyboard.press("ArrowRight");
    await expect.poll(() => ada.match.state.ghosts[1], PATIENCE).toMatchObject({ seat: 0, facing: right });
    await swipe(bram, left);
    // The computer's mouse needs one step for the last round, so it has the most time left.
    await ada.getByRole("heading", { name: /wins/ }).waitFor();
    const scores = ada.match.state.players.map(({ score }) => score);
    expect(Math.min(...scores)).toBeGreaterThan(0);
    expect(await bram.locator(".standings > li", { hasText: "Bram" }).textContent()).toContain(
      `${scores[1]} points`,
    );
  });

  test("Puzzle with keys: steps, waits, undoes, restarts, and runs while a key is held", async () => {
    const [page] = await start("Puzzle", walled("#+Poooooo#", "##########", "#F########"));
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("KeyD");
    await expectText(page, "commentary", "turn 3: 20 points, 4 grains left");
    await expectText(page, "save", "Saved");
    const before = await drawn(page);
    expect(before.hunter.pixels).toBeGreaterThan(200);
    for (const key of ["u", "Backspace"]) await page.keyboard.press(key);
    await expectText(page, "turn", "Turn 1");
    await expect.poll(async () => (await drawn(page)).redMouse.x).toBeLessThan(before.redMouse.x - 0.08);
    expect((await drawn(page)).grain.pixels).toBeGreaterThan(before.grain.pixels);
    await page.keyboard.press("Control+z");
    await page.keyboard.press("ArrowLeft");
    await expectText(page, "lantern", "more turns");
    await page.keyboard.press("r");
    await expectState(page, { tick: 2, lanternTicks: 0, players: [{ score: 0 }] });
    await page.keyboard.down("ArrowRight");
    await page.getByRole("heading", { name: "Every grain is eaten, in 8 turns!" }).waitFor();
  });

  test("Puzzle with touch: a swipe is one move, and a caught mouse may undo or give up", async () => {
    const [page] = await start("Puzzle", walled("#oPo   F#", "### #####"), PHONE);
    await swipe(page, right, down);
    await expectState(page, { tick: 1, foodLeft: 1 });
    await button(page, "Wait").tap();
    await expectText(page, "turn", "Turn 2");
    await swipe(page, right);
    await expectText(page, "panel", "Burlap caught you!");
    const [board, panel] = await Promise.all(
      ["board", "panel"].map((id) => page.getByTestId(id).boundingBox()),
    );
    expect(panel.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(panel.y + panel.height).toBeLessThanOrEqual(640);
    await button(page, "Undo").tap();
    await expectState(page, { tick: 2, phase: "playing" });
    await button(page, "Restart").tap();
    await expectText(page, "grain", "2 grains left");
    const letGo = await drag(page, right);
    await button(page, "Give up").waitFor();
    await letGo();
    const question = page.getByRole("dialog", { name: "Give up this puzzle?" });
    await button(page, "Give up").tap();
    expect(await question.textContent()).toContain("save is deleted");
    await page.keyboard.press("u");
    await button(question, "Cancel").tap();
    await button(page, "Give up").tap();
    const { tick, phase } = page.match.state;
    expect(phase).toBe("caught");
    await button(question, "Give up").tap();
    await expectState(page, { tick, phase: "over" });
    await page.getByRole("heading", { name: /The spooks win/ }).waitFor();
  });

  test("on the largest board the camera follows the mouse through a tunnel", async () => {
    const row = `#${"o".repeat(198)}#`;
    const rows = Array.from({ length: 198 }, (_, y) => (y === 100 ? `P${"o".repeat(199)}` : row));
    const [page] = await start("Puzzle", walled(...rows), PHONE);
    await expect.poll(async () => (await drawn(page)).redMouse.x).toBeLessThan(0.2);
    await swipe(page, left);
    await expect.poll(async () => (await drawn(page)).redMouse.x).toBeGreaterThan(0.8);
    expect((await drawn(page)).grain.pixels).toBeGreaterThan(1000);
  });
});
