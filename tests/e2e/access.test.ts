import { expect, test } from "vitest";
import { libraryOf } from "../../activity/library/requests.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { audit, expectFocus, press, visitDialog } from "../support/access.ts";
import { describeInBrowser } from "../support/browser.ts";
import { skipToNoon, sprints } from "../support/daily.ts";
import { sit, startGame } from "../support/matches.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { button, usePages } from "../support/pages.ts";
import { finished, store } from "../support/records.ts";
import { pinnedPath } from "../support/replays.ts";

const PHONE = { frameMs: 250, viewport: { width: 360, height: 640 } };
const DESKTOP = { frameMs: 250, viewport: { width: 960, height: 600 } };

const heading = (page, name = undefined) => page.getByRole("heading", { level: 1, name }).last();
const radio = (page, name) => page.getByRole("radio", { name, exact: true }).first();
const stage = (page) => page.getByTestId("stage");

async function pick(page, ...names) {
  for (const name of names) {
    await radio(page, name).or(button(page, "Options")).first().waitFor();
    const isOption = (await radio(page, name).count()) === 0;
    if (isOption) await press(page, "Options");
    await radio(page, name).press("Space");
    if (isOption) await press(page, "Done");
  }
}

async function pressInMore(page, name) {
  await press(page, "More");
  await press(page, name);
}

async function signIn(page, name) {
  await page.getByLabel("Your name").pressSequentially(name);
  await page.keyboard.press("Enter");
}

/** To keep the suite quick, each tour takes one size. With EVERY_SIZE=1 it takes both. */
function tour(name, usual, run) {
  for (const device of process.env.EVERY_SIZE ? [PHONE, DESKTOP] : [usual])
    test(`${name}, ${device.viewport.width} pixels wide`, () => run(device), 120_000);
}

describeInBrowser("by axe and by keyboard alone", () => {
  const open = usePages();

  async function host(device, server = undefined) {
    const page = await open((server ?? (await startServer())).url, device);
    await signIn(page, "Ada");
    await press(page, "Start a lobby");
    await button(page, "Start").waitFor();
    return page;
  }

  async function play(page, ...choices) {
    await pick(page, ...choices);
    await press(page, "Start");
    await stage(page).locator("canvas[data-renderer]").waitFor();
  }

  async function quit(page, how = "Stop the match") {
    await page.keyboard.press("Escape");
    await press(page.getByRole("dialog"), how);
    await expectFocus(heading(page, "Moulin"));
  }

  tour("the way in, the lobby and its dialogs", DESKTOP, async (device) => {
    const server = await startServer();
    const page = await open(server.url, device);
    await press(page, "Play as a guest");
    await page.getByText("Type a name first.").waitFor();
    await audit(page, "welcome");
    await signIn(page, "Ada");
    await page.getByLabel("Or join with a code").fill("nowhere");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").waitFor();
    await audit(page, "home");
    await press(page, "Start a lobby");
    await button(page, "Start").waitFor();
    await expectFocus(heading(page));

    await press(page, "React");
    await audit(page, "lobby");
    await page.keyboard.press("Escape");
    await page.getByRole("group", { name: "Emotes" }).waitFor({ state: "detached" });
    await pick(page, "Windmill Run");
    await page.keyboard.press("ArrowRight");
    await page.getByRole("region", { name: "Orchard Snake" }).waitFor();
    await page.keyboard.press("Space");
    await expect.poll(() => radio(page, "Orchard Snake").isChecked()).toBe(false);

    const seats = ["Bram", "Cleo"].map((who, n) => ({ who, timeMs: 41_350 + n }));
    await store(
      server.db(),
      finished("maze", seats, { origin: { guildId: null, channelId: null } }),
      server.clock.now(),
    );
    for (const name of ["Invite", "Options", "More"]) await visitDialog(page, name);
    await visitDialog(page, ["More", "Records"], async (records) => {
      await records.getByLabel("Game").selectOption("Windmill Run");
      await records.getByRole("button", { name: "Bram" }).waitFor();
      await audit(page, "leaderboard");
      await records.getByRole("button", { name: "Bram" }).press("Enter");
      await records.getByText("1 ranked win").waitFor();
      await page.locator("dialog:focus-within").waitFor();
    });
    await pick(page, "Haunted Granary");
    await visitDialog(page, "Play your own level", (dialog) => dialog.getByRole("textbox").fill("%?"));
    await visitDialog(page, ["More", "Privacy"], (dialog) =>
      dialog.getByRole("heading", { level: 3 }).first().waitFor(),
    );
    await pressInMore(page, "Privacy");
    await press(page, "Forget me");
    await audit(page, "forget me");
    await press(page, "Yes, forget me");
    await button(page, "Start afresh").waitFor();
    await expectFocus(heading(page));
    await audit(page, "problem");
  });

  tour("what is shown when there is no way in, or no way on", PHONE, async (device) => {
    const closed = await startWithDiscord();
    const page = await open(closed.url, device);
    await page.getByText("Come in through Discord").waitFor();
    await audit(page, "how to get a link");
    await page.goto(`${closed.url}/privacy`);
    await audit(page, "the privacy page");

    const server = await startServer();
    await page.route(/\/(records|view)-.*\.js$/, (route) => route.abort());
    await page.goto(server.url);
    await signIn(page, "Ada");
    await press(page, "Start a lobby");
    await visitDialog(page, ["More", "Records"], (dialog) => dialog.getByRole("alert").waitFor());
    await press(page, "Start");
    await button(page, "Try again").waitFor();
    await server.stop();
    await page.getByText("Reconnecting").waitFor();
    await audit(page, "no game and no server");
  });

  tour("the games that run on a clock, the menu and the pause", DESKTOP, async (device) => {
    const page = await host(device);
    await play(page, "Large", "None");
    await expectFocus(stage(page));
    await audit(page, "Windmill Run");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor();
    await audit(page, "menu");
    await press(page, "Back to the game");
    await expectFocus(stage(page));
    await page.keyboard.press("p");
    await heading(page, "Paused").waitFor();
    await audit(page, "pause");
    await press(page, "Resume");
    await expectFocus(stage(page));
    await quit(page);

    for (const game of ["Orchard Snake", "Haunted Granary", "Arcade"]) {
      await play(page, game);
      await expectFocus(stage(page));
      await audit(page, game);
      await quit(page);
    }
    await play(page, "Haunted Granary", "Puzzle");
    await page.getByTestId("panel").waitFor();
    await page.keyboard.press("Space");
    // Undo is out of the round of Tab until there is a move to take back.
    await page.getByTestId("turn").getByText("Turn 1").waitFor();
    await audit(page, "puzzle");
    await quit(page, "Save and quit");
    await button(page, "Continue").waitFor();
    await visitDialog(page, "Start");
  });

  tour("Crests, from its lesson to its review", PHONE, async (device) => {
    const page = await host(device);
    await pick(page, "Crests", "Same device");
    await page.getByLabel("Nickname 2").waitFor();
    await audit(page, "nicknames");
    await pick(page, "Computer", "Easy");
    await press(page, "Learn it in a minute");
    await page.locator(".crests-cells[style*='--dot']:focus-within").waitFor({ state: "attached" });
    await audit(page, "lesson");
    await page.keyboard.press("Escape");
    await expectFocus(button(page, "Learn it in a minute"));

    await play(page);
    await page.getByRole("list", { name: "Players" }).getByText("Easy").waitFor();
    await page
      .getByLabel(/, playable/)
      .first()
      .waitFor();
    for (const key of ["n", "Enter", "Enter"]) await page.keyboard.press(key);
    await expect.poll(() => page.match.state.moves.length).toBeGreaterThan(0);
    await audit(page, "Crests");
    await press(page, "Resign");
    await audit(page, "resigning");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /resign/i })
      .press("Enter");
    await button(page, "Rematch").waitFor();
    await audit(page, "the end of Crests");
    await page.keyboard.press("v");
    await page.getByTestId("verdict").waitFor();
    await audit(page, "review");
    await page.keyboard.press("Escape");
    await visitDialog(page, "Vote");
  });

  tour("a guest's countdown, results, stars and podium", PHONE, async (device) => {
    const server = await startServer({
      games: sprints([{ timeMs: 41_250 }]),
      limits: { voteCountdownMs: 90_000 },
    });
    const ada = await sit(await server.guest("Ada"));
    await ada.ask("choose", { gameId: "maze", options: {} });
    const page = await open(`${server.url}#join=${ada.lobby.code}`, device);
    await signIn(page, "Bram");
    await pick(page, "Haunted Granary");
    await page.getByRole("timer").first().waitFor();
    await audit(page, "countdown");

    await startGame(ada.lobby, "maze");
    await page.getByRole("region", { name: "Results" }).waitFor();
    await expectFocus(page.getByRole("region", { name: "Results" }).getByRole("heading", { level: 1 }));
    await audit(page, "results");
    await ada.ask("stop");
    await page.getByText("Lobby code").waitFor();
    await visitDialog(page, /^The evening's stars/);

    await startGame(ada.lobby, "crests", { opponent: "computer" });
    await page.locator("canvas[data-renderer]").waitFor();
    await audit(page, "watching");
    await ada.ask("stop");

    await ada.ask("end-evening");
    await page.getByRole("region", { name: "Podium" }).waitFor();
    await expectFocus(heading(page));
    await audit(page, "podium");
  });

  tour("the daily maze and replays", PHONE, async (device) => {
    const server = await startServer({ games: sprints([{ timeMs: 41_250 }]) });
    skipToNoon(server.clock);
    const page = await host(device, server);
    await pressInMore(page, "Daily maze");
    await button(page, "Start my run").waitFor();
    await audit(page, "daily");
    await press(page, "Start my run");
    await button(page, "Practise").waitFor();
    await audit(page, "daily times");
    await press(page, "Back");
    await visitDialog(page, ["More", "Replays"], (dialog) => dialog.getByRole("textbox").waitFor());
    await pressInMore(page, "Replays");
    await page.locator("[type=file]").setInputFiles(pinnedPath("maze-v2"));
    await expectFocus(stage(page));
    await press(page, "Pause");
    await audit(page, "replay");
    await press(page, "Export");
    await audit(page, "export");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await expectFocus(button(page, "More"));
  });

  tour("the library and the Workshop", PHONE, async (device) => {
    const server = await startServer();
    const shelf = libraryOf((await sit(await server.guest("Bram"))).lobby, "arcade");
    await shelf.publish(JSON.stringify(BUILT_IN_MAPS.catcher));
    const page = await host(device, server);
    await pick(page, "Arcade");
    await visitDialog(page, "Library", (dialog) => dialog.getByRole("listitem").waitFor());
    await press(page, "Workshop");
    await button(page, "A blank field").waitFor();
    await audit(page, "drafts");
    await press(page, "Import a map");
    await audit(page, "import");
    await page.keyboard.press("Escape");
    await press(page, "A blank field");
    await expectFocus(heading(page, "Workshop"));
    for (const tab of ["JSON", "Rules", "Actors", "Game"]) {
      await press(page, tab);
      await audit(page, tab);
    }
    await visitDialog(page, "Share");
    await press(page, "Test");
    await audit(page, "testing a map");
    await page.keyboard.press("Escape");
    await button(page, "Test").waitFor();
  });
});
