import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { meterTransfers, transferredBefore } from "../support/meters.ts";
import { startServer, startWithDiscord } from "../support/moulin.ts";
import { button, choose, fromMore, launchFromApps, paneUrl, usePages } from "../support/pages.ts";

const languageOf = (scope) => scope.locator("html").getAttribute("lang");

/** The files of words that a page has asked for. */
const wordsFetched = (page) => [
  ...new Set(page.transfers.flatMap(({ url }) => /\/words-([\w-]+)-[\w-]{8}\.js$/.exec(url)?.[1] ?? [])),
];

describeInBrowser("languages", () => {
  const open = usePages();

  test("in Discord its locale wins over the browser's, only the French lobby is fetched, and a game speaks French too", async () => {
    const page = await open(paneUrl(await startWithDiscord(), { users: "ada", locale: "fr" }), {
      locale: "pt-BR",
      viewport: { width: 900, height: 900 },
      prepare: meterTransfers,
    });
    const activity = await launchFromApps(page);
    await button(activity, "Lancer").waitFor();
    const { total } = await transferredBefore(page, "lobby");
    expect(total, page.transfers.map(({ url, bytes }) => `${bytes} ${url}`).join("\n")).toBeLessThanOrEqual(
      120,
    );
    expect(await languageOf(activity)).toBe("fr");

    await choose(activity, "Blasons", "Même écran");
    await button(activity, "Lancer").click();
    await activity.getByText("Commence au bord, hors des coins.").first().waitFor();
    await activity.getByText("Joueur 2").first().waitFor();
    expect(wordsFetched(page)).toEqual(["fr"]);
  });

  test("a guest has the browser's language, and words that fail to come are asked for again", async () => {
    const words = /\/words-/;
    const page = await open((await startServer()).url, {
      locale: "pt-BR",
      prepare: (fresh) => fresh.route(words, (route) => route.abort()),
    });
    await page.getByText("O Moulin não carregou").waitFor();
    await page.unroute(words);
    await page.getByLabel("Seu nome").fill("Ada");
    await button(page, "Jogar como visitante").click();
    await button(page, "Criar uma sala").click();
    expect(await languageOf(page)).toBe("pt-BR");
    await fromMore(page, "Privacidade");
    await page.getByText("Quem tem seus dados").waitFor();
    await button(page, "Fechar").click();

    const view = /\/view-/;
    await page.route(view, (route) => route.abort());
    await choose(page, "Arcade");
    await button(page, "Começar").click();
    await page.getByText("O jogo não carregou").waitFor();
    await page.unroute(view);
    await button(page, "Tentar de novo").click();
    await page.getByText("Rua da Feira").first().waitFor();
  });

  test("a link names its language, and a language that Moulin lacks is English", async () => {
    const { url } = await startServer();
    const page = await open(url, { locale: "de-DE" });
    await button(page, "Play as a guest").waitFor();
    expect(await languageOf(page)).toBe("en");
    await page.goto(`${url}/?lang=fr`);
    await button(page, "Jouer en invité").waitFor();
  });
});
