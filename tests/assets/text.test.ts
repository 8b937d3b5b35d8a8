import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { narrator } from "../../assets/text/common/replays.ts";
import { WORDS as SHELL_WORDS } from "../../assets/text/words.ts";
import { readMap } from "../../games/arcade/rules/format/index.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { actorNames, renameActor } from "../../games/arcade/workshop/edits.ts";
import { builtInGames } from "../../games/server.ts";
import { titleLines } from "../../server/pictures/panel.ts";
import { JERSEY, TITLE } from "../../server/pictures/text/fonts.ts";
import { typeset } from "../../server/pictures/text/typeset.ts";
import { FORGOTTEN_ID } from "../../shared/games/players.ts";
import { LANGUAGES, languageOf } from "../../shared/language.ts";
import { filesIn } from "../docs/manual.ts";
import { scratchFolder, startServer } from "../support/moulin.ts";

const TRANSLATED = LANGUAGES.slice(1);
const catalogues = import.meta.glob(["../../assets/text/*/grammar.ts", "../../games/*/text/*/*.ts"], {
  eager: true,
});

/** The shell's catalogues and every game's. What each game's lobby says is under `lobbyTexts`. */
function wordsIn(language) {
  const own = Object.entries(catalogues).flatMap(([path, words]) =>
    path.includes(`/${language}/`) ? words : [],
  );
  const lobbyTexts = Object.fromEntries(
    builtInGames.all.map(({ id, translations }) => [id, translations[language]]),
  );
  return Object.assign({ ...SHELL_WORDS[language], lobbyTexts }, ...own);
}
const WORDS = Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)]));
const { fr, "pt-BR": pt } = WORDS;

/** Every fixed string of a catalogue, by its path. */
const stringsOf = (words, path = "") =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string"
      ? [[path + key, value]]
      : typeof value === "object"
        ? stringsOf(value, `${path}${key}.`)
        : [],
  );

test("a locale chooses its language whatever its region, and anything else is English", () => {
  const locales = ["fr", "fr-CA", "pt-BR", "PT-pt", "en-GB", "de", "", "constructor", null];
  expect(locales.map((locale) => languageOf(locale)).join()).toBe("fr,fr,pt-BR,pt-BR,en,en,en,en,en");
  expect([languageOf("de", "fr"), languageOf("en-US", "fr")]).toEqual(["fr", "en"]);
});

test("a missing string, refusal, choice or catalogue fails the type check", () => {
  const folder = scratchFolder();
  for (const name of ["assets", "games/maze", "kit"]) cpSync(name, join(folder, name), { recursive: true });
  for (const name of ["activity", "shared", "node_modules"])
    symlinkSync(resolve(name), join(folder, name), "junction");
  const config = { extends: resolve("tsconfig.json"), include: ["assets/text/words.ts", "games/maze/text"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const gaps = {
    "assets/text/fr/evening.ts": /leading: .*/,
    "assets/text/fr/bot.ts": /"lobby-full": .*/,
    "games/maze/text/pt-BR/lobby.ts": /large: .*/,
    "assets/text/pt-BR/index.ts": /.*picture.*/,
  };
  for (const [name, line] of Object.entries(gaps)) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replace(line, ""));
  }
  const { stdout } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  for (const missing of ["leading", "lobby-full", "large", "pictureText"])
    expect(stdout).toMatch(new RegExp(`Property '"?${missing}"?' is missing`));
});

test.each(TRANSLATED)("%s has a place for every field of the Workshop's sentences", (language) => {
  const fieldsOf = ({ workshopText }) =>
    stringsOf({ ...workshopText, spawning: workshopText.spawn.sentences(2) })
      .map(([path, sentence]) => `${path} ${sentence.match(/\{\w+\}/g)?.sort() ?? ""}`)
      .sort();
  expect(fieldsOf(WORDS[language])).toEqual(fieldsOf(WORDS.en));
});

test.each(TRANSLATED)("the pixel fonts have every sign that %s adds to English", (language) => {
  const signsIn = (each) =>
    new Set(
      filesIn("assets", "games")
        .filter((path) => path.includes(`/text/${each}/`))
        .flatMap((path) => [...readFileSync(path, "utf8")]),
    );
  const english = signsIn("en");
  const added = [...signsIn(language)].filter((sign) => !english.has(sign));
  expect(added).toContain("ç");
  // The Latin subsets, which are all that the lobby fetches.
  for (const face of [TITLE[0], JERSEY[0]])
    expect(added.filter((sign) => !face.font().hasGlyphForCodePoint(sign.codePointAt(0)))).toEqual([]);
});

test.each(LANGUAGES)("in %s, each game's name fits its picture uncut", (language) => {
  for (const { name } of Object.values(WORDS[language].lobbyTexts).filter(Boolean)) {
    const signs = titleLines(name).flatMap(({ glyphs }) => glyphs.flatMap(({ glyph }) => glyph.codePoints));
    expect(String.fromCodePoint(...signs).replaceAll(" ", "")).toBe(name.replaceAll(" ", ""));
  }
});

test.each(TRANSLATED)("in %s, the way that Crests was won fits under a name in the picture", (language) => {
  const tooWide = Object.values(WORDS[language].ENDING_WORDS).filter((words) => typeset(words).width > 176);
  expect(tooWide).toEqual([]);
});

test("French keeps its high punctuation on the line, and curls its apostrophes", () => {
  expect(
    stringsOf(fr).filter(
      ([path, words]) => !path.endsWith("example") && / [!?:;»]|« |\p{L}[!?;']/u.test(words),
    ),
  ).toEqual([]);
});

test("numbers, plurals, ordinals, dates and genders follow the language", () => {
  const spaced = (words) => words.replaceAll("\u00a0", " ");
  const stars = (words) => [0, 1, 12_345].map((amount) => spaced(words.eveningText.scores.stars(amount)));
  expect(stars(fr)).toEqual(["0 étoile", "1 étoile", "12 345 étoiles"]);
  expect(stars(pt)).toEqual(["0 estrelas", "1 estrela", "12.345 estrelas"]);
  expect([fr.ordinal(1), fr.ordinal(2), pt.ordinal(3)]).toEqual(["1er", "2e", "3º"]);
  expect([fr.dailyText.date(0), pt.dailyText.date(1)]).toEqual([
    "jeudi 1er janvier",
    "sexta-feira, 2 de janeiro",
  ]);
  expect(["niveau", "carte"].map(fr.activityText.files.use)).toEqual([
    "Utiliser ce niveau",
    "Utiliser cette carte",
  ]);
  const tiles = [2, 5].map((symbol) => ({ colour: 2, symbol }));
  expect(tiles.map((tile) => fr.crestsText.moved(null, fr.crestsText.tile(tile)))).toEqual([
    "Tu as pris l’étoile verte.",
    "Tu as pris le poisson vert.",
  ]);
});

test("a built-in map is announced in the player's language, and someone's own as they wrote it", () => {
  const { catcher } = BUILT_IN_MAPS;
  expect([fr.titleOf(catcher).name, fr.titleOf({ ...catcher, goal: "Mine" }).name]).toEqual([
    "La Récolte",
    "Windfall",
  ]);
});

test.each(TRANSLATED)(
  "in %s, each actor of a template has a name of its own that a map accepts",
  (language) => {
    for (const map of Object.values(BUILT_IN_MAPS)) {
      const english = actorNames(map);
      const names = english.map(WORDS[language].workshopText.starter.actorName);
      expect(names.filter((name) => english.includes(name))).toEqual([]);
      const copy = english.reduce((each, name, index) => renameActor(each, name, names[index]), map);
      expect(readMap(JSON.stringify(copy))).toMatchObject({ ok: true, warnings: [] });
    }
  },
);

test("what is stored in English for want of a name is shown in the player's language", () => {
  expect(fr.playerName({ id: `${FORGOTTEN_ID}0a1b2c`, name: "Someone" })).toBe("Quelqu’un");
  expect(fr.playerName({ id: "7", name: "Someone" })).toBe("Someone");
  const replay = { names: ["Ada", "Player 2", null], setup: { computers: [false, false, true] } };
  expect(narrator(pt).seatNames(replay)).toEqual(["Ada", "Jogador 2", "Dom Milho"]);
  const { map } = readMap(JSON.stringify({ ...BUILT_IN_MAPS.catcher, name: undefined }));
  expect([map.name, fr.titleOf(map).name]).toEqual(["Untitled", "Sans titre"]);
  expect(pt.lobbyTexts.arcade.file.describe({ name: map.name, roles: 1 })).toMatch(/^Sem título, /);
});

test.each(LANGUAGES)("in %s, an invitation names the command as Discord shows it", (language) => {
  const { activityText, botText } = WORDS[language];
  expect(activityText.invite.joinCommand("ABC")).toBe(`/${botText.names.join} ABC`);
});

test("the privacy page follows the link's language, or else the browser's", async () => {
  const { url } = await startServer();
  const read = async (path, accepted) =>
    (await fetch(url + path, { headers: { "accept-language": accepted } })).text();
  expect(await read("/privacy", "de, fr;q=0.8, en;q=0.5")).toMatch(/<html lang="fr">.*Qui a tes données/s);
  expect(await read("/privacy?lang=pt-BR", "fr")).toContain("Quem tem seus dados");
  expect(await read("/privacy?lang=a&lang=b", "ja")).toContain("Who has your data");
});
