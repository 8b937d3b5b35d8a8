import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { palette } from "../../assets/art/palette.ts";
import { stepFrom } from "../../games/crests/art/geometry.ts";
import { after, endingOf, openCells } from "../../games/crests/rules/position.ts";
import { legalCells, seatToMove } from "../../games/crests/rules/state.ts";
import { LESSON_STEPS } from "../../games/crests/view/lesson-steps.ts";
import { Direction } from "../../shared/games/grid.ts";
import { pick } from "../../shared/games/random.ts";
import { describeInBrowser } from "../support/browser.ts";
import { expectFit } from "../support/layout.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, hostAsGuest, signInAsGuest, usePages } from "../support/pages.ts";

const PHONE = { frameMs: 130, hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
const SMALL = { frameMs: 130, viewport: { width: 640, height: 360 } };
const PATIENCE = { timeout: 15_000, interval: 20 };

const cells = (page) => page.getByRole("group", { name: "Board" }).getByRole("button");
const playable = (page) => cells(page).and(page.getByLabel(/, playable/));
/** Without the marks that isolate a name. */
const textOf = async (page, id) => (await page.getByTestId(id).textContent()).replace(/[\u2068\u2069]/g, "");
const expectText = (page, id, text) => expect.poll(() => textOf(page, id), PATIENCE).toMatch(text);
const stones = (page) => page.match.state.moves.length;
const focusedCell = (page) => cells(page).evaluateAll((all) => all.indexOf(document.activeElement));

/** The shortest of many random games that last long enough for their end to be solved at once. */
function shortGame(layout) {
  const random = { seed: 1 };
  const games = Array.from({ length: 200 }, () => {
    let position = { layout, moves: [] };
    while (endingOf(position) === null) position = after(position, pick(random, openCells(position)));
    return position.moves;
  });
  return games.filter((moves) => moves.length >= 18).sort((a, b) => a.length - b.length)[0];
}

async function playByKeys(page, cell) {
  for (let presses = 0; presses < 12 && (await focusedCell(page)) !== cell; presses++)
    await page.keyboard.press("n");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
}

async function playByTouch(page, cell) {
  const { x, y, width, height } = await cells(page).nth(cell).boundingBox();
  for (const _tap of ["select", "play"]) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Whether the canvas shows this colour under a cell's button. */
async function isDrawnIn(page, cell, colour) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: await cells(page).nth(cell).boundingBox() }));
  const middle = data.subarray(data.length / 4, (3 * data.length) / 4);
  return middle.includes(Buffer.from(`${palette[colour].slice(1)}ff`, "hex"));
}

describeInBrowser("Crests", () => {
  const open = usePages();

  async function host(device, ...options) {
    const { url } = await startServer();
    const page = await open(url, device);
    const code = await hostAsGuest(page);
    await choose(page, "Crests", ...options);
    return { page, link: `${url}/#join=${code}` };
  }

  /** Until then, the buttons are not yet over their cells. */
  const boardShown = (page) => page.locator(".crests-cells[style*='--dot']").waitFor({ state: "attached" });

  async function start(page) {
    await button(page, "Start").click();
    await boardShown(page);
  }

  test("two finish a game by keys and by touch while a third watches, one reloads, and it is reviewed", async () => {
    const { page: ada, link } = await host(SMALL);
    const bram = await open(link, PHONE);
    await signInAsGuest(bram, "Bram");
    await ada.getByText("2 players").waitFor();
    const cleo = await open(link, SMALL);
    await signInAsGuest(cleo, "Cleo");
    await ada.getByText("3 players").waitFor();
    await start(ada);
    for (const page of [bram, cleo]) await boardShown(page);
    await cells(cleo).first().click();
    await expectText(cleo, "remark", "You are watching");
    await button(cleo, "Leave the queue").click();
    await ada.getByText("The winner stays on.").waitFor();
    await button(cleo, "Join the queue").click();
    await ada.getByText(/In the queue/).waitFor();

    const { world } = ada.match;
    for (const cell of shortGame(world.layout)) {
      const { state } = ada.match;
      if (state.moves.length === 6) {
        await bram.reload();
        await boardShown(bram);
      }
      const [page, play] =
        seatToMove(world, state) === ada.match.seat ? [ada, playByKeys] : [bram, playByTouch];
      await expectText(page, "announcement", "Your turn");
      await play(page, cell);
      await expect.poll(() => stones(ada), PATIENCE).toBe(state.moves.length + 1);
    }

    const { winner, moves } = ada.match.state;
    const result = winner === null ? "A draw" : `${winner === ada.match.seat ? "Ada" : "Bram"} wins!`;
    await expectText(cleo, "situation", result);
    await expectText(cleo, "announcement", result);
    await button(ada, "Next game").waitFor();
    await cleo.reload();
    await expectText(cleo, "situation", result);

    await ada.keyboard.press("v");
    await expectText(ada, "verdict", "Final position");
    await ada.keyboard.press("ArrowLeft");
    await expectText(ada, "verdict", new RegExp(`Move ${moves.length} of .*(can force a win|draws)`));
    expect(await cells(ada).nth(moves.at(-1)).getAttribute("aria-label")).toContain("free");
    await button(ada, "Previous move").click();
    await expectText(ada, "verdict", `Move ${moves.length - 1} of`);
    await ada.getByRole("slider").fill("0");
    await expectText(ada, "verdict", /Move 1 of .*not proven/);

    await expectFit(ada, "the review");
    await button(ada, "Close the review").click();
    await button(ada, "Next game").click();
    await expectText(cleo, "situation", "Start on the rim");
    expect(cleo.match.seat).not.toBeNull();
  }, 90_000);

  test("the lesson is played to its end from the lobby", async () => {
    const { page } = await host(SMALL);
    await button(page, "Learn it in a minute").click();
    await boardShown(page);
    await page.keyboard.press("ArrowUp");
    expect(await focusedCell(page)).toBe(stepFrom(18, Direction.up));
    await page.keyboard.press("Enter");
    await expectText(page, "remark", "The first stone goes on the rim.");
    for (const { name, goal } of LESSON_STEPS) {
      if (name === "chain") {
        await playable(page).first().dblclick();
        await expectText(page, "lesson", "it does not win");
      }
      await (goal === undefined ? playable(page).first() : cells(page).nth(goal)).dblclick();
      if (goal !== undefined) await expectText(page, "lesson", "You win!");
      await button(page, name === "block" ? "Done" : "Next").click();
    }
    await button(page, "Start").waitFor();
  });

  test("against the computer, a move is taken back and the game is resigned", async () => {
    const { page } = await host(SMALL, "Computer", "Easy", "60 s");
    await start(page);
    await expectText(page, "situation", "Your turn");
    await page.getByRole("timer").waitFor();
    const before = stones(page);
    await playable(page).first().dblclick();
    await expect.poll(() => stones(page), PATIENCE).toBe(before + 2);
    // The lesson would outlast the clock.
    expect(await button(page, "How to play").count()).toBe(0);
    await button(page, "Undo").click();
    await expectText(page, "announcement", "Taken back");
    await expect.poll(() => stones(page), PATIENCE).toBe(before);
    await button(page, "Resign").click();
    await button(page.getByRole("dialog"), "Resign").click();
    await expectText(page, "situation", /Sir \w+ wins!You resigned\./);
  });

  test("two people share a device under their own nicknames", async () => {
    const { page } = await host(PHONE, "Same device");
    await page.getByLabel("Nickname 1").fill("Wren");
    await page.getByLabel("Nickname 2").fill("<b>Finch</b>");
    await page.getByLabel("Nickname 2").blur();
    await start(page);
    const { world } = page.match;
    const names = ["Wren", "<b>Finch</b>"];
    const [first, second] = world.firstSeat === 0 ? names : names.toReversed();
    await expectText(page, "situation", `${first}'s turn`);
    const [cell] = legalCells(world, page.match.state);
    await playByTouch(page, cell);
    await expectText(page, "situation", `${second}'s turn`);
    expect(await cells(page).nth(cell).getAttribute("aria-label")).toMatch(/'s stone, last move/);
    const field = "ragyvp"[world.layout[cell].colour];
    await expect.poll(() => isDrawnIn(page, cell, field), PATIENCE).toBe(true);
    await cells(page).nth(cell).tap();
    await expectText(page, "remark", "That cell is taken.");
    await playable(page).first().dblclick();
    await expectText(page, "situation", `${first}'s turn`);
    expect(await button(page, "Undo").count()).toBe(0);
    await button(page, "How to play").click();
    await page.getByText("It is your turn in the game.").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Resign").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  });
});
