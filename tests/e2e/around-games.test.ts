// What surrounds every game: pausing and restarting, brought files and saved games.
import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { clickFor, linkIn, play } from "../support/cards.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import {
  afterCountdown,
  button,
  choose,
  fromMore,
  hostAsGuest,
  players,
  signInAsGuest,
  usePages,
} from "../support/pages.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LEVEL = "#######\n#Poooo#\n#######";

const isPaused = (page) => page.match.heldForMs(0) === Infinity;
const upload = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

describeInBrowser("the table", () => {
  const open = usePages();

  test("Snake starts, pauses, resumes, restarts and quits by key", async () => {
    const server = await startServer();
    const page = await open(server.url);
    await hostAsGuest(page);
    await choose(page, /Snake/);
    await page.keyboard.press("Enter");
    await afterCountdown(page);
    await page.keyboard.press("p");
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    const { tick } = page.match.state;
    await page.keyboard.press("p");
    await page.getByTestId("countdown").getByText("1").waitFor();
    await expect.poll(() => page.match.state.tick).toBeGreaterThan(tick);

    for (const [key, outcome] of [
      ["r", () => expect.poll(() => page.match.epoch).toBe(2)],
      ["q", () => button(page, "Start").waitFor()],
    ]) {
      await page.getByTestId("stage").waitFor();
      await page.keyboard.press("p");
      await button(page, "Resume").waitFor();
      await page.keyboard.press(key);
      await outcome();
      await button(page, "Resume").waitFor({ state: "detached" });
    }
  });

  test("the host does the same by button, a friend sees the pause, and alone the menu pauses", async () => {
    const server = await startServer();
    const ada = await open(server.url, PHONE);
    const code = await hostAsGuest(ada);
    const bram = await open(`${server.url}/#join=${code}`);
    await signInAsGuest(bram, "Bram");
    await expect.poll(() => players(ada)).toEqual(["Ada", "Bram"]);
    await choose(ada, /Snake/);
    await button(ada, "Start").tap();
    await button(ada, "Pause").tap();
    await bram.getByText("Waiting for the host to resume").waitFor();
    expect(await bram.getByRole("button", { name: /Pause|Resume|Restart|Quit/ }).count()).toBe(0);
    await button(ada, "Resume").tap();
    for (const page of [ada, bram])
      await page.getByRole("heading", { name: "Paused" }).waitFor({ state: "detached" });

    await button(ada, "Restart").tap();
    await button(ada, "Yes, restart").tap();
    await expect.poll(() => bram.match.epoch).toBe(2);
    await button(ada, "Quit").tap();
    await button(ada, "Yes, stop it").tap();
    await bram.getByText("The host stopped the match").waitFor();

    await fromMore(bram, "Leave the lobby");
    await expect.poll(() => players(ada)).toEqual(["Ada"]);
    await button(ada, "Start").tap();
    await button(ada, "Menu").tap();
    await expect.poll(() => isPaused(ada)).toBe(true);
    await button(ada, "Back to the game").tap();
    await expect.poll(() => isPaused(ada)).toBe(false);
  });

  test("a level is pasted, mended and uploaded, and a bad upload loses nothing", async () => {
    const server = await startServer();
    const page = await open(server.url);
    await hostAsGuest(page);
    await choose(page, "Haunted Granary");
    await button(page, "Play your own level").click();
    const editor = page.getByRole("textbox", { name: "Text of the level" });
    await editor.fill(`\n${LEVEL.replace("oooo", "oo?o")}`);
    expect(await button(page, "Use this level").isDisabled()).toBe(true);
    await page.getByRole("button", { name: /Line 3, column 5/ }).click();
    await page.keyboard.type("+");
    await upload(page, "huge.txt", Buffer.alloc(300_000, "#"));
    await page.getByText("the limit is 256 KiB").waitFor();
    await upload(page, "picture.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]));
    await page.getByText("not a text file").waitFor();
    expect(await editor.inputValue()).toContain("#Poo+o#");

    const fromNotepad = Buffer.from(`\ufeff${LEVEL.replaceAll("\n", " \r\n")}`, "utf16le");
    await upload(page, "<b>mine.txt", fromNotepad);
    await button(page, "Use this level").click();
    await page.getByText(/Playing.*<b>mine\.txt/).waitFor();
    await button(page, "Start").click();
    await expect.poll(() => page.match?.setup.file?.trim()).toBe(LEVEL);
  });

  test("a puzzle saved on a desktop is continued on a phone, and undone there", async () => {
    const moulin = await startWithDiscord();
    const link = async () => linkIn(await clickFor(moulin.ada, await play(moulin.ada), "Play in browser"));
    const desktop = await open(await link());
    await choose(desktop, "Haunted Granary", "Puzzle");
    await button(desktop, "Start").click();
    await button(desktop, "Save and quit").waitFor();
    const first = desktop.match.state;
    await desktop.keyboard.press("Space");
    await expect.poll(() => desktop.match.moves).toHaveLength(1);
    await button(desktop, "Save and quit").click();
    await button(desktop, "Start").click();
    await desktop.getByText("This replaces your saved game").waitFor();
    await button(desktop, "Cancel").click();

    const phone = await open(await link(), PHONE);
    await choose(phone, "Haunted Granary");
    await button(phone, "Continue").tap();
    await expect.poll(() => phone.match?.state).toEqual(desktop.match.state);
    await phone.getByRole("button", { name: /^Undo/ }).tap();
    await expect.poll(() => phone.match.state).toEqual(first);
  });
});
