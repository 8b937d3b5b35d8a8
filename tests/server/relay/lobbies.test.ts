import { expect, test } from "vitest";
import { record, startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";

const names = (lobby) => lobby.members.map(({ name }) => name);
const refusal = (code) => ({ name: "RelayError", code });

async function pair(options = {}, serverOptions = {}) {
  const server = await startServer(serverOptions);
  const [ada, bram] = [await server.guest("Ada"), await server.guest("Bram")];
  const hers = await ada.createLobby(options);
  const his = await bram.joinLobby(hers.code.toLowerCase());
  await expect.poll(() => names(hers)).toEqual(["Ada", "Bram"]);
  return { server, ada, bram, hers, his };
}

test("members see a lobby's life as events", async () => {
  const { server, ada, hers, his } = await pair({ metadata: { map: "forest", mode: "duel" } });
  expect(his).toMatchObject({ id: hers.id, ownerId: ada.user.id, capacity: 16, locked: false });
  const events = record(his, "update", "delete", "memberJoin", "memberUpdate", "memberLeave");

  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  await cleos.updateMember({ metadata: { colour: "red" } });
  await cleos.leave();
  await hers.update({ metadata: { map: "cave", mode: null }, locked: true });
  expect(hers.metadata).toEqual({ map: "cave" });
  await hers.delete();
  await expect
    .poll(() => events)
    .toMatchObject([
      { name: "Cleo", connected: true },
      { name: "Cleo", metadata: { colour: "red" } },
      { name: "Cleo" },
      { name: "update", locked: true, metadata: { map: "cave" } },
      { name: "delete", reason: "ended" },
    ]);
  expect((await server.health()).lobbies).toBe(0);
});

test("messages go to the others or to one, under the sender's own id", async () => {
  const { server, ada, bram, hers, his } = await pair();
  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  const [toAda, toBram, toCleo] = [hers, his, cleos].map((lobby) => record(lobby, "message"));
  hers.send(new Uint8Array([1]), { to: bram.user.id, channel: 255 });
  hers.send(new Uint8Array([2]), { reliable: false });
  const from = ada.user.id;
  const forAll = { name: "message", from, channel: 0, data: new Uint8Array([2]) };
  await expect
    .poll(() => toBram)
    .toEqual([{ name: "message", from, channel: 255, data: new Uint8Array([1]) }, forAll]);
  await expect.poll(() => toCleo).toEqual([forAll]);
  expect(toAda).toEqual([]);
});

test("a message sent in answer to a join reaches the newcomer", async () => {
  const server = await startServer();
  const hers = await (await server.guest("Ada")).createLobby();
  const bram = await server.guest("Bram");
  const release = await server.stallStorage();
  let marking = null;
  hers.on("memberJoin", () => {
    hers.send(new Uint8Array(367_000));
    marking = hers.updateMember({ metadata: { sent: "yes" } });
  });
  hers.on("memberUpdate", release);
  const received = record(await bram.joinLobby(hers.code), "message");
  await expect.poll(() => received.map(({ data }) => data.length)).toEqual([367_000]);
  await marking;
});

test("refusals carry stable codes, and change nothing", async () => {
  const { server, hers, his } = await pair({ capacity: 2 });
  const cleo = await server.guest("Cleo");
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("lobby-full"));
  await hers.update({ capacity: 3, locked: true });
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("lobby-locked"));
  await expect(cleo.joinLobby("nonsense")).rejects.toMatchObject(refusal("lobby-not-found"));
  await expect(his.update({ locked: false })).rejects.toMatchObject(refusal("not-owner"));
  await expect(his.delete()).rejects.toMatchObject(refusal("not-owner"));
  await expect(hers.update({ capacity: 1 })).rejects.toMatchObject(refusal("bad-request"));
  await expect(hers.update({ capacity: 101 })).rejects.toMatchObject(refusal("too-large"));
  await expect(hers.update({ ownerId: cleo.user.id })).rejects.toMatchObject(refusal("not-member"));
  await expect(hers.update({ locked: false, metadata: { "moulin.table": "{}" } })).rejects.toMatchObject(
    refusal("read-only"),
  );
  await expect(hers.update({ metadata: { level: 3 } })).rejects.toThrow("metadata.level: expected a string");
  expect(hers).toMatchObject({ capacity: 3, locked: true, metadata: {} });
});

test("metadata is bounded by key, by value and in all", async () => {
  const { hers } = await pair();
  const values = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, key) => [key, "v".repeat(4000)]));
  await hers.update({ metadata: { ["k".repeat(256)]: "é".repeat(2048) } });
  for (const metadata of [{ ["k".repeat(257)]: "" }, { k: "é".repeat(2049) }, values(16)]) {
    await expect(hers.update({ metadata })).rejects.toMatchObject(refusal("too-large"));
  }
  await hers.updateMember({ metadata: values(4) });
  await expect(hers.updateMember({ metadata: values(5) })).rejects.toMatchObject(refusal("too-large"));
});

test("a key named __proto__ is plain data", async () => {
  const { his } = await pair({ metadata: JSON.parse('{"__proto__":"x"}') });
  expect(Object.entries(his.metadata)).toEqual([["__proto__", "x"]]);
});

test("a search finds only public, unlocked lobbies that pass its filters", async () => {
  const server = await startServer();
  const ada = await server.guest("Ada");
  const create = (visibility, metadata, locked = false) => ada.createLobby({ visibility, metadata, locked });
  const nine = await create("public", { map: "forest", level: "9" });
  const ten = await create("public", { map: "cave", level: "10" });
  await create("private", { map: "forest" });
  await create("public", { map: "forest" }, true);
  const bram = await server.guest("Bram");
  const found = async (query) => (await bram.searchLobbies(query)).map(({ code }) => code);

  expect(await found({})).toEqual([nine.code, ten.code]);
  expect(await found({ limit: 1 })).toEqual([nine.code]);
  expect(await found({ filter: [{ key: "metadata.map", op: "=", value: "forest" }] })).toEqual([nine.code]);
  expect(await found({ filter: [{ key: "metadata.level", op: ">", value: 9 }] })).toEqual([ten.code]);
  expect(await found({ filter: [{ key: "metadata.level", op: ">", value: "10" }] })).toEqual([nine.code]);
  expect(await found({ filter: [{ key: "metadata.map", op: "!=", value: 0 }] })).toEqual([]);
  expect(await found({ filter: [{ key: "slots", op: ">=", value: 16 }] })).toEqual([]);
});

test("an update is answered only once it is stored, and a restart after a crash brings it all back", async () => {
  const { server, ada, bram, hers, his } = await pair({ visibility: "public" });
  await his.updateMember({ metadata: { colour: "red" } });
  const release = await server.stallStorage();
  let answered = false;
  const updating = hers.update({ metadata: { map: "cave" }, ownerId: bram.user.id }).then(() => {
    answered = true;
  });
  await ada.searchLobbies();
  expect(answered).toBe(false);
  release();
  await updating;

  const events = record(hers, "error", "delete", "memberLeave");
  await server.crash();
  await server.start();
  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  expect(cleos).toMatchObject({
    id: hers.id,
    ownerId: bram.user.id,
    visibility: "public",
    metadata: { map: "cave" },
  });
  await expect
    .poll(() => cleos.members)
    .toMatchObject([
      { name: "Ada", connected: true },
      { name: "Bram", connected: true, metadata: { colour: "red" } },
      { name: "Cleo" },
    ]);
  await expect.poll(() => events).toMatchObject([{ code: "messages-lost" }]);
});

test("a write that fails is not answered as stored", async () => {
  const { server, hers } = await pair();
  await server.db().schema.alterTable("lobbies").renameTo("elsewhere").execute();
  await expect(hers.update({ locked: true })).rejects.toMatchObject(refusal("server-error"));
  expect(server.logs).toContainEqual(
    expect.objectContaining({ msg: "Could not store what has changed; trying again" }),
  );
});

test("a join that cannot be stored is undone", async () => {
  const { server, hers } = await pair();
  const cleo = await server.guest("Cleo");
  await server.db().schema.alterTable("members").renameTo("elsewhere").execute();
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("server-error"));
  await expect.poll(() => [names(hers), cleo.lobbies]).toEqual([["Ada", "Bram"], []]);
});

test("a search sorts by nearness, with later keys breaking ties and missing values last", async () => {
  const server = await startServer();
  const ada = await server.guest("Ada");
  const all = [
    { id: "a" },
    { id: "b", rating: "1400", region: "us-east" },
    { id: "c", rating: "1600", region: "eu-north" },
    { id: "d", rating: "1490", region: "eu-west" },
    { id: "e", rating: "high", region: "eu" },
  ];
  for (const metadata of all) await ada.createLobby({ visibility: "public", metadata });
  const order = async (...sort) =>
    (await ada.searchLobbies({ sort })).map(({ metadata }) => metadata.id).join("");
  const [rating, region] = [
    { key: "metadata.rating", near: 1500 },
    { key: "metadata.region", near: "eu-west" },
  ];
  expect([await order(rating), await order(region), await order(rating, region)]).toEqual([
    "dbcae",
    "dceba",
    "dcbea",
  ]);
  expect(await ada.searchLobbies({ sort: [rating], limit: 1 })).toMatchObject([
    { metadata: { id: "d" }, memberCount: 1, slots: 15 },
  ]);
});

test("someone kicked may come back; someone banned may not, even after a restart, until unbanned", async () => {
  const { server, ada, bram, hers, his } = await pair();
  await expect(his.kick(ada.user.id)).rejects.toMatchObject(refusal("not-owner"));
  await expect(hers.kick(ada.user.id)).rejects.toMatchObject(refusal("bad-request"));
  const endings = record(his, "delete");
  await hers.kick(bram.user.id);
  await expect.poll(() => endings).toEqual([{ name: "delete", reason: "kicked" }]);
  expect(() => his.send(new Uint8Array(1))).toThrow(expect.objectContaining({ code: "not-member" }));

  const again = record(await bram.joinLobby(hers.code), "delete");
  await hers.ban(bram.user.id);
  await expect.poll(() => again).toEqual([{ name: "delete", reason: "banned" }]);
  const states = [record(ada, "state"), record(bram, "state")];
  await server.stop();
  await server.start();
  await expect.poll(() => states.map((each) => each.at(-1)?.state)).toEqual(["connected", "connected"]);
  for (const code of [hers.code, hers.spectatorCode])
    await expect(bram.joinLobby(code)).rejects.toMatchObject(refusal("banned"));
  expect([hers.bannedIds, names(hers)]).toEqual([[bram.user.id], ["Ada"]]);
  await hers.unban(bram.user.id);
  await bram.joinLobby(hers.code);
});

test("a spectator takes no place, never learns the players' code, and never owns the lobby", async () => {
  const { server, bram, hers, his } = await pair({ capacity: 2 }, { limits: { spectators: 1 } });
  const cleo = await server.guest("Cleo");
  const cleos = await cleo.joinLobby(hers.spectatorCode, { role: "player" });
  await hers.update({ metadata: { map: "cave" } });
  await expect.poll(() => cleos.metadata).toEqual({ map: "cave" });
  expect(cleos.members.map(({ role }) => role)).toEqual(["player", "player", "spectator"]);
  expect(JSON.stringify(cleos)).not.toContain(hers.code);
  await expect((await server.guest("Dov")).joinLobby(hers.code, { role: "spectator" })).rejects.toMatchObject(
    refusal("lobby-full"),
  );
  await expect(hers.update({ ownerId: cleo.user.id })).rejects.toMatchObject(refusal("not-member"));
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("lobby-full"));

  const { code } = hers;
  await hers.leave();
  await his.leave();
  await expect.poll(() => [names(cleos), cleos.ownerId]).toEqual([["Cleo"], bram.user.id]);
  expect(await cleo.joinLobby(code)).toMatchObject({
    code,
    ownerId: cleo.user.id,
    members: [{ role: "player" }],
  });
});

test("the server's clock and the round trip are known to a client", async () => {
  const server = await startServer();
  server.clock.skip(3_600_000);
  const ada = await server.guest("Ada", (await startProxy(server.url, { delayMs: () => 40 })).url);
  for (const skipMs of [0, 600_000]) {
    server.clock.skip(skipMs);
    expect(await ada.ping()).toBeGreaterThan(75);
    expect(ada.roundTripMs).toBeGreaterThan(75);
    expect(Math.abs(ada.serverTime() - server.clock.now())).toBeLessThan(ada.roundTripMs / 2 + 5);
  }
});
