import { sql } from "kysely";
import { expect, test } from "vitest";
import { HOME_GUILD } from "../../server/sandbox/cast.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { BUILT_IN_MAPS } from "../../shared/games/arcade/maps/index.ts";
import { PuzzleMove } from "../../shared/games/chase/puzzle.ts";
import { CrestsMove } from "../../shared/games/crests/rules.ts";
import { ADMIN_KEY, adminOf } from "../support/admin.ts";
import { play, privateAnswer } from "../support/cards.ts";

import { post, record, startServer, startWithDiscord } from "../support/moulin.ts";
import { startNodes } from "../support/nodes.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { inEpoch, layStone, playTogether } from "../support/tables.ts";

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
  await layStone(players);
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
  await expect.poll(() => JSON.stringify([friend.lobby.metadata, friend.lobby.members])).not.toContain(name);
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

test("a guest is forgotten some weeks after their sign-in has lapsed", async () => {
  const server = await startServer();
  const relays = [await server.guest("Zenobia"), await server.guest("Bram")];
  await winAtCrests(await playTogether(relays, "crests"));
  for (const relay of relays) relay.close();
  await expect.poll(() => tablesWith(server, "Zenobia")).not.toContain("lobbies");
  async function after(days) {
    await server.stop();
    server.clock.skip(days * DAY_MS);
    await server.start();
  }
  await after(21);
  await expect.poll(() => tablesWith(server, "Zenobia")).toEqual(["match_logs", "record_players", "results"]);
  await after(2);
  await expect.poll(() => tablesWith(server, "Zenobia")).toEqual([]);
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
  for (const words of [expected, "<td>7 days</td>", "deleted 1 day after", "/forget-me"])
    expect(page).toContain(words);
});
