import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { PuzzleMove } from "../../games/chase/rules/puzzle.ts";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { HOME_GUILD } from "../../sandbox/cast.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { ADMIN_KEY, adminOf } from "../support/admin.ts";
import { play, privateAnswer } from "../support/cards.ts";

import { enterDaily, skipToNoon, sprints } from "../support/daily.ts";
import { sit } from "../support/matches.ts";
import { post, record, startServer, startWithDiscord } from "../support/moulin.ts";
import { startNodes } from "../support/nodes.ts";
import { inEpoch, layOpening, playTogether } from "../support/playing.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";

const postgres = usePostgres();
const MAP = JSON.stringify(BUILT_IN_MAPS.catcher);

/** The tables, of all that there are, in which any row has this text. */
async function tablesWith(server, text) {
  const found = [];
  for (const { name } of await server.db().introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(server.db());
    if (JSON.stringify(rows).includes(text)) found.push(name);
  }
  return found;
}

async function winAtCrests(players) {
  await layOpening(players);
  players[1].watcher.match.play(CrestsMove.resign);
  await expect.poll(() => players[0].watcher.round().phase).toBe("finished");
}

/** Leaves a person's traces everywhere: a result, a running match, a save, a map and an invitation. */
async function liveALittle(person, friend) {
  const board = await playTogether([person, friend], "crests");
  await winAtCrests(board);
  await board[0].ask("publish", { gameId: "arcade", text: MAP });
  await board[0].ask("start");
  await inEpoch(board, 2);
  const [puzzle] = await playTogether([person], "chase", { mode: "puzzle" });
  puzzle.watcher.match.play(PuzzleMove.wait);
  await puzzle.lobby.invite(friend.user.id);
  return board[1];
}

async function expectForgotten(server, { id, name }, friend) {
  expect([await tablesWith(server, id), await tablesWith(server, name)]).toEqual([[], []]);
  await expect
    .poll(() => JSON.stringify([friend.lobby.metadata, friend.lobby.members, friend.lobby.gameNight]))
    .not.toContain(name);
  // The match that they were in ends without bringing them back.
  friend.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => friend.watcher.round().phase).toBe("finished");
  expect([await tablesWith(server, id), await tablesWith(server, name)]).toEqual([[], []]);
  expect(await friend.ask("list-published", { gameId: "arcade" })).toMatchObject([
    { author: { name: "Someone" } },
  ]);
  expect(await tablesWith(server, friend.relay.user.name)).toEqual(
    expect.arrayContaining(["results", "match_logs"]),
  );
}

test("the names that someone gave to the seats of a shared device go with them", async () => {
  const server = await startServer();
  const token = await server.guestToken("Zelda");
  const zelda = await sit(await server.connect({ token }));
  const friend = await sit(await server.guest("Friend"), zelda.lobby.code);
  await zelda.ask("choose", { gameId: "crests", options: { opponent: "device" } });
  await zelda.ask("name-seats", { nicknames: ["ZeldaNick", "HerKid"] });
  await zelda.ask("start");
  await expect.poll(() => friend.night().nicknames).toContain("ZeldaNick");
  await post(`${server.url}/api/forget-me`, { token });
  await expect.poll(() => JSON.stringify(friend.lobby.gameNight)).not.toMatch(/Zelda|HerKid/);
  expect(await tablesWith(server, "ZeldaNick")).toEqual([]);
});

test("/forget-me asks first, and then leaves a person's id and name in no table, lobby or card", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  const card = await play(ada);
  await Promise.all([ada.click(card.id, "Join"), bram.click(card.id, "Join")]);
  const [hers, his] = [await moulin.enter(ada), await moulin.enter(bram)];
  const friend = await liveALittle(hers, his);
  await ada.command("general", "daily");
  await expect
    .poll(() => tablesWith(moulin, hers.user.id))
    .toEqual(expect.arrayContaining(["saves", "results", "record_totals"]));

  const question = await privateAnswer(ada, "general", () => ada.command("general", "forget-me"));
  expect(question.buttons).toMatchObject([{ label: "Yes, forget me" }, { url: `${moulin.url}/privacy` }]);
  const states = record(hers, "state");
  expect(hers.state).toBe("connected");
  await ada.click(question.id, "Yes, forget me");
  await expect
    .poll(() => ada.messages("general").find(({ id }) => id === question.id).content)
    .toContain("Done.");
  await expect.poll(() => states).toMatchObject([{ state: "closed", error: { code: "unauthorized" } }]);
  await expectForgotten(moulin, hers.user, friend);
  await expect.poll(() => JSON.stringify(card.embed())).not.toContain(hers.user.name);
});

test.skipIf(!hasPostgres)("a guest is forgotten by every node, whichever is asked", async () => {
  const [one, two] = await startNodes(postgres, 2);
  const token = await one.guestToken("Zenobia");
  const guest = await one.connect({ token });
  const friend = await liveALittle(guest, await two.guest("Bram"));
  expect((await post(`${two.url}/api/forget-me`, { token: "guess" })).status).toBe(401);
  expect((await post(`${two.url}/api/forget-me`, { token })).status).toBe(200);
  await expectForgotten(two, guest.user, friend);
});

test("someone who connects again while they are being forgotten is put out too", async () => {
  const server = await startServer();
  const token = await server.guestToken("Zenobia");
  const states = record(await server.connect({ token }), "state");
  const release = await server.stallStorage();
  const forgetting = post(`${server.url}/api/forget-me`, { token });
  await server.health();
  const returning = server.connect({ token }).catch(() => null);
  await server.health();
  release();
  const again = await returning;
  await forgetting;
  await expect.poll(() => [states.at(-1)?.state, again?.state ?? "closed"]).toEqual(["closed", "closed"]);
});

async function restartAfter(server, days) {
  await server.stop();
  server.clock.skip(days * DAY_MS);
  await server.start();
}

test("someone who is forgotten is in no byte of the database's files", async () => {
  const server = await startServer();
  const token = await server.guestToken("Zenobia");
  const guest = await server.connect({ token });
  await liveALittle(guest, await server.guest("Bram"));
  const holds = (text) =>
    readdirSync(server.dataDir).some((file) => readFileSync(join(server.dataDir, file)).includes(text));
  expect(holds("Zenobia")).toBe(true);
  await post(`${server.url}/api/forget-me`, { token });
  expect([holds("Zenobia"), holds(guest.user.id), holds("Bram")]).toEqual([false, false, true]);
});

test("being forgotten gives no second run of today's maze, and the mark of it ends with the day", async () => {
  const server = await startServer({
    env: { ADMIN_KEY },
    games: sprints([{ timeMs: 900 }, { timeMs: 100 }]),
  });
  skipToNoon(server.clock);
  const arrive = async () => {
    const { body } = await adminOf(server)("POST", "/tokens", {
      userId: "zenobia",
      name: "Zenobia",
      guildId: "1",
    });
    return enterDaily(await server.connect({ token: body.token }));
  };
  await (await arrive()).run();
  await adminOf(server)("DELETE", "/users/zenobia");
  expect(await tablesWith(server, "enobia")).toEqual([]);
  const again = await arrive();
  expect(await again.board()).toMatchObject({ runs: [], own: null, nextCounts: false });
  expect((await again.run()).daily.isPractice).toBe(true);
  await restartAfter(server, 1);
  await expect.poll(() => server.db().selectFrom("daily_marks").selectAll().execute()).toEqual([]);
});

test("being forgotten leaves the others' pauses counted", async () => {
  const server = await startServer({ env: { ADMIN_KEY } });
  const [ada, bram] = await playTogether([await server.guest("Ada"), await server.guest("Bram")], "maze");
  await ada.ask("pause");
  const remarks = async () =>
    (await server.db().selectFrom("match_logs").select("remarks").executeTakeFirst()).remarks;
  await expect.poll(remarks).toBe('{"pauses":[1,0,0,0]}');
  await adminOf(server)("DELETE", `/users/${bram.relay.user.id}`);
  expect(await remarks()).toBe('{"pauses":[1,0,0,0]}');
});

test("a guest is forgotten some weeks after they sign out, or after a year away", async () => {
  const server = await startServer();
  const token = await server.guestToken("Zenobia");
  const relays = [await server.connect({ token }), await server.guest("Bram")];
  const players = await playTogether(relays, "crests");
  await winAtCrests(players);
  for (const player of players) await player.ask("publish", { gameId: "arcade", text: MAP });
  for (const relay of relays) relay.close();
  await post(`${server.url}/api/sign-out`, { token });
  await restartAfter(server, 20);
  expect(await tablesWith(server, "Zenobia")).toEqual(
    expect.arrayContaining(["record_players", "published"]),
  );
  await restartAfter(server, 2);
  await expect.poll(() => tablesWith(server, "Zenobia")).toEqual([]);
  await expect
    .poll(() => server.db().selectFrom("published").select("author_name").execute())
    .toEqual([{ author_name: "Bram" }]);
  await restartAfter(server, 344);
  await expect.poll(() => tablesWith(server, "Bram")).toEqual([]);
});

test("a server without the bot loses its data after a year with no play, and one with the bot keeps it", async () => {
  const moulin = await startWithDiscord();
  const guildIds = [];
  for (const channel of ["general", "elsewhere"]) {
    const { path } = (await moulin.ada.launch(channel)) && moulin.ada.activity();
    guildIds.push(new URLSearchParams(path).get("guild_id"));
    const relay = await moulin.enter(moulin.ada);
    await relay.launchLobby.matchRequest({ action: "publish", gameId: "arcade", text: MAP });
    await relay.launchLobby.delete();
    relay.close();
  }
  const [home, away] = guildIds;
  await restartAfter(moulin, 364);
  expect(await tablesWith(moulin, away)).toContain("published");
  await restartAfter(moulin, 2);
  await expect.poll(() => tablesWith(moulin, away)).toEqual([]);
  expect(await tablesWith(moulin, home)).toContain("published");
});

test("the host can have anyone forgotten, with the admin key", async () => {
  const server = await startServer({ env: { ADMIN_KEY } });
  const { user } = await server.guest("Zenobia");
  expect((await adminOf(server, "guess")("DELETE", `/users/${user.id}`)).status).toBe(401);
  expect(await tablesWith(server, user.name)).toEqual(["credentials"]);
  expect((await adminOf(server)("DELETE", `/users/${user.id}`)).status).toBe(204);
  expect(await tablesWith(server, user.name)).toEqual([]);
});

test("a server's data goes some days after the bot's removal, but not after an outage, and no other's does", async () => {
  const moulin = await startWithDiscord({ env: { SERVER_DATA_DAYS: "3", ALLOW_GUESTS: "true" } });
  const { sandbox, ada, bram } = moulin;
  await Promise.all([ada.launch("general"), bram.launch("general")]);
  const relays = [await moulin.enter(ada), await moulin.enter(bram)];
  const players = await playTogether(relays, "crests");
  await winAtCrests(players);
  await players[0].ask("publish", { gameId: "arcade", text: MAP });
  await winAtCrests(await playTogether([await moulin.guest("Cleo"), await moulin.guest("Dov")], "crests"));
  for (const relay of relays) relay.close();
  const leftAt = async () =>
    (await moulin.db().selectFrom("installs").select("left_at").executeTakeFirst())?.left_at;
  async function after(days) {
    moulin.clock.skip(days * DAY_MS);
    await expect.poll(async () => (await tablesWith(moulin, HOME_GUILD.id)).includes("lobbies")).toBe(false);
    await moulin.restart();
  }

  sandbox.setBotMembership("removed");
  await expect.poll(leftAt).toBeTypeOf("number");
  sandbox.setBotMembership("member");
  await expect.poll(leftAt).toBeNull();
  sandbox.setBotMembership("unavailable");
  await after(4);
  expect(await leftAt()).toBeNull();

  await moulin.stop();
  sandbox.setBotMembership("removed");
  await moulin.start();
  await expect.poll(leftAt).toBeTypeOf("number");
  await after(2);
  expect(await tablesWith(moulin, HOME_GUILD.id)).toEqual(
    expect.arrayContaining(["results", "published", "record_totals"]),
  );
  await after(1);
  await expect.poll(() => tablesWith(moulin, HOME_GUILD.id)).toEqual([]);
  expect(await tablesWith(moulin, relays[0].user.id)).toEqual([]);
  expect(await moulin.db().selectFrom("results").select("guild_id").execute()).toEqual([{ guild_id: null }]);
});

test.each([
  ["abuse@example.com", '<a href="mailto:abuse@example.com">'],
  ["https://example.com/report?a=1&b=2", '<a href="https://example.com/report?a=1&#38;b=2">'],
  ["javascript:<script>", "<b>javascript:&#60;script&#62;</b>"],
  [undefined, "The host has given no address"],
])("the privacy page follows the settings, with ABUSE_CONTACT=%s", async (contact, expected) => {
  const { url } = await startServer({
    env: { MATCH_LOG_DAYS: "7", SERVER_DATA_DAYS: "1", ABUSE_CONTACT: contact },
  });
  const page = await (await fetch(`${url}/privacy`)).text();
  for (const words of [
    expected,
    "<td>Up to 7 days</td>",
    "a year with no play",
    "deleted 1 day after",
    "/forget-me",
  ])
    expect(page).toContain(words);
});
