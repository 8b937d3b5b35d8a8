// No control is clipped or overlapped, on any screen, at any size, in any language.
import { expect, test } from "vitest";
import { libraryOf } from "../../activity/library/requests.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { mazeRules } from "../../games/maze/rules/index.ts";
import { TEXT as TAPESTRY } from "../../games/tapestry/text/index.ts";
import { LANGUAGES } from "../../shared/language.ts";
import { describeInBrowser } from "../support/browser.ts";
import { skipToNoon } from "../support/daily.ts";
import { games } from "../support/games.ts";
import { expectFit } from "../support/layout.ts";
import { sit } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, usePages } from "../support/pages.ts";
import { finished, store } from "../support/records.ts";
import { pinnedPath } from "../support/replays.ts";
import { translator } from "../support/translations.ts";

const NEXT_MATCH_MS = 25_000;
const NAMES = ["Maximiliana de Albuquerque", "Cleo", "Dev", "Eve", "Fitzwilliam", "Gus"];

/** Everyone is out of this maze after four ticks, in the order of their seats. */
const quickMaze = {
  ...games.maze,
  rules: () => ({
    ...mazeRules,
    result(_, { tick, knights }) {
      const standings = knights.map((_, seat) => ({
        seat,
        rank: seat + 1,
        byComputer: false,
        timeMs: 41_250 + seat,
      }));
      return tick < 4 ? null : { outcome: "ranked", durationMs: 1, standings };
    },
  }),
};

describeInBrowser("every control fits", () => {
  const open = usePages({ frameMs: 1000 });

  /** A page in `language`, which is told what to do in English. */
  async function visitor(url, language) {
    const page = await open(url, { locale: language, viewport: { width: 1000, height: 640 } });
    const say = translator(language);
    const find = (name) => button(page, say(name)).last();
    async function click(...names) {
      for (const name of names) await find(name).dispatchEvent("click");
    }
    /** Checks the screen, once it has `sign`, which is a selector or a locator. */
    async function fits(name, sign) {
      await (typeof sign === "string" ? page.locator(sign).first() : sign).waitFor({ state: "attached" });
      await expectFit(page, `${name} in ${language}`);
    }
    async function dialogFits(name, sign = "*") {
      await fits(name, `dialog[open] ${sign}`);
      await page.keyboard.press("Escape");
    }
    async function signIn(name) {
      await page.getByLabel(say("Your name")).fill(name);
      await click("Play as a guest");
    }
    const pick = (...names) => choose(page, ...names.map(say));
    return { page, say, find, click, fits, dialogFits, signIn, pick };
  }

  // The tours of access.test.ts try these screens in English.
  test.each(["fr", "pt-BR"])("for someone alone, in %s", { timeout: 240_000 }, async (language) => {
    const server = await startServer();
    skipToNoon(server.clock);
    const run = finished("maze", [{ who: NAMES[0], timeMs: 41_350 }], {
      origin: { guildId: null, channelId: null },
    });
    await store(server.db(), run, server.clock.now());
    const author = await sit(await server.guest(NAMES[0]));
    await libraryOf(author.lobby, "arcade").publish(JSON.stringify(BUILT_IN_MAPS.catcher));
    const { page, find, click, fits, dialogFits, signIn, pick } = await visitor(server.url, language);
    const stage = "canvas[data-renderer]";

    await fits("the welcome", find("Play as a guest"));
    await signIn("Ada");
    await fits("home", find("Start a lobby"));
    await click("Start a lobby");
    await fits("the lobby", find("Start"));
    for (const [sign, ...path] of [
      ["input", "Invite"],
      [".button-list", "More"],
      ["bdi", "More", "Records"],
      ["h3", "More", "Privacy"],
      ["textarea", "More", "Replays"],
    ]) {
      await click(...path);
      await dialogFits(path.at(-1), sign);
    }
    await click("More", "Replays");
    await page.locator("[type=file]").setInputFiles(pinnedPath("maze-v2"));
    await click("Pause");
    await fits("a replay", stage);
    await click("Export");
    await dialogFits("Export");
    await click("Close the replay", "More", "Daily maze");
    await fits("the daily maze", find("Start my run"));
    await click("Back");

    for (const game of ["Windmill Run", "Orchard Snake", "Arcade", "Haunted Granary"]) {
      await pick(game);
      await click("Start");
      await fits(game, stage);
      if (game === "Windmill Run") {
        await page.keyboard.press("p");
        await fits("the pause", find("Resume"));
      }
      await click("Menu");
      if (game === "Windmill Run") await fits("the menu", "dialog[open]");
      await click("Stop the match");
    }
    await pick("Puzzle");
    await click("Start");
    await fits("a puzzle", stage);
    await page.keyboard.press("Space");
    await expect.poll(() => page.match.moves).toHaveLength(1);
    await click("Save and quit");
    await fits("a saved game", find("Continue"));
    await page.locator(".game-actions .button").last().click();
    await dialogFits("a level of one's own", "textarea");

    await pick("Crests", "Same device");
    await fits("nicknames", ".field-row");
    await click("Learn it in a minute");
    await fits("the lesson", ".crests-cells[style*='--dot']");
    await page.keyboard.press("Escape");
    await click("Start");
    await page.locator(".crests-cells[style*='--dot']").waitFor({ state: "attached" });
    for (const key of ["n", "Enter", "Enter"]) await page.keyboard.press(key);
    await expect.poll(() => page.match.state.moves?.length).toBeGreaterThan(0);
    await fits("Crests", stage);
    await click("Resign");
    await page.locator("dialog .primary").click();
    await fits("the end of Crests", find("Rematch"));
    await page.keyboard.press("v");
    await fits("the review", page.getByTestId("verdict"));
    await page.keyboard.press("Escape");
    await click("Back to the lobby");

    await pick("Arcade");
    await fits("the Arcade's lobby", find("Library"));
    await click("Library");
    await dialogFits("the library", "li");
    await click("Workshop");
    await fits("drafts", find("A blank field"));
    await click("A blank field");
    for (const tab of ["Rules", "Actors", "Game"]) {
      await click(tab);
      await fits(`the Workshop's ${tab}`, ".workshop-sheet");
    }
    await click("Share");
    await dialogFits("Share");
    await click("Test");
    await fits("testing a map", stage);
  });

  test.each(LANGUAGES)("for a host and a guest in a crowd, in %s", { timeout: 240_000 }, async (language) => {
    const server = await startServer({
      games: { ...games, maze: quickMaze },
      limits: { voteCountdownMs: 600_000, votePatienceMs: 600_000, nextMatchMs: NEXT_MATCH_MS },
    });
    const host = await visitor(server.url, language);
    await host.signIn("Ada");
    await host.click("Start a lobby");
    const code = await host.page.locator(".lobby-code .code").textContent();
    const guest = await visitor(`${server.url}#join=${code}`, language);
    await guest.signIn("Bram");
    const bothFit = (name, sign) =>
      Promise.all([host.fits(`a host's ${name}`, sign), guest.fits(`a guest's ${name}`, sign)]);

    await guest.find("Invite").waitFor();
    await choose(host.page, TAPESTRY[language].lobby.name);
    await bothFit("lobby of two", ".player:nth-child(2)");
    await host.click("Start");
    await bothFit("Tapestry, before the word", "[data-phase=choosing]");
    const choices = ({ page }) => page.locator("[data-phase=choosing] > button");
    const drawer = (await choices(host).count()) > 0 ? host : guest;
    await choices(drawer).first().click();
    await choices(drawer).first().waitFor({ state: "hidden" });
    await bothFit("Tapestry", ".kit-view [data-phase=drawing]");
    await host.click("Menu", "Stop the match", "Yes, stop it");
    // On a slow machine it has gone on long enough to have a result.
    await host.find("Start").or(host.find("Back to the lobby")).waitFor();
    await host.find("Back to the lobby").evaluateAll(([shown]) => shown?.click());

    await host.pick("Crests", "Computer");
    await host.click("Start");
    await guest.fits("watching Crests", ".crests-cells[style*='--dot']");
    await host.click("Menu", "Stop the match");

    const others = [];
    for (const name of NAMES) others.push(await sit(await server.guest(name), code));
    const { night } = others[0];
    async function vote() {
      for (const [index, { ask }] of others.entries())
        await ask("vote", { gameId: index < 4 ? "maze" : "chase" });
    }
    await host.pick("Online");
    await bothFit("queue", ".queue");
    await vote();
    await bothFit("lobby with votes", ".voters");
    await host.click("Options");
    await host.dialogFits("Options", ".format-choice");
    await host.click("Manage");
    await host.dialogFits("Manage");

    await host.click("Start");
    await host.find("Rematch").waitFor();
    await bothFit("results", ".score-strip");
    await vote();
    await host.fits("results with votes", ".voters");
    await guest.click("Back to the lobby");
    await guest.fits("the lobby after a match", guest.find("Last result"));
    await host.click("Back to the lobby");

    /** A result gives way to the tables by itself, but only after some seconds. */
    const showTables = () =>
      expect
        .poll(async () => {
          await host.find("All tables").evaluateAll(([shown]) => shown?.click());
          return host.page.locator(".tournament").count();
        })
        .toBe(1);
    await host.pick("Knockout");
    await host.click("Start");
    await showTables();
    await host.fits("a bracket", ".tournament");
    await expect
      .poll(() => {
        if (night().matches.every(({ phase }) => phase === "finished")) server.clock.skip(NEXT_MATCH_MS / 5);
        return night().tournament.isOver;
      })
      .toBe(true);
    await bothFit("champion", ".champion");
    await host.click("Back to the lobby");
    await host.pick("Arena");
    await host.click("Start");
    await showTables();
    await host.fits("an arena", ".tournament");
    await host.click("Stop all tables", "Yes, stop them");
    await host.pick("Crests", "Tables");
    await host.click("Start", "Resign");
    await host.page.locator("dialog .primary").click();
    await showTables();
    await host.fits("tables", ".table-cards");
    await host.page.locator(".table-card[data-state=live] button").first().click();
    await host.fits("watching a table", ".crests-cells[style*='--dot']");
    await host.click("All tables", "Stop all tables", "Yes, stop them");

    await host.page.locator(".score-strip").click();
    await host.fits("the evening's stars", "dialog[open]");
    await host.click("End the evening");
    await host.fits("a question", host.find("Yes, end it"));
    await host.click("Yes, end it");
    await host.fits("the podium", ".evening-podium");
  });
});
