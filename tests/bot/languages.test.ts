import { expect, test } from "vitest";
import { WORDS } from "../../assets/text/words.ts";
import { renderCard, renderClosedCard } from "../../bot/cards/render.ts";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { builtInGames } from "../../games/server.ts";
import { newGameNight } from "../../shared/game-night/state.ts";
import { FORGOTTEN_ID } from "../../shared/games/players.ts";
import { LANGUAGES } from "../../shared/language.ts";
import { clickFor, linkIn, play, privateAnswer } from "../support/cards.ts";
import { gameIds, games } from "../support/games.ts";
import { startGame, watchMatches } from "../support/matches.ts";
import { startWithDiscord } from "../support/moulin.ts";

const notes = (moulin) => moulin.db().selectFrom("cards").select("note").execute();

// The sandbox refuses a name or a description that breaks Discord's limits, in any language.
test("commands, options and choices are registered in every language, each under a name of its own", async () => {
  const { sandbox } = await startWithDiscord();
  const commands = sandbox.commands().filter(({ type }) => type === 1);
  const play = commands.find(({ name }) => name === "play");
  expect(play.name_localizations).toEqual({ fr: "jouer", "pt-BR": "jogar" });
  expect(play.options[0].choices[0]).toMatchObject({
    value: "maze",
    name_localizations: { fr: "Course au moulin" },
  });

  const options = commands.map((command) => command.options ?? []);
  const choices = options.flat().map((option) => option.choices ?? []);
  for (const locale of LANGUAGES.slice(1)) {
    for (const siblings of [commands, ...options, ...choices]) {
      const names = siblings.map((each) => each.name_localizations[locale]);
      expect(new Set(names.filter(Boolean)).size).toBe(siblings.length);
    }
    for (const each of [...commands, ...options.flat()])
      expect(each.description_localizations[locale]).not.toBe(each.description);
  }
  for (const command of commands) expect(JSON.stringify(command).length).toBeLessThan(8000);
});

test("a card and its picture speak the server's language, and each private answer its asker's", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo } = moulin;
  moulin.sandbox.setGuildLocale("fr");
  bram.setLocale("pt-BR");
  cleo.setLocale("ja");
  const card = await play(ada);
  expect([card.embed().title, card.field("Hôte")]).toEqual(["Course au moulin", "Ada"]);

  const offer = await clickFor(bram, card, "Dans le navigateur");
  expect(offer.content).toContain("Este link é só seu");
  expect(linkIn(offer)).toMatch(/\?lang=pt-BR#link=/);
  expect((await clickFor(bram, card, "Fermer la salle")).content).toBe(
    "Só o anfitrião ou um moderador pode encerrar a sala.",
  );
  expect((await clickFor(cleo, card, "Fermer la salle")).content).toMatch(/^End the lobby for everyone\?/);
  const level = { name: "mine.txt", content: Buffer.from("###\n#o#\n###\n") };
  const refusal = await privateAnswer(bram, "general", () =>
    bram.command("general", "play", { game: "chase", file: level }),
  );
  expect(refusal.content).toContain("O nível não tem início");

  await ada.click(card.id, "Rejoindre");
  const lobby = (await moulin.enter(ada)).launchLobby;
  const watcher = watchMatches(lobby);
  await startGame(lobby, "crests", { opponent: "device" });
  await expect.poll(() => watcher.match).not.toBeNull();
  watcher.match.play(CrestsMove.resign);
  await expect.poll(() => card.field("Résultat")).toContain("Joueur 2");
  await expect
    .poll(() => card.message().attachments[0]?.description, { timeout: 30_000 })
    .toMatch(/^La fin d’une partie de Blasons.*Joueur 2/);
});

test.each(["de", "en-US"])(
  "in a server set to %s a card has its opener's language, whoever clicks it after a restart",
  async (guildLocale) => {
    const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
    const { ada, bram } = moulin;
    moulin.sandbox.setGuildLocale(guildLocale);
    ada.setLocale("pt-BR");
    bram.setLocale("fr");
    const [stored, unstored] = [await play(ada), await play(ada, "group")];
    await expect.poll(() => notes(moulin)).toHaveLength(1);
    await moulin.restart();

    await bram.click(unstored.id, "Atualizar");
    expect(unstored.field("Anfitrião")).toBe("Ada");
    await (await moulin.guest("Guest")).joinLobby(stored.code());
    await expect.poll(() => stored.field("Jogadores")).toContain("Guest");
  },
);

test("a card that was stored without a language goes on in English", async () => {
  const moulin = await startWithDiscord({ env: { ALLOW_GUESTS: "true" } });
  const card = await play(moulin.ada);
  await expect.poll(() => notes(moulin)).toHaveLength(1);
  const { language, ...older } = JSON.parse((await notes(moulin))[0].note);
  await moulin
    .db()
    .updateTable("cards")
    .set({ note: JSON.stringify(older) })
    .execute();
  moulin.sandbox.setGuildLocale("fr");
  await moulin.restart();
  await (await moulin.guest("Guest")).joinLobby(card.code());
  await expect.poll(() => card.field("Players")).toContain("Guest");
});

test.each(LANGUAGES)("in %s, the fullest card of each game keeps within Discord's limits", (language) => {
  const members = Array.from({ length: 100 }, (_, id) => ({
    id: String(id),
    name: "*".repeat(32),
    connected: false,
  }));
  const standings = members
    .slice(0, 25)
    .map((_, seat) => ({ seat, rank: seat + 1, timeMs: 1000, score: 12_345, byComputer: true }));
  const roster = [{ id: FORGOTTEN_ID, name: "Someone" }, ...members.slice(1, 25)];
  const round = {
    phase: "finished",
    roster,
    result: { outcome: "ranked", durationMs: 1000, standings, facts: { ending: "loop" } },
  };
  const evening = { matches: 12, isOver: true, scores: members.map((member) => ({ ...member, points: 10 })) };
  for (const gameId of gameIds) {
    const game = { night: { ...newGameNight(games[gameId]), round, evening } };
    const lobby = { id: "l".repeat(36), code: "XXX-XXX-XXX", host: members[0], members, capacity: 100, game };
    const cards = [
      renderCard(lobby, { games: builtInGames, language, offerVoice: true, asOf: 0 }),
      renderClosedCard(builtInGames, { language, isDesktop: false }, { lobby, reason: "idle" }),
    ];
    for (const {
      embeds: [embed],
      components: [row],
    } of cards) {
      const fields = embed.fields.flatMap(({ name, value }) => [name, value]);
      const whole = [embed.title, embed.description, embed.footer?.text, ...fields].join("");
      expect(whole).toContain(WORDS[language].forgottenName);
      expect(whole).not.toMatch(/undefined|NaN/);
      expect(whole.length).toBeLessThanOrEqual(6000);
      for (const { name, value } of embed.fields)
        expect([name.length <= 256, value.length <= 1024]).toEqual([true, true]);
      for (const { custom_id } of row.components) expect(custom_id.length).toBeLessThanOrEqual(100);
    }
  }
  for (const label of Object.values(WORDS[language].botText.buttons))
    expect((typeof label === "string" ? label : label(10)).length).toBeLessThanOrEqual(80);
});
