import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { CardUpdater } from "../../bot/cards/updater.ts";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { builtInGames } from "../../games/server.ts";
import { newGameNight } from "../../shared/game-night/state.ts";
import { FORGOTTEN_ID } from "../../shared/games/players.ts";
import { endLobby, play, privateAnswer } from "../support/cards.ts";
import { fastClock } from "../support/clock.ts";
import { finishedMatch } from "../support/finishes.ts";
import { games } from "../support/games.ts";
import { startGame, watchMatches } from "../support/matches.ts";
import { startWithDiscord } from "../support/moulin.ts";

const MINUTE = 60_000;
const edits = ({ sandbox }) => sandbox.traffic.filter(({ method }) => method === "PATCH");
const uploads = (moulin) => edits(moulin).filter((edit) => edit.uploads);
const files = (card) => card.message().attachments;
const pictured = (card) => expect.poll(() => files(card).length, { timeout: 30_000 }).toBe(1);

async function hosted(moulin, channel = "general") {
  const card = await play(moulin.ada, channel);
  await moulin.ada.click(card.id, "Join");
  const lobby = (await moulin.enter(moulin.ada)).launchLobby;
  const watcher = watchMatches(lobby);
  async function finish() {
    await startGame(lobby, "crests", { opponent: "device" });
    await expect.poll(() => watcher.match).not.toBeNull();
    watcher.match.play(CrestsMove.resign);
    await expect.poll(() => card.field("Result")).toBeDefined();
  }
  return { card, lobby, finish };
}

test("the text comes first, then one upload, which outlives a restart and stays on the closed card", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const { card, finish } = await hosted(moulin);
  moulin.clock.skip(16 * MINUTE);
  await finish();
  await pictured(card);
  const [file] = files(card);
  expect(edits(moulin).find(({ body }) => JSON.stringify(body).includes("Result")).uploads).toBeUndefined();
  expect(file.description).toContain("Crests");
  const png = PNG.sync.read(Buffer.from(await (await fetch(card.embed().image.url)).arrayBuffer()));
  expect(png.width).toBe(file.width);

  const notes = () => moulin.db().selectFrom("cards").select("note").execute();
  await expect.poll(async () => (await notes())[0].note).toContain(file.filename);
  await moulin.restart();
  await endLobby(moulin.ada, card);
  await expect.poll(card.buttons).toEqual(["New lobby"]);
  expect([files(card), card.embed().image.url]).toEqual([[file], file.url]);
  expect(uploads(moulin).map(({ path }) => path.split("/")[1])).toEqual(["channels"]);
});

test("without the bot in the channel, the picture comes by token, survives Refresh, and goes with the next match", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const { card, lobby, finish } = await hosted(moulin, "elsewhere");
  await finish();
  await pictured(card);
  const [file] = files(card);
  await moulin.ada.click(card.id, "Refresh");
  expect(card.embed().image.url).toBe(file.url);
  await lobby.matchRequest({ action: "start" });
  await expect.poll(() => card.field("State")).toBe("Playing");
  expect([files(card), card.embed().image, (await fetch(file.url)).status]).toEqual([[], undefined, 404]);
  expect(uploads(moulin).map(({ path }) => path.split("/")[1])).toEqual(["webhooks"]);
});

test("when Attach Files is taken away, the card goes on without its picture, by the same token", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const { card, lobby, finish } = await hosted(moulin);
  moulin.sandbox.setPermissions("general", "bot", { deny: ["AttachFiles"] });
  await finish();
  await expect.poll(() => uploads(moulin).length, { timeout: 30_000 }).toBe(1);
  await lobby.matchRequest({ action: "end-evening" });
  await expect.poll(() => card.field("Podium")).toBe("🥇 **Ada** · 4 stars");
  expect([uploads(moulin).map(({ status }) => status), files(card)]).toEqual([[403], []]);
  expect(edits(moulin).at(-1).path).toMatch(/^\/webhooks/);
  expect(moulin.logs.filter(({ level }) => level !== "info")).toEqual([]);
});

test("a picture that a restart interrupted comes after it, and /forget-me redraws it", async () => {
  const moulin = await startWithDiscord({ clock: fastClock() });
  const { ada } = moulin;
  const { card, lobby, finish } = await hosted(moulin);
  await lobby.matchRequest({ action: "name-seats", nicknames: ["Zenobia", "Quill"] });
  await finish();
  await moulin.restart();
  await pictured(card);
  expect(files(card)[0].description).toContain("Zenobia");
  const question = await privateAnswer(ada, "general", () => ada.command("general", "forget-me"));
  await ada.click(question.id, "Yes, forget me");
  await expect.poll(() => uploads(moulin).length, { timeout: 30_000 }).toBe(2);
  expect(files(card)).toHaveLength(1);
  expect(JSON.stringify(card.message())).not.toContain("Zenobia");
});

/** A updater of one card, whose pictures are drawn when the test says. */
function keptCard({ mayAttach = true } = {}) {
  const { match } = finishedMatch("crests", ["Ada", "Bram"]);
  const [sent, orders, closing] = [[], [], new AbortController()];
  onTestFinished(() => closing.abort());
  let [lobby, hear] = [undefined, undefined];
  function tell(roster, ended = null) {
    const night = { ...newGameNight(games.crests), round: { phase: "finished", ...match, roster } };
    lobby = { id: "lobby", code: "CODE", host: { name: "Host" }, members: [], game: { night } };
    hear({ lobby, ended });
  }
  const watch = (onChange) => {
    hear = onChange;
    return () => {};
  };
  const updater = new CardUpdater({
    games: builtInGames,
    api: { find: async () => lobby, watch },
    pictures: { draw: ({ roster }) => new Promise((draw) => orders.push({ roster, draw })) },
    store: { save: async () => {}, remove: async () => {} },
    editor: { rest: { patch: async (_route, request) => sent.push(request) } },
    clock: { ...fastClock(), now: () => 0 },
    signal: closing.signal,
    isOnDuty: () => true,
    offersVoice: () => false,
  });
  tell(match.roster);
  updater.follow({
    messageId: "1",
    lobbyId: "lobby",
    language: "en",
    channelId: "2",
    token: null,
    shown: null,
    mayAttach,
  });
  const edit = async (number) => {
    await expect.poll(() => sent.length).toBe(number);
    return sent.at(-1);
  };
  return { roster: match.roster, tell, orders, edit };
}

test("a changed roster takes the picture down at once, and its successor still reaches a card that has closed", async () => {
  const { roster, tell, orders, edit } = keptCard();
  await edit(1);
  orders[0].draw({ png: Buffer.from("first"), description: "Ada" });
  const first = (await edit(2)).files[0];
  const forgotten = [{ id: FORGOTTEN_ID, name: "Someone" }, roster[1]];
  tell(forgotten, "ended");
  expect(await edit(3)).toMatchObject({ files: [], body: { attachments: [] } });
  expect(orders[1].roster).toEqual(forgotten);
  orders[1].draw({ png: Buffer.from("second"), description: "Someone" });
  const last = await edit(4);
  expect(last.files[0].name).not.toBe(first.name);
  expect(JSON.stringify(last.body)).not.toContain("Ada");
});

test("nothing is drawn for a card that may have no file, and a failed drawing is not asked for again", async () => {
  const [barred, failed] = [keptCard({ mayAttach: false }), keptCard()];
  await Promise.all([barred.edit(1), failed.edit(1)]);
  failed.orders[0].draw(null);
  failed.tell(failed.roster, "ended");
  expect((await failed.edit(2)).files).toEqual([]);
  expect([barred.orders.length, failed.orders.length]).toEqual([0, 1]);
});
